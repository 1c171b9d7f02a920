### The classic game.

making = Création du puzzle…
loading = Chargement…
not-loaded = Échec du chargement
part-failed = Une partie du jeu n’a pas pu être téléchargée. Vérifie ta connexion.
bank-failed = Impossible de charger les puzzles Expert. Vérifie ta connexion.
said-making = Création du puzzle.
read-the-lot = Lire le parking
read-reach = Lire jusqu’où il peut aller
read-exit = Lire la voie vers la sortie
read-row = Lire la rangée { $row }
read-column = Lire la colonne { $column }
said-row = Rangée { $row }, depuis la gauche :
said-column = Colonne { $column }, depuis le haut :
said-way-out = De la voiture rouge à la sortie :
said-item = { CAPITAL($name) }.
said-empty = Vides : { $cells }.
said-room = { CAPITAL(direction-name) }, cases libres : { $cells }.
the-exit = la sortie
the-kerb = le trottoir
a-planter = une jardinière
classic-key-lines = Pour un lecteur d’écran : cette rangée ou, avec Maj, cette colonne
classic-key-ways = Pour un lecteur d’écran : la voie vers la sortie ; jusqu’où va le véhicule
first-caption = Fais glisser voitures et camions pour que la voiture rouge puisse sortir.
said-slid = { $slide }, maintenant en { $place }.
only-moves = { $axis ->
    [across] { CAPITAL(-the-vehicle) } ne va que vers la gauche ou la droite.
   *[down] { CAPITAL(-the-vehicle) } ne va que vers le haut ou le bas.
}
-is-blocked = { CAPITAL(-the-vehicle) } est { FORM($vehicle, "gender") ->
    [f] bloquée
   *[m] bloqué
}
blocked-by-vehicle = { -is-blocked } par { -the-other }, { $place }.
blocked-by-planter = { -is-blocked } par une jardinière.
blocked-by-kerb = { -is-blocked } par le trottoir.
no-way-out = Sans issue
unsolvable-caption = Cette grille n’a pas de solution.
unsolvable = Cette grille n’a pas de solution : aucune suite de coups ne mène la voiture rouge à la sortie.
already-solved-title = Déjà résolue
already-solved = Dans cette grille, la voiture rouge est à la sortie dès le départ : l’idéal est donc de 0 coup.
classic-debug = { $positions ->
    [one] { $positions } position
    [many] { $positions } de positions
   *[other] { $positions } positions
} · { -vehicle-count } · { $planters ->
    [one] { $planters } jardinière
    [many] { $planters } de jardinières
   *[other] { $planters } jardinières
} · reste { $text }

this-puzzle = Ce puzzle

## Help

classic-help-picture = Un camion qui gêne la voiture rouge descend. Elle file alors vers la sortie, à droite.
classic-help-drag = <b>Fais glisser</b> voitures et camions en avant ou en arrière.
classic-help-tap = Ou <b>touche</b> un véhicule, puis l’endroit de sa voie où il doit aller.
classic-help-exit = Amène la <b>voiture rouge</b> à la sortie.
classic-help-par = Court ou long, un déplacement vaut un coup. L’<b>idéal</b> est le plus petit nombre de coups possible : égale-le pour gagner trois étoiles. Défaire un coup ne coûte rien. Les étoiles gagnées avec des indices sont creuses.
classic-help-techniques = Six techniques, chacune avec sa leçon
classic-key-choose = choisir un véhicule
classic-key-choose-too = choisir, aussi
classic-key-slide = le déplacer
classic-key-history = défaire, rétablir, rejouer
classic-key-hint = indice : le but, comment, puis le coup
classic-key-levels = niveau suivant, tous les niveaux
classic-key-mute = couper le son, aide
