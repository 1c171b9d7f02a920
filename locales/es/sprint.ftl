sprint = Sprint
sprint-number = N.º { $number }
link-no-sprint = No existe el Sprint «{ $text }». Una semilla es un número entero de hasta 19 cifras.
boards = Tableros
board-count = { $count ->
    [one] { $count } tablero
   *[other] { $count } tableros
}
sprint-spare = Reserva
today = De hoy
sprint-fresh = Nuevo
sprint-no-clock = Sin reloj
sprint-caption = Resuelve todos los que puedas en tres minutos desde tu primera jugada.
sprint-untimed-caption = Tienes 20 jugadas de reserva. Cada jugada sobre el par gasta una.
sprint-help = Resolver al par te devuelve 3 segundos, y cada acierto seguido, 3 más, hasta 12. Las jugadas deshechas también cuentan. Los tableros de hoy son iguales para todos, y se comparte tu primer intento.
sprint-first-try = Se comparte tu primer intento de hoy: { board-count }.
paused = En pausa
sprint-standing = Hoy { $count } · récord { $best }
seconds-won = +{ $count } s
seconds-lost = −{ $count } s
said-next-board = Tablero { $number }, par { $par }.
said-ten-seconds = Quedan diez segundos.
sprint-time-up = ¡Se acabó el tiempo!
sprint-purse-empty = ¡Se acabó la reserva!
sprint-all-done = ¡Fin del camino!
sprint-again = Otra vez
share-first-try = Compartir el primero
sprint-replay = Jugadas, par y tiempo. Elige un tablero para jugarlo con pistas.
sprint-round = Tablero { $number }, { $is-done ->
    [yes] resuelto
   *[no] sin resolver
}: { move-count }, par { $par }, { $time }
sprint-shared = { board-count }, { move-count }, { $is-timed ->
    [yes] contra reloj
   *[no] sin reloj
}
