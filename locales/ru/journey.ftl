### The places that the levels lead through, and the cars that stars open.

chapter = Глава { $number }
place-name = { $number ->
    [2] Каток на пруду
    [3] Мыс с маяком
    [4] Костёр на поляне
    [5] Оазис
    [6] Ферма у мельницы
    [7] Вертолётная площадка
    [8] Рынок фонариков
    [9] Пирс с каруселью
    [10] Лунное озеро
    [11] Последний мотель
    [12] Зелёный лабиринт
    [13] Стадион в огнях
    [14] Посёлок иглу
    [15] Бухта крушений
    [16] Каменный круг
    [17] Кратер НЛО
    [18] Луг воздушных шаров
    [19] Стеклянный купол
    [20] Вершина
   *[1] Площадь с фонтаном
}
journey-standing = Решено { $count } из { $total } · { -star-count }
next-stop = Следующая остановка
win-boss = Босс побеждён
win-rank = Этап «{ $name }» пройден
next-rank = Твоё новое звание: { $name }
journey-end = Конец пути! Собрано звёзд: { $count } из { $total }

garage = Гараж
new-hero = Новинка в гараже
garage-stars = У тебя { -star-count } во всех режимах вместе.
garage-next = Ещё { -star-count } — и откроется новая машина.
garage-full = Все машины твои.
hero-name = { $hero ->
    [ladybird] Божья коровка
    [squad] Патрульная
    [rally] Раллийная
    [fire] Пожарная
    [hot-rod] Хот-род
    [racer] Болид
    [rocket] Ракета
   *[coupe] Купе
}
garage-locked = { $name }: ещё { -star-count } в любом режиме — и машина твоя.
cars = Гараж
journey-stretch = { $first }–{ $last }: { $text }
