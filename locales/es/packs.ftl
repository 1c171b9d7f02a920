### Sets of puzzles: packs, and cards on paper.

pack = Paquete
pack-place = { $title } · { $number } de { $last }
pack-progress = { $is-done ->
    [yes] ¡Listo! Los resolviste todos.
   *[no] Resueltos: { $count } de { $total }.
}
pack-too-long = En un enlace o un juego de tarjetas caben hasta { $most } puzles. Elige menos o guárdalos en un archivo.
link-bad-pack = No se puede leer el tablero { $number } de este paquete. Puede que el enlace esté cortado.
link-long-pack = En el enlace de un paquete caben hasta { $most } tableros, y este tiene más.
choose-done = Listo
chosen-count = Elegidos: { $count }
save-file = Guardar
share-link = Enlace

print = Imprimir
print-subtitle = Tarjetas
print-cards = Imprimir tarjetas
print-note = Un puzle, un capítulo o una tanda nueva, en papel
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
link-cut = Este enlace está cortado o dañado. Pídelo de nuevo.
link-newer = Un enlace es de una versión más reciente del juego. Recarga con conexión para actualizar.
make-pack = Crear un paquete
make-pack-note = Puzles en un enlace, para una clase o un amigo
pack-title = Título
pack-full = En un paquete caben hasta { $most } puzles.
add = Añadir
add-puzzles = Añadir puzles
choose-range = Del { $first } al { $last }
move-up = Subir
by-par = Según el par
fresh-count = Cuántos:
fresh-easiest = Par del primero:
fresh-hardest = Par del último:
fresh-note = El par es el mínimo de jugadas que resuelve un puzle. Sube de forma gradual del primero al último.
fresh-ran-out = No quedan más puzles de ese par.
qr-code = Código QR
wall-note = Escanea para jugar. Para enviar tu trabajo: { levels } › { hand-in }
wall-too-long = Este paquete no cabe en un código QR. Elige menos puzles o envía el enlace.
pack-empty = Añade algunos puzles. Después envíalos en un solo enlace, muestra su código QR o imprímelos.
