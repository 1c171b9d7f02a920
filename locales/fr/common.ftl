### French. Model-translated, and unchecked by native speakers.
###
### The player is "tu". A no-break space goes before : ; ? ! % and inside « ».
### Glossary: move = coup, par = idéal, target = objectif, goal = but, hint = indice,
### board = grille, lot = parking, cell = case, row = rangée, planter = jardinière,
### stall = quai, line = file, helper = joker, Daily = défi, streak = série.
### Forms of a vehicle's or a bus's name: "definite" adds le or la, and "gender" answers m or f.

gridlock = Gridlock
page-title = { $title } · { $subtitle } · { gridlock }
screen-name = { $title } · { $subtitle }

## Figures

amount = { $count }
unknown = –
count-of-total = { $count } sur { $total }
move-count = { $moves ->
    [one] { $moves } coup
    [many] { $moves } de coups
   *[other] { $moves } coups
}
-par-count = { $par ->
    [one] { $par } coup
    [many] { $par } de coups
   *[other] { $par } coups
}
-star-count = { $stars ->
    [one] { $stars } étoile
    [many] { $stars } d’étoiles
   *[other] { $stars } étoiles
}
-vehicle-count = { $vehicles ->
    [one] { $vehicles } véhicule
    [many] { $vehicles } de véhicules
   *[other] { $vehicles } véhicules
}
-cell-count = { $cells ->
    [one] { $cells } case
    [many] { $cells } de cases
   *[other] { $cells } cases
}

## Vehicles and places

-body-gender = { $body ->
    [truck] m
    [tanker] m
    [flatbed] m
    [van] m
    [hatchback] f
    [taxi] m
    [pickup] m
    [convertible] m
   *[car] f
}
-body-article = { KEY(-body-gender) ->
    [f] la
   *[m] le
}
-body-noun = { $body ->
    [truck] camion
    [tanker] camion-citerne
    [flatbed] camion-plateau
    [van] fourgon
    [hatchback] citadine
    [taxi] taxi
    [pickup] pick-up
    [convertible] cabriolet
   *[car] voiture
}
-paint-name = { $paint ->
    [orange] orange
    [yellow] jaune
    [green] { KEY(-body-gender) ->
        [f] verte
       *[m] vert
    }
    [teal] turquoise
    [blue] { KEY(-body-gender) ->
        [f] bleue
       *[m] bleu
    }
    [indigo] indigo
    [violet] { KEY(-body-gender) ->
        [f] violette
       *[m] violet
    }
    [pink] rose
    [white] { KEY(-body-gender) ->
        [f] blanche
       *[m] blanc
    }
    [brown] marron
    [lime] vert clair
    [grey] { KEY(-body-gender) ->
        [f] grise
       *[m] gris
    }
   *[red] rouge
}
vehicle-name = { $form ->
    [gender] { -body-gender }
   *[other] { -body-name } { -paint-name }
}
-body-name = { $form ->
    [gender] { -body-gender }
    [definite] { -body-article } { -body-noun }
   *[other] { -body-noun }
}
-the-vehicle = { FORM($vehicle, "definite") }
-the-other = { FORM($other, "definite") }
direction-name = { $direction ->
    [left] vers la gauche
    [right] vers la droite
    [up] vers le haut
   *[down] vers le bas
}
square = rangée { $row }, colonne { $column }
span-across = rangée { $row }, colonnes { $first } à { $last }
span-down = colonne { $column }, rangées { $first } à { $last }
vehicle-at = { CAPITAL($vehicle) }, { $place }
-subject = { $form ->
    [inline] { $vehicle }
   *[other] { CAPITAL($vehicle) }
}
slide = { -subject }, { -cell-count } { direction-name }
lot-empty = Un parking vide
lot-summary = Le parking : 6 rangées sur 6 colonnes, avec la sortie à droite de la rangée 3.
lot-planter = Une jardinière, { $place }.

## The page around every screen

menu = Menu
levels = Niveaux
back = Retour
back-to-game = Retour au jeu
back-to-editor = Retour à l’éditeur
help = Aide
help-label = Aide : comment jouer
boss = Boss
close = Fermer
cancel = Annuler
dismiss = Masquer
share = Partager
keep = Garder
skip = Passer
play = Jouer
playback = Lecture
pause = Pause
undo = Défaire
redo = Rétablir
earlier = Précédents
later = Suivants
go-to = Aller à…
moves = Coups
par = Idéal
stage-label = La grille
stage-help = Ici, tu peux utiliser Tab et les flèches. Appuie sur le point d’interrogation pour connaître toutes les touches.
selected-vehicle = Le véhicule choisi
slide-button = Déplacer { direction-name }
sound-on = Son activé.
sound-off = Son coupé.
copied = Copié dans le presse-papiers.
copy-title = À copier
copy-by-hand = Ici, le jeu n’a pas accès au presse-papiers. Sélectionne ce texte et copie-le.

## Help that every screen has

help-title = Comment jouer
help-done = Compris
keyboard = Clavier
keys-choose = <kbd>Tab</kbd>
keys-shift-arrow = <kbd>Maj</kbd> et une flèche
keys-arrows = Flèches
key-enter = Entrée
key-delete = Suppr

## Links

bad-link-title = Ce lien ne mène nulle part
play-on = Continuer
play-another = En jouer un autre
edit-it = Modifier
link-bad-board = La grille de ce lien est illisible : { $cause }.
link-no-level = Il n’y a pas de niveau « { $text } ». { $cause }
link-no-daily = Il n’y a pas de défi pour « { $text } ». Il faut une date réelle entre 2000-01-01 et 2999-12-31, écrite sous cette forme.
link-no-tier = Il n’y a pas de défi « { $text } ». Chaque jour a son défi normal, un mini et un expert.
link-no-quick = Il n’y a pas de partie rapide « { $text } ». Il faut une difficulté de 1 à 5, un tiret et une graine.
link-no-pick = Ce niveau n’a pas de variante « { $text } ». Elles sont numérotées de 0 à { $last }.
link-no-maze = Il n’y a pas de labyrinthe « { $text } ». Une graine est un nombre entier de 19 chiffres au plus.
lot-help = Sur le parking, E lit le chemin de la sortie, et 1 à 6 une rangée.
