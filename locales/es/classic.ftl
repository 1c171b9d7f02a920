### The classic game.

making = Creando este puzle…
loading = Cargando…
not-loaded = No se ha cargado
part-failed = No se pudo descargar una parte del juego. Comprueba tu conexión.
bank-failed = No se pudieron descargar los puzles de Experto. Revisa tu conexión.
said-making = Creando este puzle.
read-the-lot = Leer el estacionamiento
read-reach = Leer cuánto puede avanzar
read-exit = Leer el camino a la salida
read-row = Leer la fila { $row }
read-column = Leer la columna { $column }
said-row = Fila { $row }, desde la izquierda:
said-column = Columna { $column }, desde arriba:
said-way-out = Del coche rojo a la salida:
said-item = { CAPITAL($name) }.
said-empty = Vacías: { $cells }.
said-room = { CAPITAL(direction-name) }, casillas libres: { $cells }.
the-exit = la salida
the-kerb = el borde
a-planter = una jardinera
classic-key-lines = Para lector de pantalla: esa fila o, con Mayús, esa columna
classic-key-ways = Para lector de pantalla: el camino a la salida; cuánto puede avanzar el vehículo
first-caption = Desliza los coches y camiones hasta que pueda salir el coche rojo.
said-slid = { $slide }. Ahora está en la { $place }.
only-moves = { $axis ->
    [across] { CAPITAL(-the-vehicle) } solo se mueve a izquierda y derecha.
   *[down] { CAPITAL(-the-vehicle) } solo se mueve hacia arriba y hacia abajo.
}
blocked-by-vehicle = { CAPITAL(-the-vehicle) } topa con { -the-other }, en la { $place }.
blocked-by-planter = { CAPITAL(-the-vehicle) } topa con una jardinera.
blocked-by-kerb = { CAPITAL(-the-vehicle) } topa con el borde.
no-way-out = Sin salida
unsolvable-caption = Este tablero no tiene solución.
unsolvable = Este tablero no tiene solución: ninguna serie de jugadas lleva el coche rojo a la salida.
already-solved-title = Ya está resuelto
already-solved = Este tablero empieza con el coche rojo en la salida, así que su par es 0.
classic-debug = { $positions ->
    [one] { $positions } posición
   *[other] { $positions } posiciones
} · { -vehicle-count } · { $planters ->
    [one] { $planters } jardinera
   *[other] { $planters } jardineras
} · faltan: { $text }

this-puzzle = Este puzle

## Help

classic-help-picture = Un camión que cierra el paso al coche rojo se desliza hacia abajo. Luego el coche rojo avanza a la derecha hasta la salida.
classic-help-drag = <b>Arrastra</b> los coches y camiones hacia delante o hacia atrás.
classic-help-tap = O <b>toca</b> uno, y luego el lugar de su carril al que debe ir.
classic-help-exit = Lleva el <b>coche rojo</b> a la salida.
classic-help-par = Cada deslizamiento, largo o corto, es una jugada. El <b>par</b> es el mínimo de jugadas posible: iguálalo y ganarás tres estrellas. Deshacer es gratis. Las estrellas ganadas con pistas quedan huecas.
classic-help-techniques = Seis técnicas, cada una con su lección
classic-key-choose = elegir un vehículo
classic-key-choose-too = también para elegir
classic-key-slide = deslizarlo
classic-key-history = deshacer, rehacer, reiniciar
classic-key-hint = pista: el objetivo, el cómo y la jugada
classic-key-levels = siguiente nivel, todos los niveles
classic-key-mute = silenciar, ayuda
