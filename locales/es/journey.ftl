### The places that the levels lead through, and the cars that stars open.

chapter = Capítulo { $number }
place-name = { $number ->
    [2] Laguna de Patinaje
    [3] Punta del Faro
    [4] Claro de la Fogata
    [5] El Oasis
    [6] Granja del Molino
    [7] Altos del Helipuerto
    [8] Mercado de los Faroles
    [9] Muelle del Carrusel
    [10] Lago de la Luna
    [11] El Último Hostal
    [12] El Laberinto de Setos
    [13] Estadio de las Luces
    [14] Campamento Iglú
    [15] Bahía del Naufragio
    [16] Círculo de Piedras
    [17] Cráter del Ovni
    [18] Prado de los Globos
    [19] La Cúpula de Cristal
    [20] La Cumbre
   *[1] Plaza de la Fuente
}
journey-standing = Resueltos: { $count } de { $total } · { -star-count }
next-stop = Próxima parada
win-boss = Jefe vencido
win-rank = Rango { $name } superado
next-rank = Tu nuevo rango: { $name }
journey-end = Fin del camino, con { $count } de { $total } estrellas

garage = Garaje
new-hero = Nuevo en tu garaje
garage-stars = Tienes { -star-count } entre todos los modos.
garage-next = { $stars ->
    [one] Te falta { $stars } para el siguiente coche.
   *[other] Te faltan { $stars } para el siguiente coche.
}
garage-full = Todos los coches son tuyos.
hero-name = { $hero ->
    [ladybird] Lunares
    [squad] Patrulla
    [rally] Rally
    [fire] Bomberos
    [hot-rod] Hot rod
    [racer] Bólido
    [rocket] Cohete
   *[coupe] Cupé
}
garage-locked = { $name }: para abrirlo, consigue { -star-count } más en cualquier modo.
cars = Coches
journey-stretch = { $first }–{ $last }: { $text }
