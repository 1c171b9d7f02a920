sprint = Sprint
sprint-number = N° { $number }
link-no-sprint = Il n’y a pas de Sprint « { $text } ». Une graine est un entier de 19 chiffres au plus.
boards = Grilles
board-count = { $count ->
    [one] { $count } grille
   *[other] { $count } grilles
}
sprint-spare = Réserve
today = Du jour
sprint-fresh = Nouveau
sprint-no-clock = Sans chrono
sprint-caption = Résous-en le plus possible en trois minutes, dès ton premier coup.
sprint-untimed-caption = Tu as 20 coups en réserve. Chaque coup de trop en dépense un.
sprint-help = Une grille résolue au nombre idéal rend 3 secondes, et chaque suivante d’affilée 3 de plus, jusqu’à 12. Les coups défaits comptent aussi. Les grilles du jour sont les mêmes pour tous, et c’est ton premier essai qui est partagé.
sprint-first-try = C’est ton premier essai du jour qui est partagé : { board-count }.
paused = En pause
sprint-standing = Aujourd’hui { $count } · record { $best }
seconds-won = +{ $count } s
seconds-lost = −{ $count } s
said-next-board = Grille { $number }, idéal { $par }.
said-ten-seconds = Plus que dix secondes.
sprint-time-up = Temps écoulé !
sprint-purse-empty = Réserve épuisée !
sprint-all-done = Le bout de la route !
sprint-again = Encore
share-first-try = Partager le premier
sprint-replay = Coups, idéal et temps. Choisis une grille pour la rejouer avec les indices.
sprint-round = Grille { $number }, { $is-done ->
    [yes] résolue
   *[no] non résolue
} : { move-count }, idéal { $par }, { $time }
sprint-shared = { board-count }, { move-count }, { $is-timed ->
    [yes] contre la montre
   *[no] sans chrono
}
