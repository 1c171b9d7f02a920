### The editor.

editor = Éditeur
positions = Positions
hardest = Maximum
hardest-start = Départ le plus dur
make-harder = Compliquer
remove = Retirer
clear = Vider
draw-right = Tracer vers la droite
draw-down = Tracer vers le bas
pick-up = Prendre, poser ou planter

draft-empty = Glisse sur des cases vides pour tracer une voiture ou un camion. Touches-en une pour une jardinière.
draft-checking = Vérification…
draft-unsolvable = Sans solution : la voiture rouge ne pourra jamais sortir.
draft-solved = Déjà résolu : éloigne la voiture rouge de la sortie.
draft-solvable = Se résout en { move-count }.
draft-minimal = Chaque pièce compte.
draft-needless-planter = La jardinière en pointillés ne change rien.
draft-needless-vehicle = { CAPITAL(-the-vehicle) } en pointillés ne change rien.
draft-needless-pieces = Les { $count } pièces en pointillés ne changent rien.
harder-searching = Recherche… { -par-count } pour l’instant
harder-found = Trouvé : une grille en { -par-count }.
harder-not-found = Rien de plus dur cette fois-ci. Chaque essai est différent.

## What a screen reader hears

cell-vehicle = { CAPITAL($vehicle) }, en { $place }
cell-planter = Jardinière, { $place }
cell-empty = Vide, { $place }
said-added = { CAPITAL($vehicle) } { FORM($vehicle, "gender") ->
    [f] ajoutée
   *[m] ajouté
}, { $place }.
said-removed = Pièce retirée.
said-moved = Pièce déplacée.
said-no-room = Pas de place ici.
said-picked-up = Pièce prise.
said-put-down = Pièce posée.
said-planter-added = Jardinière ajoutée.
said-planter-removed = Jardinière retirée.

## Help

editor-help-draw = <b>Glisse sur des cases vides</b> pour tracer une voiture ou un camion.
editor-help-move = <b>Fais glisser une pièce</b> pour la déplacer, ou hors du parking pour la retirer.
editor-help-plant = <b>Touche une case vide</b> pour y mettre une jardinière, et à nouveau pour l’enlever.
editor-help-needless = Une pièce <b>entourée de pointillés</b> ne change rien : l’idéal est le même sans elle.
editor-help-card = Tu bloques sur un vrai plateau ? « Résoudre mon plateau », dans Créer, va plus vite.
editor-key-cursor = déplacer le curseur
editor-key-draw = tracer une voiture ; encore pour un camion
editor-key-pick-up = prendre, poser ou planter
editor-key-remove = retirer
editor-key-history = défaire, rétablir
solve-mine = Résoudre mon plateau
solve-mine-note = Tu bloques sur un vrai jeu ? Recopie-le pour des indices
tabletop-solve = Résoudre
tabletop-drag = Fais glisser chaque pièce du bac à sa place, la sortie à droite.
tabletop-paint = { CAPITAL($vehicle) } : choisis sa couleur, ou ajoute la pièce suivante.
tabletop-stuck = La voiture rouge ne peut pas sortir ainsi. Compare chaque pièce avec ton plateau.
tabletop-help = Recopie ton plateau tel qu’il est : fais glisser les pièces du bac, déplace la voiture rouge sur sa rangée et donne à chaque pièce la couleur de la tienne. « Résoudre » montre ensuite un but à la fois. Au clavier, les flèches choisissent une case, Maj et une flèche tracent une voiture puis un camion, et Entrée soulève une pièce.
add-car-across = Ajouter une voiture horizontale
add-truck-across = Ajouter un camion horizontal
add-car-down = Ajouter une voiture verticale
add-truck-down = Ajouter un camion vertical
my-board = Mon plateau
