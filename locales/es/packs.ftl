### Sets of puzzles: packs, and cards on paper.

pack = Paquete
pack-place = Paquete · { $number } de { $last }
pack-progress = { $is-done ->
    [yes] ¡Listo! Los resolviste todos.
   *[no] Resueltos: { $count } de { $total }.
}
pack-too-long = En un enlace o un juego de tarjetas caben hasta { $most } puzles. Elige menos o guárdalos en un archivo.
link-bad-pack = No se puede leer el tablero { $number } de este paquete. Puede que el enlace esté cortado.
link-long-pack = En el enlace de un paquete caben hasta { $most } tableros, y este tiene más.
choose = Elegir
choose-all = Todos
choose-done = Listo
chosen-count = Elegidos: { $count }
save-file = Guardar
share-link = Enlace

print = Imprimir
print-subtitle = Tarjetas
print-cards = Imprimir tarjetas
print-note = Un puzle, un capítulo o una tanda nueva, en papel
print-choose = Elige entre los que guardaste
print-fresh = Tanda nueva: { $name }
print-making = Creando las tarjetas…
card-count = { $count ->
    [one] { $count } tarjeta
   *[other] { $count } tarjetas
}
print-summary = { card-count }; caben seis por hoja A4 o carta.
print-left-out = Omitidos por no servir para el juego de mesa: { $count }.
print-help = El código de cada tarjeta abre su puzle en el juego. El juego de mesa tiene doce coches, contando el rojo, cuatro camiones y ninguna jardinera.
print-code = Un código QR que abre este puzle
print-rule = Desliza los vehículos hacia delante o hacia atrás hasta que pueda salir el coche oscuro, A. El par es el mínimo de jugadas.
answer-key = Soluciones
answer-key-note = B↓2 significa: desliza B dos casillas hacia abajo.
tabletop-only = Solo para el juego de mesa
link-no-print = No hay nada llamado «{ $text }» para imprimir. Indica niveles de la campaña del 1 al { $last }, por ejemplo 1-12.
