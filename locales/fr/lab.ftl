### The lab.

how-it-works = Comment ça marche
explanation = Explication
explanation-par = <b>L’idéal est le vrai minimum.</b> Le jeu liste toutes les positions à un coup du départ, puis toutes celles à deux coups, et ainsi de suite. La première couche où la voiture rouge sort donne l’idéal : un chemin plus court serait apparu dans une couche précédente.
explanation-hints = <b>Un indice marche depuis n’importe où.</b> Chaque coup est réversible, donc la même recherche peut repartir de la sortie. Elle donne la distance qui reste pour chaque position, et tout coup qui la réduit peut servir d’indice.
explanation-levels = <b>Les niveaux sont découverts, pas dessinés.</b> Le générateur remplace un véhicule à la fois, et garde surtout les changements qui éloignent encore la position la plus lointaine. Puis il retire tout ce qui ne change rien.
watch-maze = Observer un labyrinthe
watch-solvers = Observer les solveurs
lab-help-keys = <kbd>Entrée</kbd> lance la lecture ou la met en pause, et <kbd>R</kbd> la reprend du début.

step = Un pas
speed = Vitesse
speed-factor = ×{ $count }
skip-label = Passer à la fin
replay = Revoir
replay-label = Revoir le solveur
breadth-first = En largeur
explored = Exploré
route = Trajet

## The maze

maze = Labyrinthe
maze-label = Un labyrinthe de 25 colonnes sur 15 rangées, à parcourir du coin en haut à gauche au coin en bas à droite
maze-help = Un curseur creuse le labyrinthe, et recule à chaque impasse. Puis une recherche s’étend du départ jusqu’à l’arrivée. <b>A*</b> cherche d’abord là où l’arrivée semble la plus proche.
a-star = A*
recarve = Recreuser
new-maze = Nouveau
maze-phase = Phase
maze-carving = Creusage
maze-searching = Recherche
maze-solved = Résolu
maze-path = Chemin
maze-key = Légende
maze-start = Départ
maze-goal = Arrivée
maze-carved = Creusé
maze-searched = Exploré
maze-carving-caption = Le curseur perce un mur au hasard, et recule dans les impasses.
maze-even-caption = La recherche s’étend uniformément : le premier trajet trouvé est donc le plus court.
maze-guided-caption = A* cherche d’abord là où l’arrivée semble la plus proche.
maze-total = { $name } : { $cells ->
    [one] { $cells } case explorée
    [many] { $cells } de cases explorées
   *[other] { $cells } cases explorées
}.

## The solvers

solvers = Solveurs
solvers-label = La grille telle que la voit la recherche, et une carte de la recherche
solvers-help = Trois recherches font la course sur une même grille. <b>En largeur</b> classe les positions selon leur distance au départ : touche la carte ou utilise les flèches pour en voir une. <b>En profondeur</b> suit une seule suite de coups, et revient sur ses pas dans les impasses. <b>Heuristique</b> fait de même, mais essaie d’abord les coups prometteurs, selon les <b>Règles</b> que tu choisis. <b>Trajet</b> rejoue ce qu’une recherche a trouvé.
backtrack = En profondeur
heuristic = Heuristique
deepest = Prof. max
race-par = Idéal { $text }
race-none = aucun
race-running = …
rules = Règles
rules-label = Choisir les règles
route-label = Trajet : rejouer la solution
map-layers = Coups depuis le départ →
map-stack = Profondeur de pile (rouge : retour) →
race-playback = Lecture du coup { $number } sur { $last }.
race-position = La position { $number } est à { move-count } du départ.
race-shortest = Sortie trouvée en { move-count }. Il n’existe pas plus court.
race-first = Sortie trouvée en { move-count }. C’est la première rencontrée.
race-trying = Essai d’un coup, à { move-count } de profondeur.
race-dead-end = Impasse : retour en arrière, à { move-count } de profondeur.
race-unsolvable = Toutes les positions ont été essayées : cette grille n’a pas de solution.
rules-title = Essayer d’abord
rule-red-right = 1. La voiture rouge, vers la droite
rule-others-left = 2. Les autres véhicules, vers la gauche
rule-clear-exit = 3. Ceux qui barrent la sortie, camions vers le bas
rules-note = Tout changement relance les recherches.
