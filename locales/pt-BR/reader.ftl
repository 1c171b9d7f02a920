### Opening boards from a paste or a file.

open-a-puzzle = Abrir um desafio
open-field = Um link, um tabuleiro ou uma coleção inteira
open-formats = Um tabuleiro por linha, grades de seis linhas, listas ou tabelas de veículos, ou JSON. Até 50.000 tabuleiros ou 4 MB.
open-last = Voltar à última coleção
open-file = Escolher arquivo
open = Abrir
reading = Lendo…
read-progress = Isso é um progresso salvo. Importe-o nos Ajustes.
read-too-large = Isso passa de 4 MB, o máximo que dá para abrir aqui. Divida em partes.
read-too-many = Isso passa de 50.000 tabuleiros, o máximo que dá para abrir aqui. Divida em partes.
read-nothing = Não há nenhum tabuleiro aí.
read-only-faults = Não foi possível ler nenhum tabuleiro. { $text }

read-notes-title = Como isto foi lido

collection = Coleção
-board-count = { $count ->
    [one] { $count } tabuleiro
   *[other] { $count } tabuleiros
}
collection-summary = { -board-count }.
collection-summary-faults = { -board-count }, e mais { $total } que não foi possível ler.
collection-go-to = Ir para o tabuleiro número
collection-range = Os tabuleiros vão de 1 a { $last }.

## Causes. Each follows a colon, and has no full stop.

-cells-found = { $count ->
    [0] { $count } casas
    [one] { $count } casa
   *[other] { $count } casas
}
fault-at-line = Linha { $number }: { $cause }.
board-length = um tabuleiro tem 36 caracteres, e este tem { $count }
board-character = o caractere { $number } é “{ $text }”, mas uma casa é “o” (vazia), “x” (canteiro) ou uma letra maiúscula
board-no-red-car = não há carro vermelho (A)
board-misplaced-red-car = o carro vermelho (A) precisa ocupar duas casas, na horizontal, na terceira linha
shape-one-cell = o veículo { $name } ocupa só uma casa
shape-too-long = o veículo { $name } ocupa { $count } casas, mas um carro ocupa 2 e um caminhão, 3
shape-not-straight = o veículo { $name } está torto ou em pedaços
nth-vehicle = nº { $number }
-header-word = { $heading ->
    [column] column
    [row] row
    [length] length
   *[orientation] orientation
}
-table-heading = { $heading ->
    [column] coluna
    [row] linha
    [length] comprimento
   *[orientation] orientação
}
fault-overlap = o veículo { $name } se sobrepõe ao veículo { $other }
fault-off-the-lot = o veículo { $name } não cabe no pátio 6×6
fault-no-red-car = não há carro vermelho: nenhum carro de duas casas está na horizontal na terceira linha
fault-which-red-car = qualquer um dos veículos { $name } pode ser o carro vermelho: marque o certo com A e o outro com outra letra
fault-ambiguous-empty = “o” pode ser um veículo ou casas vazias: dê outra letra a ele ou use uma só marca para as vazias
fault-missing-cell = há uma casa em branco, mas este tabuleiro marca as casas vazias com um número
fault-missing-column = o cabeçalho da tabela não tem “{ -header-word }” ({ -table-heading })
fault-size = este tabuleiro é { $columns }×{ $rows }, e o pátio do Gridlock é 6×6
fault-row-length = esta linha tem { -cells-found }, e uma linha tem 6
fault-cell-count = este tabuleiro tem { -cells-found }, e um tabuleiro 6×6 tem 36
fault-field = o veículo { $name } tem “{ $text }” como { -table-heading }
fault-not-a-board = “{ $text }” não é um tabuleiro que dê para ler. Este é: { $other }
fault-line-too-long = a linha tem mais de { $number } bytes
fault-not-a-cell = “{ $text }” não é uma casa: use uma letra, um número ou um ponto
fault-not-a-vehicle = “{ $text }” não é um veículo no formato do resto da lista
fault-joined-lines = parece que duas linhas foram emendadas aqui
fault-torn = este tabuleiro é cortado na casa { $count } e continua na linha seguinte
fault-exit-out-of-reach = a saída está na casa { $number } do lado dela, e só a terceira ou a quarta podem virar a saída do Gridlock
fault-exit-misses-red = o veículo { $name } não é um carro de duas casas alinhado com a saída
fault-two-exits = este tabuleiro tem uma segunda saída
fault-json = isto não é um JSON válido
fault-binary = isto não é texto, então não contém nenhum tabuleiro

## What was assumed or left out. Each follows a colon too.

note-red-car = o veículo { $name } foi considerado o carro vermelho, por estar na horizontal na terceira linha
note-turned = o tabuleiro foi girado ou espelhado para levar a saída { $direction ->
    [left] da esquerda
    [up] de cima
    [down] de baixo
   *[right] da quarta linha
} para a direita da terceira linha
note-fuel = o combustível foi ignorado
note-columns = a lista não tem cabeçalho e foi lida como { $is-row-first ->
    [yes] linha e depois coluna
   *[no] coluna e depois linha
}, contando a partir de { $number }
note-count = o número de veículos do cabeçalho, { $count }, foi ignorado, pois a grade tem outro
note-ignored = “{ $text }” foi ignorado
fault-doubtful = não está claro qual é o tabuleiro
fault-no-meaning = nenhuma leitura da lista que começa em “{ $text }” dá um tabuleiro válido. Esta funciona: { $other }
note-empty-mark = “{ $text }” foi lido como casa vazia, pois o tabuleiro não tem outra
which-board = Qual é o tabuleiro?
