### Settings, and the player's progress.

settings = Ajustes
language = Idioma
language-name = Português (Brasil)
language-automatic = O do navegador
language-note = As traduções foram feitas por um modelo de linguagem, e nenhum falante nativo as revisou.
language-failed = Não foi possível baixar esse idioma. Verifique sua conexão.
setting-sound = Som
setting-haptics = Vibração
silent-switch = Sem som? O modo silencioso também cala o jogo.
setting-timer = Mostrar o cronômetro
setting-moves-left = Mostrar jogadas que faltam (conta como ajuda)
progress = Progresso

trouble-not-saving = O progresso não está sendo salvo: o armazenamento deste navegador está bloqueado ou cheio. Você pode continuar jogando e exportar nos Ajustes.
not-saved-yet = Isso ainda não foi salvo e será perdido se você sair agora.
trouble-damaged = Parte do seu jogo salvo estava danificada. O que deu para ler foi recuperado, e o original ficou guardado.
trouble-newer = Seu jogo salvo é de uma versão mais nova do Gridlock, por isso ele fica intacto e esta visita não está sendo salva. Recarregue com internet para atualizar.

storage-week = Este navegador apaga o progresso de um site após sete dias de navegação sem visitá-lo. Instalar o jogo evita isso, e dá para exportar uma cópia nos Ajustes.
frame-forgets = Dentro de outro site, o Safari esquece seu progresso ao fechar.
own-tab = Abrir em aba

offline-ready = Pronto para jogar offline.
offline-not-yet = Ainda não dá para jogar offline. Mantenha a conexão mais um pouco.
offline-impossible = Não dá para jogar offline aqui. É preciso HTTPS, fora de uma janela anônima.

## Erasing

erase-progress = Apagar progresso
erase-title = Apagar tudo?
erase-warning = Suas estrelas, sequências, partidas em andamento, Meus desafios e rascunhos vão sumir deste navegador. Só dá para desfazer até a página fechar, então, na dúvida, exporte antes.
erase = Apagar
erased = Progresso apagado.
restore = Desfazer exclusão
restored = Progresso recuperado.

## Export and import

transfer = Exportar ou importar
transfer-why = O progresso fica só neste navegador. Guarde uma cópia ou leve-o para outro aparelho ou para o app da Tela de Início.
export-file = Exportar arquivo
export-code = Copiar código
file-not-saved = Não dá para salvar um arquivo aqui. Use um código ou um link.
file-shared = { $name } foi compartilhado.
file-downloading = { $name } foi enviado para seus downloads.
import-field = Código para importar
import-file = Importar arquivo
import-code = Importar código
import-only-adds = Importar nunca piora um resultado. Entre duas cópias de uma partida em andamento, fica a mais recente.
-game-count = { $games ->
    [0] { $games } partidas em andamento
    [one] { $games } partida em andamento
   *[other] { $games } partidas em andamento
}
imported = Você importou { $results ->
    [0] { $results } resultados novos ou melhores
    [one] { $results } resultado novo ou melhor
   *[other] { $results } resultados novos ou melhores
}, { $puzzles ->
    [0] { $puzzles } desafios
    [one] { $puzzles } desafio
   *[other] { $puzzles } desafios
} e { -game-count }.
imported-nothing = Importado. Tudo já estava aqui.
import-no-room = Em Meus desafios cabem { $most }, então faltou espaço para mais { $puzzles ->
    [one] { $puzzles } desafio.
   *[other] { $puzzles } desafios.
}
import-left-out = { $games ->
    [one] Ficou
   *[other] Ficaram
} de fora { -game-count }, para manter as que já estão aqui.
imported-deals = { $count ->
    [one] O Treino ganhou { $count } desafio.
   *[other] O Treino ganhou { $count } desafios.
}
imported-drafts = { $count ->
    [one] { $count } rascunho está
   *[other] { $count } rascunhos estão
} em Meus desafios.
import-too-large = Nada foi importado: o conteúdo passa de 4 MB, e nenhuma exportação é tão grande.
import-empty = Nada foi importado: o conteúdo está vazio.
import-not-progress = Nada foi importado: isso não é um arquivo nem um código de progresso do Gridlock.
import-newer = Nada foi importado: o conteúdo vem de uma versão mais nova do Gridlock. Recarregue com internet para atualizar.
import-incomplete = Nada foi importado: o conteúdo está cortado ou embaralhado. Copie tudo de novo.
import-damaged = Nada foi importado: a linha { $number } está danificada.
theme = Aparência
theme-night = Noite
theme-day = Dia
theme-device = Como o aparelho
players = Jogadores
player-add = Adicionar jogador
player-number = Jogador { $number }
player-edit = Alterar: { $name }
player-removed = Removido: { $name }
player-name-taken = Outro jogador já tem esse nome.
players-note = Até oito podem jogar aqui, cada um com suas estrelas, sequência e desafios. Troque no topo do menu.
now-playing = Jogando agora: { $name }
whose-progress = Isto vale só para { $name }.
import-as-new = Importar como novo jogador
erase-type-name = Para confirmar, digite esse nome
erase-class = “{ class }” também é apagada.
imported-notes = Foram importados seus duelos, Arrancadas, pacotes ou turma.
