sprint = Arrancada
sprint-number = N.º { $number }
link-no-sprint = Não existe a Arrancada “{ $text }”. Uma semente é um número inteiro de até 19 dígitos.
boards = Fases
board-count = { $count ->
    [one] { $count } fase
   *[other] { $count } fases
}
sprint-spare = Reserva
sprint-today = De hoje
sprint-fresh = Nova
sprint-no-clock = Sem relógio
sprint-caption = Resolva o que puder em três minutos, a partir da primeira jogada.
sprint-untimed-caption = Você tem 20 jogadas de reserva. Cada uma além do mínimo gasta uma.
sprint-help = Resolver no mínimo devolve 3 segundos, e cada vez seguida mais 3, até 12. Jogadas desfeitas também contam. As fases de hoje são iguais para todos, e a primeira tentativa é a que se envia.
sprint-first-try = Vale a sua primeira tentativa de hoje: { board-count }.
sprint-paused = Em pausa
sprint-standing = Hoje { $count } · recorde { $best }
seconds-won = +{ $count } s
seconds-lost = −{ $count } s
said-next-board = Fase { $number }, mínimo { $par }.
said-ten-seconds = Faltam dez segundos.
sprint-time-up = Acabou o tempo!
sprint-purse-empty = Acabou a reserva!
sprint-all-done = Fim da estrada!
sprint-again = De novo
share-first-try = Enviar a primeira
sprint-replay = Jogadas, mínimo e tempo. Escolha uma fase para jogá-la com dicas.
sprint-round = Fase { $number }, { $is-done ->
    [yes] resolvida
   *[no] não resolvida
}: { move-count }, mínimo { $par }, { $time }
sprint-shared = { board-count }, { move-count }, { $is-timed ->
    [yes] contra o relógio
   *[no] sem relógio
}
