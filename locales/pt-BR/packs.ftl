### Sets of puzzles: packs, and cards on paper.

pack = Pacote
pack-place = { $title } · { $number } de { $last }
pack-progress = { $is-done ->
    [yes] Concluído: você resolveu todos.
   *[no] Resolvidos: { $count } de { $total }.
}
pack-too-long = Em um link ou conjunto de cartas cabem até { $most } desafios. Escolha menos ou salve em um arquivo.
link-bad-pack = Não foi possível ler o tabuleiro { $number } deste pacote. O link pode ter sido cortado.
link-long-pack = No link de um pacote cabem até { $most } tabuleiros, e este tem mais.
choose-done = Pronto
chosen-count = Escolhidos: { $count }
save-file = Salvar
share-link = Link

print = Imprimir
print-subtitle = Cartas
print-cards = Imprimir cartas
print-note = Um desafio, um capítulo ou um conjunto novo, no papel
print-fresh = Conjunto novo: { $name }
print-making = Montando as cartas…
card-count = { $count ->
    [0] { $count } cartas
    [one] { $count } carta
   *[other] { $count } cartas
}
print-summary = { card-count }, seis por folha A4 ou Carta.
print-left-out = De fora, por não servir para o jogo de mesa: { $count }.
print-help = O código de cada carta abre o desafio no jogo. O jogo de mesa não tem canteiros e traz doze carros, contando o vermelho, e quatro caminhões.
print-code = Um QR code que abre este desafio
print-rule = Deslize os veículos para a frente ou para trás até o carro escuro, A, poder sair. O mínimo é o menor número de jogadas.
answer-key = Gabarito
answer-key-note = B↓2 significa: deslize B duas casas para baixo.
tabletop-only = Só para o jogo de mesa
link-no-print = Não há nada chamado “{ $text }” para imprimir. Indique fases da Campanha de 1 a { $last }, como 1-12.
link-cut = Este link está cortado ou danificado. Peça-o de novo.
link-newer = Um link é de uma versão mais nova do jogo. Recarregue com conexão para atualizar.
make-pack = Criar um pacote
make-pack-note = Desafios em um link, para uma turma ou um amigo
pack-title = Título
pack-full = Em um pacote cabem até { $most } desafios.
add = Adicionar
add-puzzles = Adicionar desafios
choose-range = Todos de { $first } a { $last }
move-up = Subir
by-par = Por mínimo
fresh-count = Quantos:
fresh-easiest = Mínimo do primeiro:
fresh-hardest = Mínimo do último:
fresh-note = O mínimo é o menor número de jogadas que resolve um desafio. Ele sobe aos poucos do primeiro ao último.
fresh-ran-out = Não há mais desafios com esse mínimo.
qr-code = Código QR
wall-note = Escaneie para jogar. Para enviar seu trabalho: { levels } › { hand-in }
wall-too-long = Este pacote não cabe em um código QR. Escolha menos desafios ou envie o link.
pack-empty = Adicione alguns desafios. Depois envie todos em um link, mostre o código QR ou imprima.
