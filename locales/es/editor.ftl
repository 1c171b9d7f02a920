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
editor-help-card = ¿No te sale el puzle de una tarjeta? Dibújalo, pulsa Jugar y luego Pista.
editor-key-cursor = mover el cursor
editor-key-draw = dibujar un coche; otra vez, un camión
editor-key-pick-up = levantar, soltar o plantar
editor-key-remove = quitar
editor-key-history = deshacer, rehacer
