sprint = Arrancada
sprint-number = Nº { $number }
link-no-sprint = Não existe a Arrancada “{ $text }”. Uma semente é um número inteiro de até 19 dígitos.
boards = Acertos
board-count = { $count ->
    [0] { $count } tabuleiros
    [one] { $count } tabuleiro
   *[other] { $count } tabuleiros
}
sprint-spare = Reserva
today = De hoje
sprint-fresh = Nova
sprint-no-clock = Sem relógio
sprint-caption = Resolva o que puder em três minutos, a partir da primeira jogada.
sprint-untimed-caption = Você tem 20 jogadas de reserva. Cada uma além do mínimo gasta uma.
sprint-help = Resolver com o mínimo de jogadas devolve 3 segundos, e cada acerto seguido, mais 3, até 12. Jogadas desfeitas também contam. Os tabuleiros de hoje são iguais para todos, e a primeira tentativa é a que você envia.
sprint-first-try = Vale a sua primeira tentativa de hoje: { board-count }.
paused = Em pausa
sprint-standing = Hoje { $count } · recorde { $best }
seconds-won = +{ $count } s
seconds-lost = −{ $count } s
said-next-board = Tabuleiro { $number }, mínimo { $par }.
said-ten-seconds = Faltam dez segundos.
sprint-time-up = Acabou o tempo!
sprint-purse-empty = Acabou a reserva!
sprint-all-done = Fim da estrada!
sprint-again = De novo
share-first-try = Enviar a primeira
sprint-replay = Jogadas, mínimo e tempo. Escolha um tabuleiro para jogá-lo com dicas.
sprint-round = Tabuleiro { $number }, { $is-done ->
    [yes] resolvido
   *[no] não resolvido
}: { move-count }, mínimo { $par }, { $time }
sprint-shared = { board-count }, { move-count }, { $is-timed ->
    [yes] contra o relógio
   *[no] sem relógio
}
