hand-in = Entregar
hand-in-note = Se crea un enlace para tu docente, con tu nombre y tu primera solución de cada puzle. Puedes volver a entregar más tarde.
hand-in-no-name = Escribe tu nombre para que se sepa de quién es el trabajo.
hand-in-shortened = Las soluciones más largas se envían como totales, sin sus jugadas.
class = Mi clase
class-note = Lo que entregan los alumnos, en una tabla
class-how = Crea un paquete y da a tu clase su enlace o su código QR. Cada alumno lo juega, elige «Entregar» en su lista y te envía un enlace. Añade esos enlaces a Mi clase para ver cómo les fue. Nada sale de un dispositivo si nadie lo envía.
class-add = Añadir enlaces
class-field = Pega los enlaces de tus alumnos, con o sin los mensajes que los rodean
class-no-links = Aquí no hay ningún enlace creado con «Entregar».
class-read = Enlaces leídos: { $count }.
class-damaged = Cortados o dañados, y omitidos: { $count }.
class-count = Alumnos: { $count }
class-solved = Resueltos
class-replayed = Jugadas comprobadas
seconds = Segundos
save-csv = CSV
class-watch = Ver de nuevo
class-work =
    { $is-done ->
        [yes] Resuelto.
       *[no] Sin resolver.
    } Jugadas en total: { $moves }. Tiempo: { $time }. { $text }.
class-key = Cada casilla tiene todas las jugadas hechas y el tiempo. La bombilla indica ayuda y la cruz, sin resolver. Las jugadas se comprueban repitiéndolas; el tiempo y la ayuda son los que envió cada alumno.
class-unproved = Un * marca una solución que llegó sin sus jugadas, por ser muy larga o hecha fuera del paquete, por ejemplo.
class-hardest = El más difícil
hand-in-paste = Ahora pégalo en un mensaje para tu docente.
class-challenges = Omitidos, porque vienen de { share } y no de { hand-in }: { $text }.
class-choose = Elige una casilla para ver su solución.
