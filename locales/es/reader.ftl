### Opening boards from a paste or a file.

open-a-puzzle = Abrir un puzle
open-field = Un enlace, un tablero o una colección entera
open-formats = Un tablero por línea, cuadrículas de seis filas, listas o tablas de vehículos, o JSON. Hasta 50 000 tableros o 4 MB.
open-last = Volver a la última colección
open-file = Elegir un archivo
open = Abrir
reading = Leyendo…
read-progress = Eso es progreso guardado. Impórtalo desde Ajustes.
read-too-large = Eso ocupa más de 4 MB, el máximo que se puede abrir aquí. Divídelo en partes.
read-too-many = Eso tiene más de 50 000 tableros, el máximo que se puede abrir aquí. Divídelo en partes.
read-nothing = Ahí no hay ningún tablero.
read-only-faults = No se pudo leer ningún tablero. { $text }

read-notes-title = Cómo se interpretó

collection = Colección
-board-count = { $count ->
    [one] { $count } tablero
   *[other] { $count } tableros
}
collection-summary = { -board-count }.
collection-summary-faults = { -board-count }, y { $total ->
    [one] { $total } que no se pudo leer.
   *[other] { $total } que no se pudieron leer.
}
collection-go-to = Ir al tablero número
collection-range = Los tableros van del 1 al { $last }.

## Causes. Each follows a colon, and has no full stop.

fault-at-line = Línea { $number }: { $cause }.
board-length = un tablero tiene 36 caracteres, y este tiene { $count }
board-character = el carácter { $number } es «{ $text }», pero una casilla se escribe con o (vacía), x (jardinera) o una letra mayúscula
board-no-red-car = no hay coche rojo (A)
board-misplaced-red-car = el coche rojo (A) debe medir dos casillas y estar en horizontal en la tercera fila
shape-one-cell = el vehículo { $name } mide solo una casilla
shape-too-long = el vehículo { $name } mide { $count } casillas, pero un coche mide 2 y un camión, 3
shape-not-straight = el vehículo { $name } está doblado o partido
nth-vehicle = n.º { $number }
-table-heading = { $heading ->
    [column] columna
    [row] fila
    [length] longitud
   *[orientation] orientación
}
# A table's header is read in English, so a missing one is named in English.
-header-word = { $heading ->
    [column] column
    [row] row
    [length] length
   *[orientation] orientation
}
fault-overlap = el vehículo { $name } se superpone al vehículo { $other }
fault-off-the-lot = el vehículo { $name } no cabe en el tablero de 6×6
fault-no-red-car = no hay coche rojo: ningún coche de dos casillas está en horizontal en la tercera fila
fault-which-red-car = cualquiera de los vehículos { $name } podría ser el coche rojo: marca ese con la A y el otro con otra letra
fault-ambiguous-empty = «o» podría ser un vehículo o casillas vacías: dale otra letra o usa una sola marca para las vacías
fault-missing-cell = hay una casilla en blanco, aunque este tablero marca las vacías con un número
fault-missing-column = al encabezado de la tabla le falta «{ -header-word }» ({ -table-heading })
fault-size = este tablero es de { $columns }×{ $rows }, y el de Gridlock es de 6×6
fault-row-length = una fila tiene 6 casillas, y esta tiene { $count }
fault-cell-count = un tablero de 6×6 tiene 36 casillas, y este tiene { $count }
fault-field = el vehículo { $name } tiene «{ $text }» como { -table-heading }
fault-not-a-board = «{ $text }» no es un tablero que se pueda leer. Este sí: { $other }
fault-line-too-long = la línea ocupa más de { $number } bytes
fault-not-a-cell = «{ $text }» no es una casilla: se espera una letra, un número o un punto
fault-not-a-vehicle = «{ $text }» no es un vehículo escrito como los del resto de la lista
fault-joined-lines = parece que aquí se juntaron dos líneas
fault-torn = este tablero se corta en la casilla { $count } y sigue en la línea siguiente
fault-exit-out-of-reach = la salida está en la casilla { $number } de su lado, y solo la tercera o la cuarta se pueden girar hasta la salida de Gridlock
fault-exit-misses-red = el vehículo { $name } no es un coche de dos casillas alineado con la salida
fault-two-exits = este tablero tiene una segunda salida
fault-json = esto no es JSON válido
fault-binary = esto no es texto, así que no contiene ningún tablero

## What was assumed or left out. Each follows a colon too.

note-red-car = se tomó el vehículo { $name } como el coche rojo, porque está en horizontal en la tercera fila
note-turned = se giró o reflejó el tablero para llevar su salida desde { $direction ->
    [left] la izquierda
    [up] arriba
    [down] abajo
   *[right] la cuarta fila
} hasta la derecha de la tercera fila
note-fuel = se ignoró el combustible
note-columns = la lista no tiene encabezado y se leyó como { $is-row-first ->
    [yes] fila y luego columna
   *[no] columna y luego fila
}, contando desde { $number }
note-count = se ignoró el número de vehículos del encabezado, { $count }, porque la cuadrícula tiene otro
note-ignored = se ignoró «{ $text }»
fault-doubtful = no está claro de qué tablero se trata
fault-no-meaning = ninguna lectura de la lista que empieza en «{ $text }» da un tablero válido. Esta sirve: { $other }
note-empty-mark = se tomó «{ $text }» como casilla vacía, porque el tablero no tiene otra
which-board = ¿Qué tablero es?
