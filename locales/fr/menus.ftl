### The menu, and the dialogs that it leads to.

continue = Continuer
unfinished = Parties en cours
create = Créer
editor-note = Invente ton propre puzzle
edit-this = Modifier ce puzzle
my-puzzles-note = Ceux que tu as créés ou gardés
open-note = Depuis un fichier, un lien ou un texte collé
solvers-on-this = Les solveurs sur ce puzzle
about-moves = Environ { move-count }
standing-of-all = { -solved-count } sur { $total }
daily-standing = { $is-done ->
    [yes] Réussi
   *[no] Nouveau défi
}
-day-count = { $days ->
    [one] { $days } jour
    [many] { $days } de jours
   *[other] { $days } jours
}
daily-standing-streak = { daily-standing } · série de { -day-count }

## Levels

series = Modes
tab-solved = Résolu
levels-key = L’or signale un boss, le bouclier une victoire sans aide, et l’étoile creuse une victoire avec aide.
stars = Étoiles
level-label = { $is-boss ->
    [yes] Niveau { $level }, boss
   *[no] Niveau { $level }
}
tile-locked = { $name }, à débloquer
tile-noted = { $name }. { $text }
tile-solved = { $is-unaided ->
    [yes] { $name }, { -star-count }, sans aide
   *[no] { $name }, { -star-count }
}
stars-won = { -star-count }
stars-with-help = { $count ->
    [0] { -star-count } avec aide
   *[other] { -star-count }, dont { $count } sans aide
}
jump-title = Aller à un niveau
jump-range = Niveau, de 1 à { $total }
go = Y aller

## The calendar

current-streak = Série en cours
best-streak = Meilleure série
earlier-month = Mois précédent
later-month = Mois suivant
calendar-rule = Tranquille le lundi, redoutable le dimanche. Un seul des trois défis suffit à prolonger ta série, si tu le joues le jour même. Les points montrent ceux que tu as réussis.
share-day = Partager le { $date }
share-result = Partager le résultat
play-today = Défi du jour

## Statistics

statistics = Statistiques
statistics-label = Tes chiffres
statistics-solved = Résolus
statistics-solved-of = { $count }/{ $total }
statistics-other = Autres grilles
statistics-perfect = 3 étoiles
statistics-with-help = +{ $count } avec aide
statistics-best-time = Meilleur temps
over-par-title = Les plus loin de l’idéal
over-par-figures = { move-count }, idéal { $par }
over-par = { $over } de trop

## My puzzles

library-empty = Tu retrouveras ici les puzzles que tu crées ou que tu gardes.
library-unsolved = Non résolu
library-remove = Retirer « { $name } »
library-removed = Tu as retiré « { $name } ».
library-restore = Défaire : récupérer « { $name } »
drafts = Brouillons
draft-present = Dans l’éditeur
draft-earlier = Ancien brouillon { $number }
keep-title = Garder dans Mes puzzles
keep-replace = Remplacer « { $name } »
keep-both = Garder les deux
keep-name = Nom
untitled = Sans titre
kept = Gardé dans Mes puzzles.
library-full = La liste Mes puzzles est pleine ({ $most } au maximum). Retires-en un d’abord.

## Installing

install = Installer
install-title = Ajouter à l’écran d’accueil
install-copy = Copie ton code de progression. L’appli de l’écran d’accueil démarre avec son propre stockage.
install-share = Touche <b>Partager</b> <svg><use href="#i-share"/></svg> dans la barre du navigateur, ou dans son menu <b>⋯</b>. Puis touche <b>Sur l’écran d’accueil</b>.
install-paste = Dans l’appli, colle le code dans <b>Réglages</b>, <b>Exporter ou importer</b>.
install-copy-button = Copier mon code
statistics-none = Résous un puzzle, et ta route commence ici.
statistics-days = Jours joués : { $count } sur les { $total } derniers
statistics-sprint = Record de grilles en une course
more = Plus
