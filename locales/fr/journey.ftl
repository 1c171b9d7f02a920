### The places that the levels lead through, and the cars that stars open.

chapter = Chapitre { $number }
place-name = { $number ->
    [2] L’étang des patineurs
    [3] La pointe du phare
    [4] La clairière du feu de camp
    [5] L’oasis
    [6] La ferme du moulin
    [7] Les hauts de l’héliport
    [8] Le marché aux lanternes
    [9] La jetée du manège
    [10] Le lac de la Lune
    [11] Le dernier motel
    [12] Le labyrinthe de haies
    [13] Le stade illuminé
    [14] Le camp des igloos
    [15] La crique de l’épave
    [16] Les menhirs
    [17] Le cratère de la soucoupe
    [18] Le pré aux montgolfières
    [19] Le dôme de verre
    [20] Le sommet
   *[1] La place de la fontaine
}
-solved-count = { $count ->
    [one] { $count } résolu
   *[other] { $count } résolus
}
journey-standing = { -solved-count } sur { $total } · { -star-count }
next-stop = Prochain arrêt
win-boss = Boss vaincu
win-rank = Rang { $name } terminé
next-rank = Ton nouveau rang : { $name }
journey-end = Te voilà au bout de la route, avec { $count ->
    [one] { $count } étoile
    [many] { $count } d’étoiles
   *[other] { $count } étoiles
} sur { $total }

garage = Garage
new-hero = Du nouveau dans ton garage
garage-stars = Tu as { -star-count }, tous modes confondus.
garage-next = Encore { -star-count } pour débloquer la prochaine voiture.
garage-full = Toutes les voitures sont à toi.
hero-name = { $hero ->
    [ladybird] Coccinelle
    [squad] Police
    [rally] Rallye
    [fire] Pompiers
    [hot-rod] Hot rod
    [racer] Bolide
    [rocket] Fusée
   *[coupe] Coupé
}
garage-locked = { $name } : encore { -star-count }, dans n’importe quel mode.
cars = Autos
journey-stretch = { $first }–{ $last } : { $text }
