side-streets = Callejones
side-street = Callejón
street-range = Los niveles de Callejones van del 1 al { $last }.
street-ambulance = Ambulancia
street-ice = Hielo fino
street-turntable = Plataforma
street-barrier = Barrera
street-tunnel = Túnel
street-bales = Pacas
street-pairs = Encrucijada
street-done = Callejón superado: { $name }
next-street = Siguiente callejón: { $name }

two-rules = Dos reglas
rule-line = { $rule ->
    [ambulance] También tiene que salir, por su propia puerta.
    [ice] Crúzalo, pero no pares encima.
    [turntable] Sube un coche y gira la manivela.
    [barrier] Se levanta mientras un vehículo pisa la placa.
    [tunnel] Entra por un extremo y sal por el otro.
   *[bales] Empújalas con cualquier vehículo. No se puede tirar de ellas.
}
rule-help = { $rule ->
    [ambulance] Ella y el coche rojo se van al soltarlos en su salida, en cualquier orden.
    [ice] Un vehículo que sueltas sobre el hielo resbala hasta suelo firme.
    [turntable] Un cuarto de vuelta en sentido horario es una jugada. No gira vacía, ni con un vehículo a medio subir. La tecla T también la gira.
    [barrier] Nunca se cierra sobre un vehículo que esté debajo.
    [tunnel] Un vehículo puede quedarse a medio pasar. Mantén el dedo en el borde de la pantalla y el túnel lo hará avanzar.
   *[bales] Una paca necesita una casilla libre y no puede empujar otra. Si un empujón impide ganar, el juego te avisa.
}
dead-end-title = Sin salida
dead-end = Desde aquí ya no se puede ganar.
go-back = Volver

ambulance-name = { $form ->
    [gender] f
   *[plain] ambulancia
}
ambulance-gate = la puerta de la ambulancia
has-left = { CAPITAL(-the-vehicle) } ya salió.
thin-ice = hielo fino
the-turntable = la plataforma
turntable-handle = Manivela de la plataforma
turn-it = Girar la plataforma
turntable-covers = La plataforma va de la { $place } a la { $other }.
turntable-empty = La plataforma no gira vacía.
turntable-jammed = { CAPITAL(-the-vehicle) } está a medio subir y atasca la plataforma.
the-plate = la placa
the-barrier = { $is-clear ->
    [yes] la barrera abierta
   *[no] la barrera cerrada
}
tunnel-joins = Un túnel une la { $place } con la { $other }.
span-astride = { $place }, y por el túnel hasta la { $other }
a-bale = una paca
toy-at = { CAPITAL($name) }: { $place }.
blocked-by-toy = { CAPITAL(-the-vehicle) } topa con { $name }.

deed-name = { $kind ->
    [leave] salir por su puerta
    [cross] cruzar el hielo
    [board] subir a la plataforma
    [clear] despejar la plataforma
    [turn] girar en la plataforma
    [hold] pisar la placa
    [pass] pasar la barrera
    [tunnel] entrar en el túnel
   *[push] empujar una paca
}
goal-of-deed = { $is-forced ->
    [yes] { CAPITAL(-the-vehicle) } tiene que { $deed }.
   *[no] Un buen plan para { -the-vehicle } es { $deed }.
}
goal-of-deed-name = { CAPITAL($vehicle) }: { $deed }
for-deed = Es para { $deed }.
hint-turn = girar
