### Sets of puzzles: packs, and cards on paper.

pack = Pack
pack-place = { $title } · { $number } sur { $last }
pack-progress = { $is-done ->
    [yes] Terminé : tu as tout résolu.
   *[no] Grilles résolues : { $count } sur { $total }.
}
pack-too-long = Un lien ou un lot de cartes contient { $most } puzzles au maximum. Choisis-en moins, ou enregistre-les dans un fichier.
link-bad-pack = La grille { $number } de ce pack est illisible. Le lien a peut-être été coupé.
link-long-pack = Le lien d’un pack contient { $most } grilles au maximum, et celui-ci en a davantage.
choose-done = Terminé
chosen-count = Sélection : { $count }
save-file = Fichier
share-link = Lien

print = Imprimer
print-subtitle = Cartes
print-cards = Imprimer des cartes
print-note = Un puzzle, un chapitre ou un lot inédit, sur papier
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
link-cut = Ce lien est tronqué ou abîmé. Redemande-le.
link-newer = Un lien vient d’une version plus récente du jeu. Recharge la page en ligne pour la mettre à jour.
make-pack = Créer un pack
make-pack-note = Des puzzles en un lien, pour une classe ou un ami
pack-title = Titre
pack-full = Un pack contient { $most } puzzles au maximum.
add = Ajouter
add-puzzles = Ajouter des puzzles
choose-range = Tous de { $first } à { $last }
move-up = Monter
by-par = Selon l’idéal
fresh-count = Combien :
fresh-easiest = Idéal du premier :
fresh-hardest = Idéal du dernier :
fresh-note = L’idéal est le plus petit nombre de coups qui résout un puzzle. Il monte régulièrement du premier au dernier.
fresh-ran-out = Il n’y a plus de puzzles de cet idéal.
qr-code = Code QR
wall-note = Scanne pour jouer. Pour envoyer ton travail : { levels } › { hand-in }
wall-too-long = Ce pack ne tient pas dans un code QR. Choisis moins de puzzles, ou envoie le lien.
pack-empty = Ajoute des puzzles. Ensuite, envoie-les en un seul lien, montre leur code QR ou imprime-les.
