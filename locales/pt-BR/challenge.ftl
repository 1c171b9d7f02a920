share-title = Gridlock · { $name }
share-in-all = { $count ->
    [0] { move-count } ao todo, com as desfeitas
    [one] { move-count } ao todo, com { $count } reinício
   *[other] { move-count } ao todo, com { $count } reinícios
}
share-repeat = Não é a primeira tentativa.
share-beat = Consegue superar?
share-match = Consegue igualar?
share-score = Eu { $count }, { $name } { $total }. Sua vez.
to-match = Iguale { $count }
challenge-name-title = Seu nome nos duelos
challenge-name = Nome
challenge-name-note = Ele vai no link, com as suas jogadas. Pode ficar vazio ou ser trocado nos ajustes.
challenge-cut = O duelo deste link está cortado ou danificado. Aqui está o desafio.
challenge-newer = Este duelo é de uma versão mais nova do jogo. Aqui está o desafio.
challenge-unsound = As jogadas deste duelo não podem ser repetidas, então ele ficou de fora.
challenge-totals = O link traz só os totais, não as jogadas.
said-challenge = Um duelo com { $name }: { $text }.
running-score = Você { $count } – { $total } { $name }
ghost = Mostrar o fantasma
ghost-at = { $name } já tinha feito { $percent }% do caminho
verdict = Veredito
verdict-title = { $contest ->
    [ahead] Você venceu
    [level] Empate
   *[behind] { $name } venceu
}
verdict-ground = { $ground ->
    [help] Por jogar sem ajuda.
    [boards] Por mais tabuleiros.
    [moves] Por menos jogadas ao todo.
   *[time] Empate nas jogadas, mas em menos tempo.
}
you = Você
moves-in-all = Jogadas ao todo
watch-both = Rever as duas partidas
send-back = Desafiar de volta
challenge-rule = No empate, vence quem for mais rápido.
challenge-go-on = Para continuar, jogue outro e envie.
