### Sets of puzzles: packs, and cards on paper.

pack = Pack
pack-place = Pack · { $number } sur { $last }
pack-progress = { $is-done ->
    [yes] Terminé : tu as tout résolu.
   *[no] Grilles résolues : { $count } sur { $total }.
}
pack-too-long = Un lien ou un lot de cartes contient { $most } puzzles au maximum. Choisis-en moins, ou enregistre-les dans un fichier.
link-bad-pack = La grille { $number } de ce pack est illisible. Le lien a peut-être été coupé.
link-long-pack = Le lien d’un pack contient { $most } grilles au maximum, et celui-ci en a davantage.
choose = Choisir
choose-all = Tous
choose-done = Terminé
chosen-count = Sélection : { $count }
save-file = Fichier
share-link = Lien

print = Imprimer
print-subtitle = Cartes
print-cards = Imprimer des cartes
print-note = Un puzzle, un chapitre ou un lot inédit, sur papier
print-choose = Choisis parmi ceux que tu as gardés
print-fresh = Un lot inédit : { $name }
print-making = Création des cartes…
card-count = { $count ->
    [one] { $count } carte
    [many] { $count } de cartes
   *[other] { $count } cartes
}
print-summary = { card-count }, six par page A4 ou Letter.
print-left-out = Puzzles écartés, car incompatibles avec le jeu de plateau : { $count }.
print-help = Le code de chaque carte ouvre son puzzle dans le jeu. Le jeu de plateau a douze voitures, dont la rouge, quatre camions et aucune jardinière.
print-code = Un code QR qui ouvre ce puzzle
print-rule = Fais avancer ou reculer les véhicules pour que la voiture foncée, A, puisse sortir. L’idéal est le minimum de coups.
answer-key = Solutions
answer-key-note = B↓2 signifie : déplace B de deux cases vers le bas.
tabletop-only = Seulement pour le jeu de plateau
link-no-print = Il n’y a rien à imprimer sous le nom « { $text } ». Indique des niveaux de la campagne entre 1 et { $last }, par exemple 1-12.
