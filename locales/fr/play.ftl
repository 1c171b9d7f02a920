### What both games share.

target = Objectif
left = Reste
best = Record
time = Temps
reset = Rejouer
hint = Indice
result = Résultat
helped-caption = Les étoiles de cet essai seront creuses.
start-clean = Repartir de zéro
tally = { move-count }.
said-new-attempt = Nouvel essai.
said-reset = Retour au départ.
said-undone = Coup défait.
said-redone = Coup rétabli.
said-rewound = Retour en arrière.
hint-working = Recherche d’un indice…
working = Calcul en cours…
said-hint = Indice : { $text }
legend-choose = choisir
legend-slide = déplacer
legend-send = poser, faire partir
legend-history = défaire, rétablir, rejouer, indice

## The win

said-solved = Résolu en { move-count }, { $is-target ->
    [yes] objectif
   *[no] idéal
} { $par }. { -star-count }.
win-title = { $stars ->
    [3] Parfait
    [2] Bien joué
   *[1] Adieu, le bouchon
}
win-legend = Tu es une légende
win-title-helped = Résolu ensemble
win-stars = { $is-helped ->
    [yes] { -star-count } sur 3, avec aide
   *[no] { -star-count } sur 3
}
win-hollow = Résous-le sans aide pour remplir les étoiles.
said-helped = Avec aide.
win-unaided = Sans aide
win-after-help = Sans aide, après un essai aidé
win-helped = Avec aide
win-new-best = Nouveau record
win-capped = Un joker te limite à deux étoiles.
win-for-three = Pour trois étoiles : { move-count }.
win-for-two = Pour deux étoiles : { move-count } ou moins.
share-first = Partager la 1re victoire
review = Analyse
retry = Réessayer
next = Suivant
cheer = Bravo !
cheer-shorter = Trouver plus court ?
