share-title = Gridlock · { $name }
share-in-all = { $count ->
    [0] { move-count } en tout, avec les coups défaits
    [one] { move-count } en tout, avec { $count } reprise
   *[other] { move-count } en tout, avec { $count } reprises
}
share-repeat = Pas un premier essai.
share-beat = Feras-tu mieux ?
share-match = Feras-tu aussi bien ?
share-score = Moi { $count }, { $name } { $total }. À toi.
to-match = { $count } à égaler
challenge-name-title = Ton nom de duel
challenge-name = Nom
challenge-name-note = Il va dans le lien, avec tes coups. Tu peux le laisser vide, ou le changer dans les réglages.
challenge-cut = Le duel de ce lien est tronqué ou abîmé. Voici son puzzle.
challenge-newer = Ce duel vient d’une version plus récente du jeu. Voici son puzzle.
challenge-unsound = Les coups de ce duel ne se rejouent pas : il est laissé de côté.
challenge-totals = Le lien ne contient que les totaux, pas les coups.
said-challenge = Un duel contre { $name } : { $text }.
running-score = Toi { $count } – { $total } { $name }
ghost = Montrer le fantôme
ghost-at = { $name } en était à { $percent } % du chemin
verdict = Verdict
verdict-title = { $contest ->
    [ahead] Tu gagnes
    [level] Égalité
   *[behind] { $name } gagne
}
verdict-ground = { $ground ->
    [help] Pour avoir joué sans aide.
    [boards] Avec plus de grilles.
    [moves] Avec moins de coups en tout.
   *[time] Autant de coups, mais plus vite.
}
you = Toi
moves-in-all = Coups en tout
watch-both = Revoir les deux parties
send-back = Défier en retour
challenge-rule = À égalité, le plus rapide gagne.
challenge-go-on = Pour continuer, fais-en un autre et partage-le.
