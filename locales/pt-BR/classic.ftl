### The classic game.

making = Montando este desafio…
loading = Carregando…
not-loaded = Não carregou
part-failed = Não foi possível baixar uma parte do jogo. Verifique sua conexão.
bank-failed = Não foi possível baixar os desafios Expert. Verifique sua conexão.
said-making = Montando este desafio.
read-the-lot = Ler o pátio
read-reach = Ler quanto pode andar
read-exit = Ler o caminho até a saída
read-row = Ler a linha { $row }
read-column = Ler a coluna { $column }
said-row = Linha { $row }, da esquerda:
said-column = Coluna { $column }, de cima:
said-way-out = Do carro vermelho até a saída:
said-item = { CAPITAL($name) }.
said-empty = Vazias: { $cells }.
said-room = { CAPITAL(direction-name) }, casas livres: { $cells }.
the-exit = a saída
the-kerb = o meio-fio
a-planter = um canteiro
classic-key-lines = Para leitor de tela: essa linha ou, com Shift, essa coluna
classic-key-ways = Para leitor de tela: o caminho até a saída; quanto o veículo pode andar
first-caption = Deslize os carros e caminhões até o carro vermelho poder sair.
said-slid = { $slide }, agora na { $place }.
only-moves = { $axis ->
    [across] { CAPITAL(-vehicle) } só anda para a esquerda e para a direita.
   *[down] { CAPITAL(-vehicle) } só anda para cima e para baixo.
}
blocked-by-vehicle = { CAPITAL(-vehicle) } está bloquead{ -vehicle-o } pel{ -other }, na { $place }.
blocked-by-planter = Um canteiro bloqueia { -vehicle }.
blocked-by-kerb = O meio-fio bloqueia { -vehicle }.
no-way-out = Sem saída
unsolvable-caption = Este tabuleiro não tem solução.
unsolvable = Este tabuleiro não tem solução: nenhuma sequência de jogadas leva o carro vermelho à saída.
already-solved-title = Já resolvido
already-solved = Este tabuleiro começa com o carro vermelho na saída, então o mínimo é 0.
classic-debug = { $positions ->
    [one] { $positions } posição
    [many] { $positions } de posições
   *[other] { $positions } posições
} · { -vehicle-count } · { $planters ->
    [0] { $planters } canteiros
    [one] { $planters } canteiro
   *[other] { $planters } canteiros
} · faltando { $text }

this-puzzle = Este desafio

## Help

classic-help-picture = Um caminhão no caminho do carro vermelho desliza para baixo. Depois o carro vermelho segue para a direita até a saída.
classic-help-drag = <b>Arraste</b> os carros e caminhões para a frente ou para trás.
classic-help-tap = Ou <b>toque</b> em um deles e depois no ponto da faixa para onde ele deve ir.
classic-help-exit = Leve o <b>carro vermelho</b> até a saída.
classic-help-par = Deslizar qualquer distância conta uma jogada. O <b>mínimo</b> é o menor número possível de jogadas: iguale-o para ganhar três estrelas. Desfazer não custa nada. Estrelas ganhas com dicas ficam vazadas.
classic-help-techniques = Seis técnicas, cada uma com sua lição
classic-key-choose = escolher um veículo
classic-key-choose-too = também escolhem
classic-key-slide = deslizá-lo
classic-key-history = desfazer, refazer, reiniciar
classic-key-hint = dica: o objetivo, como chegar lá e a jogada
classic-key-levels = próxima fase, todas as fases
classic-key-mute = silenciar, ajuda
