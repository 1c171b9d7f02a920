### Training.

training = Entrenamiento
training-level = Tu nivel es par { $par }
training-new = Descubre tu nivel
easier = Más fácil
harder = Más duro
training-return = De vuelta
training-return-caption = Ya viste este hace unos días. No cuenta para tu nivel.
training-rule = Entrenamiento te propone puzles que deberías resolver sin ayuda unas cuatro de cada cinco veces. Hacer menos jugadas suma; pedir ayuda o saltarlos resta. El tiempo nunca cuenta.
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
offer-easier = Esto se está poniendo difícil. Entrenamiento busca puzles a tu nivel, y Júnior tiene otros más cortos.
win-level = { $contest ->
    [ahead] ¡Subes! Ahora tu nivel es par { $par }.
    [behind] Ahora tu nivel es par { $par }.
   *[level] Tu nivel es par { $par }.
}
