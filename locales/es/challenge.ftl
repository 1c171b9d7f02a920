share-title = Gridlock · { $name }
share-in-all = { $count ->
    [0] { move-count } en total, con las deshechas
    [one] { move-count } en total, con { $count } reinicio
   *[other] { move-count } en total, con { $count } reinicios
}
share-repeat = No es el primer intento.
share-beat = ¿Puedes superarlo?
share-match = ¿Puedes igualarlo?
share-score = Yo { $count }, { $name } { $total }. Te toca.
to-match = Iguala { $count }
challenge-name-title = Tu nombre en los retos
challenge-name = Nombre
challenge-name-note = Va en el enlace, con tus jugadas. Puedes dejarlo vacío o cambiarlo en Ajustes.
challenge-cut = El reto de este enlace está cortado o dañado. Aquí tienes su puzle.
challenge-newer = Este reto es de una versión más nueva del juego. Aquí tienes su puzle.
challenge-unsound = Las jugadas de este reto no se pueden repetir, así que se omite.
challenge-totals = El enlace solo lleva los totales, no las jugadas.
said-challenge = Un reto de { $name }: { $text }.
running-score = Tú { $count } – { $total } { $name }
ghost = Mostrar el fantasma
ghost-at = { $name } llevaba ya el { $percent } % del camino
verdict = Veredicto
verdict-title = { $contest ->
    [ahead] Ganas tú
    [level] Empate
   *[behind] Gana { $name }
}
verdict-ground = { $ground ->
    [help] Por jugar sin ayuda.
    [boards] Por más tableros.
    [moves] Por menos jugadas en total.
   *[time] Mismas jugadas, pero en menos tiempo.
}
you = Tú
moves-in-all = Jugadas en total
watch-both = Ver de nuevo las dos partidas
send-back = Devolver el reto
challenge-rule = En caso de empate, gana quien tarde menos.
challenge-go-on = Para seguir, juega otro y compártelo.
