### Bus Jam.

-livery-colour = { $livery ->
    [blue] bleu
    [yellow] jaune
    [green] vert
    [violet] violet
    [orange] orange
    [white] blanc
   *[red] rouge
}
-of-colour = { $livery ->
    [orange] de l’orange
    [blue] du bleu
    [yellow] du jaune
    [green] du vert
    [violet] du violet
    [white] du blanc
   *[red] du rouge
}
-livery-symbol = { $livery ->
    [blue] carré bleu
    [yellow] triangle jaune
    [green] croix verte
    [violet] étoile violette
    [orange] cœur orange
    [white] lune blanche
   *[red] rond rouge
}
livery-name = { CAPITAL(-livery-symbol) }
bus-name = { $form ->
    [gender] m
    [definite] le bus { -livery-colour }
   *[other] bus { -livery-colour }
}
-the-bus = { FORM($bus, "definite") }
seat-count = { $seats ->
    [one] { $seats } place
    [many] { $seats } de places
   *[other] { $seats } places
}
bus-label = Bus { -livery-colour }, symbole { -livery-symbol }, { seat-count }, tourné { direction-name }, { $is-clear ->
    [yes] voie libre
   *[no] bloqué
}, { $place }
bus-lot = Le parking : { $rows } rangées sur { $columns } colonnes.
line-next = En tête de file : { $count ->
    [one] { $count } passager
    [many] { $count } de passagers
   *[other] { $count } passagers
}, { -livery-symbol }.
line-empty = En tête de file : personne.
stalls-free = { $stalls ->
    [one] { $stalls } quai libre.
    [many] { $stalls } de quais libres.
   *[other] { $stalls } quais libres.
}
line-inspect = Examiner la file et les garages
line-more = +{ $count }
bus-debug = difficulté { $text } · rempli à { $percent } % · coincés : { $count }
decimal = { $units },{ $tenths }

crane = Grue
crane-armed = Choisis le bus à déposer à quai. Deux étoiles au maximum.
crane-put-away = Grue rangée.
spare = Secours
spare-stall = Quai de secours
crane-new = Une fois par niveau, elle dépose le bus de ton choix à quai. Deux étoiles au maximum.
spare-new = À court de quais ? Touche celui de secours pour l’ouvrir. Deux étoiles au maximum.
last-stall = Dernier quai
helper-used = Joker utilisé
helper-used-caption = Deux étoiles au maximum. Défaire te le rend.
send-off = Faire partir ou poser
show-line = Voir toute la file

## What a screen reader hears

bus-moved = { CAPITAL(-the-bus) } est maintenant en { $place }.
bus-took-stall = { CAPITAL(-the-bus) } s’est mis à quai.
bus-left = { CAPITAL(-the-bus) } est parti plein.
bus-released = { CAPITAL(-the-bus) } est sorti de son garage.
spare-opened = Le quai de secours est ouvert.
blocked-by-garage = { -is-blocked } par un garage.
carry-can-stop = { CAPITAL($place) }. Entrée pour le poser.
carry-cannot-stop = { CAPITAL($place) }. Il ne peut pas s’arrêter ici.
carry-blocked = Bloqué.

## Hints

hint-tap = Touche { -the-bus }.
hint-drag = Fais glisser { -the-bus } en suivant la flèche.
hint-tap-in-full = Touche { -the-bus }, en { $place }.
hint-drag-in-full = Fais glisser { -the-bus }, en { $place } : { $way }.
hint-next = C’est au tour { -of-colour }.
hint-boards = { $count ->
    [one] { $count } passager monte.
    [many] { $count } de passagers montent.
   *[other] { $count } passagers montent.
}
hint-frees = Cela libère { -the-bus }.
hint-clears = Il aura la voie libre.
hint-releases = Cela fait sortir un bus de son garage.
hint-makes-room = Cela fait de la place pour la suite.
hint-waits = Il attendra son tour à quai.
rewind-title = Revenir en arrière ?
rewind-doomed = Impossible de gagner sans joker.
rewind-lost = D’ici, on ne peut plus gagner.
rewind-not-found = Aucun moyen de gagner n’a été trouvé à partir d’ici.
rewind-distance = La dernière position gagnante connue remonte à { move-count }.
rewind = Revenir
stay = Rester

## Dialogs

lost-title = Plus de quai libre
lost-caption = { $has-spare ->
    [yes] Défais un coup ou ouvre le quai de secours.
   *[no] Défais un coup ou rejoue.
}
lost = C’est au tour { -of-colour }, mais chaque quai est pris par un bus d’une autre couleur.
lost-spare = Tu peux ouvrir le quai de secours, mais tu auras deux étoiles au maximum.
queue-title = Toute la file
queue-label = Quais, garages et passagers
queue-stalls = À quai : { $count } sur { $total }
queue-garage = Garage en { $place }, tourné { direction-name }
queue-passengers = { $count ->
    [one] { $count } passager
    [many] { $count } de passagers
   *[other] { $count } passagers
}, en partant du premier
queue-empty = Vide

## Help

bus-help = Fais monter tout le monde. Chacun à son tour, les passagers prennent un bus de leur couleur.
bus-help-tap = <b>Touche un bus</b> qui a la voie libre : il se met à quai.
bus-help-drag = <b>Fais glisser un bus</b> sur les cases vides, dans n’importe quel sens, pour le dégager.
bus-help-full = <b>Un bus plein</b> s’en va. Si les quais viennent à manquer, c’est perdu.
bus-help-line = <b>Touche la file</b> pour la voir en entier, ainsi que l’intérieur des garages.
bus-help-target = Atteins l’<b>objectif</b> pour gagner trois étoiles. Grue et Secours servent une fois chacun, et te limitent à deux étoiles.
bus-key-choose = choisir un bus
bus-key-drag = le déplacer
bus-key-send = le poser ou le faire partir
bus-key-helpers = grue, secours, examiner
