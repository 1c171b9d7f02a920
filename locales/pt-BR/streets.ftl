side-streets = Travessas
side-street = Travessa
street-range = As fases das Travessas vão de 1 a { $last }.
street-ambulance = Ambulância
street-ice = Gelo fino
street-turntable = Giradouro
street-barrier = Cancela
street-tunnel = Túnel
street-bales = Fardos
street-pairs = Encruzilhada
street-done = Travessa concluída: { $name }
next-street = Próxima travessa: { $name }

two-rules = Duas regras
rule-line = { $rule ->
    [ambulance] Ela também precisa sair, pelo próprio portão.
    [ice] Atravesse, mas nunca pare em cima.
    [turntable] Suba um carro e gire a manivela.
    [barrier] Ela sobe enquanto um veículo está na placa.
    [tunnel] Entre por uma ponta e saia pela outra.
   *[bales] Empurre com qualquer veículo. Não dá para puxar.
}
rule-help = { $rule ->
    [ambulance] Ela e o carro vermelho vão embora quando você os solta na saída, em qualquer ordem.
    [ice] Um veículo solto sobre o gelo desliza até o chão firme.
    [turntable] Um quarto de volta no sentido horário é uma jogada. Ele não gira vazio, nem com um veículo só em parte sobre ele. A tecla T também o gira.
    [barrier] Ela nunca fecha sobre um veículo que esteja embaixo.
    [tunnel] Um veículo pode parar no meio da passagem. Segure o dedo na borda da tela e o túnel o puxa.
   *[bales] Um fardo precisa de uma casa livre e não empurra outro. Se um empurrão impedir a vitória, o jogo avisa.
}
dead-end-title = Sem saída
dead-end = Daqui não dá mais para vencer.
go-back = Voltar

ambulance-name = { $form ->
    [gender] f
    [def] a ambulância
   *[bare] ambulância
}
ambulance-gate = o portão da ambulância
has-left = { CAPITAL(-vehicle) } já saiu.
thin-ice = gelo fino
the-turntable = o giradouro
turntable-handle = Manivela do giradouro
turn-it = Rodar o giradouro
turntable-covers = O giradouro vai da { $place } até a { $other }.
turntable-empty = O giradouro não gira vazio.
turntable-jammed = { CAPITAL(-vehicle) } está só em parte no giradouro e o trava.
the-plate = a placa
the-barrier = { $is-clear ->
    [yes] a cancela aberta
   *[no] a cancela fechada
}
tunnel-joins = Um túnel liga a { $place } à { $other }.
span-astride = { $place }, e pelo túnel até a { $other }
a-bale = um fardo
toy-at = { CAPITAL($name) }: { $place }.
blocked-by-toy = { CAPITAL($name) } bloqueia { -vehicle }.

deed-name = { $kind ->
    [leave] sair pelo portão
    [cross] cruzar o gelo
    [board] subir no giradouro
    [clear] liberar o giradouro
    [turn] girar no giradouro
    [hold] segurar a placa
    [pass] passar a cancela
    [tunnel] entrar no túnel
   *[push] empurrar um fardo
}
goal-of-deed = { $is-forced ->
    [yes] { CAPITAL(-vehicle) } precisa { $deed }.
   *[no] Um bom plano é fazer { -vehicle } { $deed }.
}
goal-of-deed-name = { CAPITAL($vehicle) }: { $deed }
for-deed = É para { $deed }.
hint-turn = girar
