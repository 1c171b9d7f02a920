### Bus Jam.

-livery-colour = { $livery ->
    [blue] azul
    [yellow] amarelo
    [green] verde
    [violet] roxo
    [orange] laranja
    [white] branco
   *[red] vermelho
}
livery-name = { $livery ->
    [blue] Quadrado azul
    [yellow] Triângulo amarelo
    [green] Cruz verde
    [violet] Estrela roxa
    [orange] Coração laranja
    [white] Lua branca
   *[red] Círculo vermelho
}
-livery-symbol = { $livery ->
    [blue] quadrado
    [yellow] triângulo
    [green] cruz
    [violet] estrela
    [orange] coração
    [white] lua
   *[red] círculo
}
bus-name = { $form ->
    [gender] m
    [def] o ônibus { -livery-colour }
   *[bare] ônibus { -livery-colour }
}
seat-count = { $seats } lugares
bus-label = Ônibus { -livery-colour } com { -livery-symbol }, { seat-count }, virado { direction-name }, { $is-clear ->
    [yes] livre
   *[no] bloqueado
}, { $place }
bus-lot = O pátio: { $rows } linhas por { $columns } colunas.
line-next = Na frente da fila: { livery-name }, { $count ->
    [one] { $count } passageiro.
   *[other] { $count } passageiros.
}
line-empty = Na frente da fila: ninguém.
stalls-free = { $stalls ->
    [0] Nenhuma vaga livre.
    [one] { $stalls } vaga livre.
   *[other] { $stalls } vagas livres.
}
line-inspect = Examinar a fila e as garagens
line-more = +{ $count }
bus-debug = dificuldade { $text } · { $percent }% ocupado · presos: { $count }
decimal = { $units },{ $tenths }

crane = Guincho
crane-armed = Escolha qualquer ônibus para levar a uma vaga. Máximo: duas estrelas.
crane-put-away = Guincho guardado.
spare = Extra
spare-stall = Vaga extra
crane-new = Uma vez por fase, leva qualquer ônibus a uma vaga. Máximo: duas estrelas.
spare-new = Faltando vaga? Toque na extra para abri-la. Máximo: duas estrelas.
last-stall = Última vaga
helper-used = Recurso usado
helper-used-caption = No máximo duas estrelas. Desfaça para recuperá-lo.
send-off = Despachar ou soltar
show-line = Mostrar a fila inteira

## What a screen reader hears

bus-moved = O { $bus } foi para a { $place }.
bus-took-stall = O { $bus } ocupou uma vaga.
bus-left = O { $bus } partiu lotado.
bus-released = O { $bus } saiu da garagem.
spare-opened = A vaga extra está aberta.
blocked-by-garage = Uma garagem bloqueia { -vehicle }.
carry-can-stop = { CAPITAL($place) }. Enter solta o ônibus.
carry-cannot-stop = { CAPITAL($place) }. Ele não pode parar aqui.
carry-blocked = Bloqueado.

## Hints

hint-tap = Toque no { $bus }.
hint-drag = Arraste o { $bus } seguindo a seta.
hint-tap-in-full = Toque no { $bus }, na { $place }.
hint-drag-in-full = Arraste o { $bus }, que está na { $place }, { $way }.
hint-next = É a vez do { -livery-colour }.
hint-boards = { $count ->
    [one] { $count } passageiro embarca.
   *[other] { $count } passageiros embarcam.
}
hint-frees = Isso libera o { $bus }.
hint-clears = Assim ele fica com a saída livre.
hint-releases = Isso deixa um ônibus sair da garagem.
hint-makes-room = Isso abre espaço para uma jogada futura.
hint-waits = Ele vai esperar a vez em uma vaga.
rewind-title = Voltar um pouco?
rewind-doomed = Não dá para vencer sem usar um recurso.
rewind-lost = Daqui não dá para vencer.
rewind-not-found = Não foi encontrado um jeito de vencer a partir daqui.
rewind-distance = A última posição vencedora conhecida foi há { move-count }.
rewind = Voltar
stay = Ficar

## Dialogs

lost-title = Acabaram as vagas
lost-caption = { $has-spare ->
    [yes] Desfaça ou abra a vaga extra.
   *[no] Desfaça ou comece de novo.
}
lost = É a vez do { -livery-colour }, mas todas as vagas têm ônibus de outra cor.
lost-spare = Você pode abrir a vaga extra, mas ganhará no máximo duas estrelas.
queue-title = A fila inteira
queue-label = Vagas, garagens e passageiros
queue-stalls = Nas vagas: { $count } de { $total }
queue-garage = Garagem na { $place }, virada { direction-name }
queue-passengers = { $count ->
    [0] { $count } passageiros na fila
    [one] { $count } passageiro na fila
   *[other] { $count } passageiros, em ordem
}
queue-empty = Nada aqui

## Help

bus-help = Coloque todos os passageiros nos ônibus. Eles embarcam na ordem da fila, cada um em um ônibus da sua cor.
bus-help-tap = <b>Toque em um ônibus</b> com a frente livre, e ele ocupa uma vaga.
bus-help-drag = <b>Arraste um ônibus</b> pelas casas vazias, em qualquer direção, para liberá-lo.
bus-help-full = <b>Ônibus lotado</b> vai embora. Se as vagas acabarem, você perde.
bus-help-line = <b>Toque na fila</b> para vê-la inteira e espiar as garagens.
bus-help-target = Alcance a <b>meta</b> para ganhar três estrelas. Guincho e Extra funcionam uma vez cada e limitam as estrelas a duas.
bus-key-choose = escolher um ônibus
bus-key-drag = arrastá-lo
bus-key-send = soltar ou despachar
bus-key-helpers = guincho, extra, examinar
