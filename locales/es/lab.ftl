### The lab.

how-it-works = Cómo funciona
explanation = Explicación
explanation-par = <b>El par es el mínimo real.</b> El juego enumera todas las posiciones a una jugada del inicio, luego todas las que están a dos, y así sucesivamente. La primera capa en la que sale el coche rojo es el par: un camino más corto habría aparecido en una capa anterior.
explanation-hints = <b>Las pistas sirven desde cualquier posición.</b> Toda jugada se puede deshacer, así que la misma búsqueda puede extenderse hacia atrás desde la salida. Así se sabe cuánto le falta a cada posición, y una pista es cualquier jugada que acerque un paso.
explanation-levels = <b>Los niveles se descubren, no se diseñan.</b> El generador cambia un vehículo cada vez y suele conservar los cambios que alejan aún más la posición más lejana. Luego quita todo lo que sobra.
watch-maze = Ver un laberinto
watch-solvers = Ver los algoritmos
lab-help-keys = <kbd>Intro</kbd> inicia o pausa, y <kbd>R</kbd> repite.

step = Paso
speed = Velocidad
speed-factor = { $count }×
skip-label = Saltar al final
replay = Repetir
replay-label = Repetir la búsqueda
breadth-first = En anchura
explored = Visitado
route = Ruta

## The maze

maze = Laberinto
maze-label = Un laberinto de 25 columnas por 15 filas, que va de la esquina superior izquierda a la inferior derecha
maze-help = Un cursor excava el laberinto y retrocede en cada callejón sin salida. Luego, una búsqueda se extiende desde el inicio hasta dar con la meta. <b>A*</b> mira primero donde la meta parece más cercana.
a-star = A*
recarve = Reexcavar
new-maze = Otro laberinto
maze-phase = Fase
maze-carving = Excavando
maze-searching = Buscando
maze-solved = Resuelto
maze-path = Camino
maze-key = Leyenda
maze-start = Inicio
maze-goal = Meta
maze-carved = Excavado
maze-searched = Visitado
maze-carving-caption = El cursor abre una pared al azar y retrocede en los callejones sin salida.
maze-even-caption = La búsqueda se extiende por igual, así que la primera ruta que encuentra es la más corta.
maze-guided-caption = A* mira primero donde la meta parece más cercana.
maze-total = { $name }: { $cells ->
    [one] { $cells } casilla visitada.
   *[other] { $cells } casillas visitadas.
}

## The solvers

solvers = Algoritmos
solvers-label = El tablero tal como lo ve la búsqueda, y un mapa de la búsqueda
solvers-help = Tres búsquedas compiten en un tablero. <b>En anchura</b> ordena las posiciones por su distancia al inicio: toca el mapa o usa las flechas para ver una. <b>Vuelta atrás</b> sigue un camino hasta el fondo y deshace jugadas cuando se atasca. <b>Heurística</b> hace lo mismo, pero prueba antes las jugadas prometedoras, según las <b>Reglas</b> que elijas. <b>Ruta</b> reproduce lo que encontró una búsqueda.
backtrack = Vuelta atrás
heuristic = Heurística
deepest = Prof. máx.
race-par = Par { $text }
race-none = no hay
race-running = …
rules = Reglas
rules-label = Elegir las reglas
route-label = Ruta: reproducir la solución
map-layers = Jugadas desde el inicio →
map-stack = Profundidad de pila (rojo: retrocede) →
race-playback = Reproduciendo la jugada { $number } de { $last }.
race-position = La posición { $number } está a { move-count } del inicio.
race-shortest = Encontró una salida en { move-count }. No existe otra más corta.
race-first = Encontró una salida en { move-count }. Es la primera con la que dio.
race-trying = Prueba una jugada, a { move-count } de profundidad.
race-dead-end = Sin salida: deshace una jugada, a { move-count } de profundidad.
race-unsolvable = Se probaron todas las posiciones: este tablero no tiene solución.
rules-title = Probar primero
rule-red-right = 1. El coche rojo, a la derecha
rule-others-left = 2. Los demás, a la izquierda
rule-clear-exit = 3. Los que tapan la salida; camiones, abajo
rules-note = Cualquier cambio reinicia las búsquedas.
