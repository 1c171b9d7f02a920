### Opening boards from a paste or a file.

open-a-puzzle = Ouvrir un puzzle
open-field = Un lien, une grille ou toute une collection
open-formats = Une grille par ligne, des grilles de six rangées, des listes ou tableaux de véhicules, ou du JSON. Jusqu’à 50 000 grilles ou 4 Mo.
open-last = Retour à la dernière collection
open-file = Choisir un fichier
open = Ouvrir
reading = Lecture…
read-progress = C’est une sauvegarde de progression. Importe-la depuis les Réglages.
read-too-large = Cela dépasse 4 Mo, le maximum qu’on peut ouvrir ici. Divise le contenu.
read-too-many = Cela dépasse 50 000 grilles, le maximum qu’on peut ouvrir ici. Divise le contenu.
read-nothing = Il n’y a aucune grille là-dedans.
read-only-faults = Aucune grille n’a pu être lue. { $text }

read-notes-title = Détails de la lecture

collection = Collection
-board-count = { $count ->
    [one] { $count } grille
    [many] { $count } de grilles
   *[other] { $count } grilles
}
collection-summary = { -board-count }.
collection-summary-faults = { -board-count }, et { $total ->
    [one] { $total } grille illisible
    [many] { $total } de grilles illisibles
   *[other] { $total } grilles illisibles
}.
collection-go-to = Aller à la grille numéro
collection-range = Les grilles sont numérotées de 1 à { $last }.

## Causes. Each follows a colon, and has no full stop.

-cells-counted = { $count ->
    [one] { $count } case
    [many] { $count } de cases
   *[other] { $count } cases
}
fault-at-line = Ligne { $number } : { $cause }.
board-length = une grille a 36 caractères, et celle-ci en a { $count }
board-character = le caractère { $number } est « { $text } », alors qu’une case s’écrit o (vide), x (jardinière) ou avec une majuscule
board-no-red-car = il n’y a pas de voiture rouge (A)
board-misplaced-red-car = la voiture rouge (A) doit mesurer deux cases et être à l’horizontale dans la troisième rangée
shape-one-cell = le véhicule { $name } ne mesure qu’une case
shape-too-long = le véhicule { $name } mesure { -cells-counted }, alors qu’une voiture en mesure 2 et un camion 3
shape-not-straight = le véhicule { $name } est coudé ou en plusieurs morceaux
nth-vehicle = nº { $number }
-table-heading = { $heading ->
    [column] colonne
    [row] rangée
    [length] longueur
   *[orientation] orientation
}
fault-overlap = le véhicule { $name } chevauche le véhicule { $other }
fault-off-the-lot = le véhicule { $name } ne tient pas dans le parking de 6×6
fault-no-red-car = il n’y a pas de voiture rouge : aucune voiture de deux cases n’est à l’horizontale dans la troisième rangée
fault-which-red-car = les véhicules { $name } pourraient chacun être la voiture rouge : nomme-la A, et l’autre autrement
fault-ambiguous-empty = « o » peut désigner un véhicule ou des cases vides : donne-lui une autre lettre, ou utilise un seul signe pour le vide
fault-missing-cell = une case est laissée en blanc, alors que cette grille marque ses cases vides d’un nombre
fault-missing-column = l’en-tête du tableau n’indique pas { $heading ->
    [column] la colonne (« column »)
    [row] la rangée (« row »)
    [length] la longueur (« length »)
   *[orientation] l’orientation (« orientation »)
}
fault-size = cette grille fait { $columns }×{ $rows }, et le parking de Gridlock 6×6
fault-row-length = cette rangée a { -cells-counted }, au lieu de 6
fault-cell-count = cette grille a { -cells-counted }, et une grille de 6×6 en a 36
fault-field = le véhicule { $name } a pour { -table-heading } « { $text } »
fault-not-a-board = « { $text } » n’est pas une grille lisible. En voici une : { $other }
fault-line-too-long = la ligne dépasse { $number } octets
fault-not-a-cell = « { $text } » n’est pas une case : il faut une lettre, un nombre ou un point
fault-not-a-vehicle = « { $text } » ne décrit pas un véhicule comme le fait le reste de la liste
fault-joined-lines = deux lignes semblent avoir été réunies ici
fault-torn = cette grille s’interrompt à la case { $count }, et continue à la ligne suivante
fault-exit-out-of-reach = la sortie est à la case { $number } de son côté, et seule la troisième ou la quatrième peut devenir celle de Gridlock en tournant la grille
fault-exit-misses-red = le véhicule { $name } n’est pas une voiture de deux cases alignée sur la sortie
fault-two-exits = cette grille a une deuxième sortie
fault-json = ce n’est pas du JSON valide
fault-binary = ce n’est pas du texte, il n’y a donc pas de grille

## What was assumed or left out. Each follows a colon too.

note-red-car = le véhicule { $name } sert de voiture rouge, car il est à l’horizontale dans la troisième rangée
note-turned = la grille a été tournée ou inversée, pour amener sa sortie { $direction ->
    [left] du côté gauche
    [up] du haut
    [down] du bas
   *[right] de la quatrième rangée
} jusqu’à la droite de la troisième rangée
note-fuel = le carburant a été ignoré
note-columns = la liste n’a pas d’en-tête, et a été lue dans l’ordre { $is-row-first ->
    [yes] rangée puis colonne
   *[no] colonne puis rangée
}, en comptant à partir de { $number }
note-count = le nombre de véhicules de l’en-tête, { $count }, a été ignoré, car il diffère de celui de la grille
note-ignored = « { $text } » a été ignoré
fault-doubtful = on ne sait pas de quelle grille il s’agit
fault-no-meaning = aucune lecture de la liste qui commence par « { $text } » ne donne une grille valable. Celle-ci convient : { $other }
note-empty-mark = « { $text } » a été pris pour la case vide, car la grille n’en a pas d’autre
which-board = Quelle grille est-ce ?
