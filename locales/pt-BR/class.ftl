hand-in = Entregar
hand-in-note = Isto cria um link para enviar ao professor, com seu nome e sua primeira solução de cada desafio. Você pode entregar de novo depois.
hand-in-no-name = Digite seu nome para o professor saber de quem é o trabalho.
hand-in-shortened = As soluções mais longas vão como totais, sem as jogadas.
class = Minha turma
class-note = O que os alunos entregam, em uma tabela
class-how = Crie um pacote e passe à turma o link ou o código QR. Cada aluno joga, escolhe “Entregar” na lista e envia um link. Adicione esses links a Minha turma para ver como todos foram. Nada sai de um aparelho sem que alguém envie.
class-add = Adicionar links
class-field = Cole os links dos alunos, com ou sem as mensagens em volta
class-no-links = Não há aqui nenhum link criado com “Entregar”.
class-read = Links lidos: { $count }.
class-damaged = Cortados ou danificados, e deixados de fora: { $count }.
class-count = Alunos: { $count }
class-solved = Resolvidos
class-replayed = Jogadas conferidas
seconds = Segundos
save-csv = CSV
class-watch = Ver de novo
class-work =
    { $is-done ->
        [yes] Resolvido.
       *[no] Não resolvido.
    } Jogadas no total: { $moves }. Tempo: { $time }. { $text }.
class-key = Cada célula traz todas as jogadas feitas e o tempo. A lâmpada indica ajuda e o X, não resolvido. As jogadas são conferidas ao serem repetidas; o tempo e a ajuda são os que cada aluno enviou.
class-unproved = Um * marca uma solução que veio sem as jogadas, como uma muito longa ou feita fora do pacote.
class-hardest = O mais difícil
hand-in-paste = Agora cole-o em uma mensagem para o professor.
class-challenges = Deixados de fora, pois vieram de { share } e não de { hand-in }: { $text }.
class-choose = Escolha uma célula para ver a solução.
