### Training.

training = Entrenar
training-level = Tu nivel: par { $par }
training-new = Descubre tu nivel
easier = + fácil
harder = + difícil
training-unsolved = Resuelve este primero, o sáltalo.
training-return = De vuelta
training-return-caption = Ya viste este hace unos días. No cuenta para tu nivel.
training-rule = Este modo te propone puzles que deberías resolver sin ayuda unas cuatro de cada cinco veces. Hacer menos jugadas suma; pedir ayuda o saltarlos resta. El tiempo nunca cuenta.
training-chart = Tu nivel pasó de par { $first } el { $date } a par { $last }.
training-setbacks = Para reintentar
training-no-setbacks = Los puzles que saltes o en los que necesites ayuda esperan aquí, y vuelven solos a los pocos días.
training-setback = { $is-helped ->
    [yes] Con ayuda
   *[no] Saltado
}
par-of = Par { $par }
training-how = Cómo se calcula el nivel
training-method = La estimación se ajusta a un estudio público de Yichen Li con 86 jugadores. Solo abarca del par 6 al 15, así que un nivel fuera de ese rango es una extrapolación. No cuentan las repeticiones ni los otros modos.
practice-heading = Práctica
practise = Practicar
practice-title = Lo que más te cuesta
practice-cost = Te ha costado { move-count } en tus últimas { $count } soluciones.
practice-trend = { $trend ->
    [better] Vas mejorando.
    [worse] Últimamente te cuesta más.
   *[same] Sin cambios últimamente.
}
link-no-practice = No existe la práctica «{ $text }».
offer-easier = Esto se está poniendo difícil. El modo Entrenar busca puzles a tu nivel, y Júnior tiene otros más cortos.
win-level = { $contest ->
    [ahead] ¡Subes! Tu nuevo nivel: par { $par }.
    [behind] Tu nuevo nivel: par { $par }.
   *[level] Tu nivel: par { $par }.
}
earlier-daily = No es el de hoy
earlier-daily-caption = Aún cuenta para el día en que lo empezaste.
training-skipped = Saltado. Volverá en unos días, y por ahora los siguientes serán más fáciles.
training-button = Avance
unfinished-yesterday = Termina el de ayer
