### The coach. Each sentence states a proved fact. "Doit" is only for a goal that every solution
### reaches, and "devrait" is for advice.

## The goal

-all-the-way = { $direction ->
    [left] tout à gauche
    [right] tout à droite
    [up] tout en haut
   *[down] tout en bas
}
-by-cells = { $cells ->
    [1] d’une case
   *[other] de { -cell-count }
}
-goal-deed = { $spot ->
    [exit] atteindre la sortie
    [top-left] atteindre le coin en haut à gauche
    [top-right] atteindre le coin en haut à droite
    [bottom-left] atteindre le coin en bas à gauche
    [bottom-right] atteindre le coin en bas à droite
    [kerb] aller { -all-the-way }
   *[lane] glisser { -by-cells } { direction-name }
}
goal = { $is-forced ->
    [yes] { CAPITAL(-the-vehicle) } doit { -goal-deed }.
   *[no] Un bon plan pour { -the-vehicle } : { -goal-deed }.
}
goal-name = { $spot ->
    [exit] { CAPITAL($vehicle) } à la sortie
    [top-left] { CAPITAL($vehicle) } dans le coin en haut à gauche
    [top-right] { CAPITAL($vehicle) } dans le coin en haut à droite
    [bottom-left] { CAPITAL($vehicle) } dans le coin en bas à gauche
    [bottom-right] { CAPITAL($vehicle) } dans le coin en bas à droite
    [kerb] { CAPITAL($vehicle) } { -all-the-way }
   *[lane] { CAPITAL($vehicle) }, { -cell-count } { direction-name }
}
goal-exit = La voie est libre. Fais sortir la voiture rouge.
goal-places = Sa position : { $place }. Sa destination : { $other }.
makes-room = Cela fait de la place pour { -the-other }.
hint-again-why = Appuie encore sur Indice pour savoir comment.
hint-again-play = Appuie encore sur Indice pour jouer ce coup.
goal-reached-title = But atteint
goal-reached = { CAPITAL(-the-vehicle) } est en place.
said-goal-reached = But atteint.
goal-dropped = Par le plus court chemin, ce but n’est plus tout proche. Appuie sur Indice pour en avoir un autre.

## The reason

move-it-for-now = Pour l’instant, déplace { -the-vehicle } { -by-cells } { direction-name }.
move-it = Déplace { -the-vehicle } { -by-cells } { direction-name }.
put-hint-away = Ranger l’indice
then = Ensuite : { $name }.
hint-way = { $cells } { direction-name }
hint-row-frees = libère
hint-row-helps = aide
moves-left-helps = Afficher les coups restants compte comme une aide. Tu peux les masquer dans les Réglages.

## Solution

solution = Solution
solution-goal = But { $number } sur { $total }
solution-move = Coup { $number } sur { $total } : { FORM($slide, "inline") }.
solution-out = Sortie en { move-count }.
solution-reached = But atteint en { move-count }, sans aucun détour.
backward = Reculer
forward = Avancer
leave = Quitter
said-own-position = Retour à ta position.

## Review

review-back = Retour au résultat
review-summary = { move-count }, idéal { $par } : les pires détours
review-perfect = Une solution parfaite
review-goals = Tes buts
review-reached-at = Coup { $number }
review-before = Avant le coup { $number }.
review-played = Tu as joué : { FORM($slide, "inline") }.
detour = { $misstep ->
    [circle] Les coups { $first } à { $last } ont ramené à la même position.
    [short] Le coup { $first } était la bonne idée, mais s’arrêtait trop tôt.
    [long] Le coup { $first } était la bonne idée, mais allait trop loin.
   *[no-nearer] { $moves ->
        [one] Le coup { $first } ne rapprochait pas de la sortie.
       *[other] Après les coups { $first } à { $last }, la sortie n’était pas plus proche.
    }
}
detour-idea = L’idée : { $name }.
detour-cost = +{ $moves }
detour-saving = Comment économiser { move-count }
better-line = Meilleure suite
review-retry = Reprendre ici
review-retry-note = compte comme aide
review-scrub = Coup
review-chart = Les pointillés montrent un sans-faute.
review-verdict = Coup { $number } : { $verdict ->
    [progress] progrès
    [neutral] neutre
   *[back] recul
}, il reste { move-count }.

## Techniques and their lessons

technique-name = { $technique ->
    [clear] Dégager la voie
    [work-back] Partir de la sortie
    [truck] Le camion doit descendre
    [creep] Avancer petit à petit
    [reverse] Reculer d’abord
   *[block] Un mal pour un bien
}
technique-summary = { $technique ->
    [clear] Écarte les autres, puis fais sortir la voiture rouge.
    [work-back] Qui bloque la voiture rouge ? Et qui bloque celui-là ?
    [truck] Il est trop long pour tenir au-dessus de la rangée de sortie.
    [creep] Avancer un peu la voiture rouge libère la place derrière elle.
    [reverse] La voiture rouge doit parfois reculer pour laisser passer un véhicule.
   *[block] Il faut parfois bloquer ta propre route un moment.
}
lesson-moral = { $technique ->
    [clear] Regarde la rangée de la voiture rouge. Tout ce qui la sépare de la sortie doit monter ou descendre.
    [work-back] Cherche qui bloque la voiture rouge, puis qui bloque celui-là, jusqu’à trouver un véhicule qui peut bouger. Commence par lui.
    [truck] Un camion en travers de la rangée de sortie ne peut la quitter que par le bas. Il faut donc libérer les trois cases du bas de sa colonne.
    [creep] La voiture rouge gêne les autres, elle aussi. En l’avançant un peu, tu peux laisser passer un véhicule derrière elle.
    [reverse] La voiture rouge peut reculer. Cela peut ouvrir la voie à un véhicule qui doit traverser la rangée de sortie.
   *[block] Un coup qui bloque la rangée de sortie peut quand même être le bon, s’il libère ce dont tu as besoin.
}
lesson = Leçon
lesson-number = Leçon { $number }
lesson-total = sur { $last }
lesson-done = Leçon terminée
lesson-next = Leçon suivante
link-no-lesson = Il n’y a pas de leçon « { $text } ». Elles sont numérotées de 1 à { $last }.
