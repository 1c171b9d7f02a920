### Where puzzles come from, and what they are called.

level = Niveau { $level }
campaign = Campagne
campaign-range = Les niveaux de la campagne sont numérotés de 1 à { $last }.
campaign-locked = Pour débloquer le niveau { $level }, résous l’un des trois précédents.
rank-1 = Novice
rank-2 = Habitué
rank-3 = Coursier
rank-4 = Taxi
rank-5 = Légende
boss-caption = Le pire bouchon de ces dix niveaux.
planters = Jardinières
planters-caption = Elles ne bougent jamais. À toi de faire avec.
junior = Junior
junior-range = Les niveaux Junior sont numérotés de 1 à { $last }.
endless = Sans fin
endless-range = Les niveaux Sans fin sont numérotés de 1 à { $last }.
bus-jam = Bus Jam
bus-range = Les niveaux de Bus Jam sont numérotés de 1 à { $last }.

quick-play = Partie rapide
quick-1 = Une minute
quick-2 = Facile
quick-3 = Moyen
quick-4 = Difficile
quick-5 = Diabolique

puzzle = Puzzle
custom = Personnalisé
my-puzzles = Mes puzzles
board-number = Grille { $number }
board-total = sur { $last }

## The Daily

daily = Défi
daily-button = Défi
tiers = Les défis du jour
tier-name = { $tier ->
    [mini] Mini
    [expert] Expert
   *[daily] Normal
}
tier-solved = Défi { tier-name } réussi.
friend = Ami
to-beat = { $count } à battre
win-against = { $contest ->
    [ahead] Tu as fait mieux que ton ami ({ move-count }).
    [level] Tu as fait aussi bien que ton ami ({ move-count }).
   *[behind] Ton ami a réussi en { move-count }.
}
practice = Hors série
practice-caption = Un défi ne prolonge ta série que s’il est joué le jour même.
streak = Série : { -day-count }. Record : { $best }.
daily-share-title = Gridlock Défi { tier-name } { $date }
daily-share-result = { $text } { move-count }, { $help ->
    [unaided] sans aide, { $time }
    [earlier] sans aide après un essai aidé
    [moves-left] avec les coups restants affichés
    [solution] avec la solution
   *[hints] avec des indices
}
daily-share-best = { $text } { move-count } au mieux

## What Bus Jam's levels introduce

novelty-taps = En route !
novelty-taps-caption = Touche un bus de la couleur du premier passager.
novelty-stalls = Les quais
novelty-stalls-caption = Un bus attend d’être plein. Garde un quai libre.
novelty-drags = Ça glisse
novelty-drags-caption = Fais glisser un bus coincé où tu veux, même de côté.
novelty-line = Anticipe
novelty-line-caption = Touche la file pour voir tous ceux qui attendent.
novelty-long = Grands bus
novelty-long-caption = Ils occupent trois cases et ont six places.
novelty-planters-caption = Si un bus en a une devant lui, il faut le faire glisser.
novelty-helpers = Jokers
novelty-helpers-caption = Grue et Secours servent une fois chacun. Deux étoiles au maximum.
novelty-garages = Garages
novelty-garages-caption = Dégage la porte, et le bus suivant sort.
novelty-shapes = Drôles de parkings
novelty-shapes-caption = Les bus peuvent traverser le bas-côté, mais pas s’y arrêter.
novelty-turned = De biais
novelty-turned-caption = Le parking a pivoté. Les règles restent les mêmes.
novelty-four-stalls = Quatre quais
novelty-four-stalls-caption = Un de moins à partir d’ici.
novelty-three-stalls = Trois quais
novelty-three-stalls-caption = Chaque coup compte.
