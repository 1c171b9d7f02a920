### Spanish. Model-translated, and unchecked by native speakers.
### For both Spain and Latin America, addressing the player as "tú".
### Glossary: move jugada, par par, target meta, goal objetivo, hint pista, cell casilla, row fila,
### lot estacionamiento, planter jardinera, puzzle puzle, Daily reto diario, stall parada,
### line cola, helper comodín, must "tiene que", should "conviene".

gridlock = Gridlock
page-title = { $title } · { $subtitle } · { gridlock }
screen-name = { $title } · { $subtitle }

## Figures

amount = { $count }
unknown = –
count-of-total = { $count } de { $total }
move-count = { $moves ->
    [one] { $moves } jugada
   *[other] { $moves } jugadas
}
-star-count = { $stars ->
    [one] { $stars } estrella
   *[other] { $stars } estrellas
}
-vehicle-count = { $vehicles ->
    [one] { $vehicles } vehículo
   *[other] { $vehicles } vehículos
}

## Vehicles and places

-body-gender = { $body ->
    [van] f
    [pickup] f
   *[car] m
}
-paint-ending = { KEY(-body-gender) ->
    [f] a
   *[m] o
}
-paint-name = { $paint ->
    [orange] naranja
    [yellow] amarill{ -paint-ending }
    [green] verde
    [teal] turquesa
    [blue] azul
    [indigo] índigo
    [violet] violeta
    [pink] rosa
    [white] blanc{ -paint-ending }
    [brown] marrón
    [lime] verde lima
    [grey] gris
   *[red] roj{ -paint-ending }
}
-body-noun = { $body ->
    [truck] camión
    [tanker] camión cisterna
    [flatbed] camión plataforma
    [van] furgoneta
    [hatchback] compacto
    [taxi] taxi
    [pickup] camioneta
    [convertible] descapotable
   *[car] coche
}
# A name answers the form "gender" with f or m.
vehicle-name = { $form ->
    [gender] { -body-gender }
   *[plain] { -body-noun } { -paint-name }
}
-the-vehicle = { FORM($vehicle, "gender") ->
    [f] la { $vehicle }
   *[m] el { $vehicle }
}
-the-other = { FORM($other, "gender") ->
    [f] la { $other }
   *[m] el { $other }
}
direction-name = { $direction ->
    [left] a la izquierda
    [right] a la derecha
    [up] hacia arriba
   *[down] hacia abajo
}
# Every place starts with a feminine noun, so that "en la" can go before it.
square = fila { $row }, columna { $column }
span-across = fila { $row }, columnas { $first } a { $last }
span-down = columna { $column }, filas { $first } a { $last }
vehicle-at = { CAPITAL($vehicle) }, { $place }
-subject = { $form ->
    [inline] { $vehicle }
   *[other] { CAPITAL($vehicle) }
}
slide = { -subject }, { $cells } { direction-name }
lot-empty = Un estacionamiento vacío
lot-summary = El estacionamiento: 6 filas por 6 columnas, con la salida a la derecha de la fila 3.
lot-planter = Una jardinera en la { $place }.

## The page around every screen

menu = Menú
levels = Niveles
back = Volver
back-to-game = Volver al juego
back-to-editor = Volver al editor
help = Ayuda
help-label = Ayuda: cómo jugar
boss = Jefe
close = Cerrar
cancel = Cancelar
dismiss = Descartar
share = Compartir
keep = Guardar
skip = Saltar
play = Jugar
playback = Iniciar
pause = Pausa
undo = Deshacer
redo = Rehacer
earlier = Anteriores
later = Siguientes
go-to = Ir a…
moves = Jugadas
par = Par
stage-label = El tablero
stage-help = Aquí funcionan Tab y las flechas. Pulsa el signo de cierre de interrogación para ver todas las teclas.
selected-vehicle = El vehículo elegido
slide-button = Deslizar { direction-name }
sound-on = Sonido activado.
sound-off = Sonido desactivado.
copied = Copiado al portapapeles.
copy-title = Copia esto
copy-by-hand = Aquí el juego no puede usar el portapapeles. Selecciona este texto y cópialo.

## Help that every screen has

help-title = Cómo jugar
help-done = Entendido
keyboard = Teclado
keys-choose = <kbd>Tab</kbd>
keys-shift-arrow = <kbd>Mayús</kbd> y una flecha
keys-arrows = Flechas
key-enter = Intro
key-delete = Supr

## Links

bad-link-title = Ese enlace no lleva a ninguna parte
play-on = Seguir jugando
play-another = Jugar otro
edit-it = Editarlo
link-bad-board = No se puede leer el tablero de este enlace: { $cause }.
link-no-level = No existe el nivel «{ $text }». { $cause }
link-no-daily = No hay reto diario para «{ $text }». La fecha debe ser un día real entre 2000-01-01 y 2999-12-31, escrito de esa forma.
link-no-tier = No existe el reto diario «{ $text }». Cada día tiene el normal, uno mini y uno experto.
link-no-quick = No existe la partida rápida «{ $text }». Hacen falta una dificultad del 1 al 5, un guion y una semilla.
link-no-pick = Este nivel no tiene la variante «{ $text }». Van de la 0 a la { $last }.
link-no-maze = No existe el laberinto «{ $text }». La semilla es un número entero de hasta 19 cifras.
lot-help = En el estacionamiento, E lee el camino a la salida, y del 1 al 6, una fila.
