### The places that the levels lead through, and the cars that stars open.

chapter = Capítulo { $number }
place-name = { $number ->
    [2] Lago dos Patinadores
    [3] Ponta do Farol
    [4] Clareira da Fogueira
    [5] O Oásis
    [6] Fazenda do Moinho
    [7] Alto do Heliponto
    [8] Feira das Lanternas
    [9] Píer do Carrossel
    [10] Lagoa da Lua
    [11] A Última Pousada
    [12] O Labirinto Verde
    [13] Arena dos Holofotes
    [14] Vila dos Iglus
    [15] Enseada do Naufrágio
    [16] Círculo de Pedras
    [17] Cratera do Óvni
    [18] Campo dos Balões
    [19] A Cúpula de Vidro
    [20] O Pico
   *[1] Praça do Chafariz
}
journey-standing = { $count }/{ $total } resolvidas · { -star-count }
next-stop = Próxima parada
win-boss = Chefão vencido
win-rank = Etapa { $name } concluída
next-rank = Seu novo título: { $name }
journey-end = Fim da estrada, com { $count } de { $total } estrelas

garage = Garagem
new-hero = Novidade na sua garagem
garage-stars = Você tem { -star-count }, somando todos os modos.
garage-next = { $stars ->
    [one] Falta { $stars } para liberar o próximo carro.
   *[other] Faltam { $stars } para liberar o próximo carro.
}
garage-full = Todos os carros são seus.
hero-name = { $hero ->
    [ladybird] Joaninha
    [squad] Viatura
    [rally] Carro de rali
    [fire] Bombeiro
    [hot-rod] Hot rod
    [racer] Bólido
    [rocket] Foguete
   *[coupe] Cupê
}
garage-locked = { $name }: para liberar, ganhe mais { -star-count } em qualquer modo.
cars = Carros
journey-stretch = { $first }–{ $last }: { $text }
