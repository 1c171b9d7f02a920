### The editor.

editor = Editor
positions = Posiciones
hardest = Par máx.
hardest-start = Inicio más difícil
make-harder = Complicarlo
remove = Quitar
clear = Vaciar
draw-right = Dibujar a la derecha
draw-down = Dibujar hacia abajo
pick-up = Levantar, soltar o plantar

draft-empty = Arrastra por casillas vacías para dibujar un coche o un camión. Toca una para poner una jardinera.
draft-checking = Comprobando…
draft-unsolvable = Sin solución: el coche rojo nunca podrá salir.
draft-solved = Ya está resuelto: aleja el coche rojo de la salida.
draft-solvable = Se resuelve en { move-count }.
draft-minimal = Todas las piezas cuentan.
draft-needless-planter = La jardinera marcada sobra.
-outlined = { FORM($vehicle, "gender") ->
    [f] marcada
   *[m] marcado
}
draft-needless-vehicle = { CAPITAL(-the-vehicle) } { -outlined } sobra.
draft-needless-pieces = Las { $count } piezas marcadas sobran.
harder-searching = Buscando… por ahora, par { $par }
harder-found = Se encontró uno de par { $par }.
harder-not-found = Esta vez no salió nada más difícil. Cada intento es distinto.

## What a screen reader hears

cell-vehicle = { CAPITAL($vehicle) }, en la { $place }
cell-planter = Jardinera, { $place }
cell-empty = Vacía, { $place }
said-added = Se añadió { -the-vehicle }, { $place }.
said-removed = Pieza quitada.
said-moved = Pieza movida.
said-no-room = Ahí no cabe.
said-picked-up = Pieza levantada.
said-put-down = Pieza colocada.
said-planter-added = Jardinera añadida.
said-planter-removed = Jardinera quitada.

## Help

editor-help-draw = <b>Arrastra por casillas vacías</b> para dibujar un coche o un camión.
editor-help-move = <b>Arrastra una pieza</b> para moverla, o sácala del tablero para quitarla.
editor-help-plant = <b>Toca una casilla vacía</b> para poner una jardinera, y otra vez para quitarla.
editor-help-needless = Una pieza con <b>contorno discontinuo</b> sobra: el par es el mismo sin ella.
editor-help-card = ¿Te atascas con un puzle de mesa? «Resolver mi tablero», en Crear, es más rápido.
editor-key-cursor = mover el cursor
editor-key-draw = dibujar un coche; otra vez, un camión
editor-key-pick-up = levantar, soltar o plantar
editor-key-remove = quitar
editor-key-history = deshacer, rehacer
solve-mine = Resolver mi tablero
solve-mine-note = ¿Atasco en el juego de mesa? Cópialo y recibe pistas
tabletop-solve = Resolver
tabletop-drag = Arrastra cada pieza de la bandeja a su sitio, con la salida a la derecha.
tabletop-paint = { CAPITAL($vehicle) }: elige su color o añade la siguiente pieza.
tabletop-stuck = Así el coche rojo no puede salir. Compara cada pieza con tu tablero.
tabletop-help = Copia tu tablero tal como está: arrastra piezas de la bandeja, desliza el coche rojo por su fila y da a cada pieza el color de la tuya. Después, «Resolver» muestra los objetivos de uno en uno. Con el teclado, las flechas eligen casilla, Mayús con una flecha dibuja un coche y luego un camión, e Intro levanta una pieza.
add-car-across = Añadir un coche horizontal
add-truck-across = Añadir un camión horizontal
add-car-down = Añadir un coche vertical
add-truck-down = Añadir un camión vertical
my-board = Mi tablero
