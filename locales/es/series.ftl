### Where puzzles come from, and what they are called.

level = Nivel { $level }
campaign = Campaña
campaign-range = Los niveles de la campaña van del 1 al { $last }.
campaign-locked = El nivel { $level } se abre al resolver uno de los tres anteriores.
rank-1 = Aprendiz
rank-2 = Chofer
rank-3 = Repartidor
rank-4 = Taxista
rank-5 = Leyenda
boss-caption = El atasco más difícil de estos diez.
planters = Jardineras
planters-caption = Nunca se mueven. Tenlas en cuenta.
junior = Júnior
junior-range = Los niveles de Júnior van del 1 al { $last }.
endless = Sin fin
endless-range = Los niveles de Sin fin van del 1 al { $last }.
bus-jam = Bus Jam
bus-range = Los niveles de Bus Jam van del 1 al { $last }.

quick-play = Partida rápida
quick-1 = Un minuto
quick-2 = Fácil
quick-3 = Medio
quick-4 = Difícil
quick-5 = Diabólico

puzzle = Puzle
custom = Personalizado
my-puzzles = Mis puzles
board-number = Tablero { $number }
board-total = de { $last }

## The Daily

daily = Diario
daily-button = Diario
tiers = Los puzles del día
tier-name = { $tier ->
    [mini] Mini
    [expert] Experto
   *[daily] Diario
}
tier-solved = { tier-name } resuelto.
friend = Rival
to-beat = Supera { $count }
win-against = { $contest ->
    [ahead] Superaste a tu rival, que hizo { move-count }.
    [level] Empataste con tu rival: { move-count }.
   *[behind] Tu rival lo hizo en { move-count }.
}
practice = Práctica
practice-caption = Un reto diario solo suma a la racha si lo juegas en su fecha.
streak = Racha: { $days ->
    [one] { $days } día
   *[other] { $days } días
}. Récord: { $best }.
daily-share-title = Gridlock { tier-name } { $date }
daily-share-result = { $text } { move-count }, { $help ->
    [unaided] sin ayuda, { $time }
    [earlier] sin ayuda tras un intento con ayuda
    [moves-left] viendo las jugadas que faltaban
    [solution] con la solución
   *[hints] con pistas
}
daily-share-best = { $text } { move-count } en el mejor intento

## What Bus Jam's levels introduce

novelty-taps = ¡Todos a bordo!
novelty-taps-caption = Toca un autobús del color del primero de la cola.
novelty-stalls = Paradas
novelty-stalls-caption = Un autobús espera hasta llenarse. Deja una parada libre.
novelty-drags = Arrastra
novelty-drags-caption = Desliza un autobús atascado hacia donde quieras, incluso de lado.
novelty-line = Anticípate
novelty-line-caption = Toca la cola para ver a todos los que esperan.
novelty-long = Autobuses largos
novelty-long-caption = Ocupan tres casillas y tienen seis asientos.
novelty-planters-caption = Si un autobús tiene una delante, hay que arrastrarlo.
novelty-helpers = Comodines
novelty-helpers-caption = Grúa y Extra sirven una vez cada una. Máximo: dos estrellas.
novelty-garages = Garajes
novelty-garages-caption = Despeja la puerta y saldrá el siguiente autobús.
novelty-shapes = Formas raras
novelty-shapes-caption = Los autobuses pueden cruzar el margen, pero no parar en él.
novelty-turned = En diagonal
novelty-turned-caption = El tablero está girado. Las reglas son las mismas.
novelty-four-stalls = Cuatro paradas
novelty-four-stalls-caption = Desde ahora, una menos.
novelty-three-stalls = Tres paradas
novelty-three-stalls-caption = Cada toque cuenta.
