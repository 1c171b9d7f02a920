### Bus Jam.

-livery-ending = { $form ->
    [genitive] ого
    [dative] ому
   *[nominative] ый
}
-livery-colour = { $livery ->
    [blue] голуб{ $form ->
        [genitive] ого
        [dative] ому
       *[nominative] ой
    }
    [yellow] жёлт{ -livery-ending }
    [green] зелён{ -livery-ending }
    [violet] фиолетов{ -livery-ending }
    [orange] оранжев{ -livery-ending }
    [white] бел{ -livery-ending }
   *[red] красн{ -livery-ending }
}
livery-name = { $livery ->
    [blue] Голубой квадрат
    [yellow] Жёлтый треугольник
    [green] Зелёный крест
    [violet] Фиолетовая звезда
    [orange] Оранжевое сердце
    [white] Белая луна
   *[red] Красный круг
}
-livery-symbol = { $livery ->
    [blue] с квадратом
    [yellow] с треугольником
    [green] с крестом
    [violet] со звездой
    [orange] с сердцем
    [white] с луной
   *[red] с кругом
}
bus-name = { -livery-colour } автобус{ -masculine-noun }
seat-count = { $seats } { $seats ->
    [one] место
    [few] места
   *[many] мест
}
bus-label = { CAPITAL(bus-name) } { -livery-symbol }, { seat-count }, смотрит { direction-name }, { $is-clear ->
    [yes] путь свободен
   *[no] путь закрыт
}, { $place }
bus-lot = Парковка: { $rows } { $rows ->
    [one] ряд
    [few] ряда
   *[many] рядов
} и { $columns } { $columns ->
    [one] столбец
    [few] столбца
   *[many] столбцов
}.
line-next = На очереди: { livery-name }, { -passenger-count }.
line-empty = В очереди никого.
-passenger-count = { $count } { $count ->
    [one] пассажир
    [few] пассажира
   *[many] пассажиров
}
stalls-free = { $stalls ->
    [one] Свободен { $stalls } перрон.
    [few] Свободны { $stalls } перрона.
   *[many] Свободно { $stalls } перронов.
}
line-inspect = Посмотреть очередь и гаражи
line-more = +{ $count }
bus-debug = сложность { $text } · заполнено { $percent } % · заперто { $count }
decimal = { $units },{ $tenths }

crane = Кран
crane-armed = Выбери любой автобус: кран перенесёт его к перрону. Звёзд будет не больше двух.
crane-put-away = Кран убран.
spare = Резерв
spare-stall = Резервный перрон
crane-new = Раз за уровень переносит любой автобус к перрону. Звёзд будет не больше двух.
spare-new = Мало перронов? Нажми на резервный, чтобы открыть. Звёзд будет не больше двух.
last-stall = Последний перрон
helper-used = С помощником
helper-used-caption = Не больше двух звёзд. «Отменить» вернёт помощника.
send-off = Отправить или поставить
show-line = Показать всю очередь

## What a screen reader hears

bus-moved = { CAPITAL($bus) } передвинут: { $place }.
bus-took-stall = { CAPITAL($bus) } занял перрон.
bus-left = { CAPITAL($bus) } заполнился и уехал.
bus-released = { CAPITAL($bus) } выехал из гаража.
spare-opened = Резервный перрон открыт.
blocked-by-garage = { CAPITAL(FORM($vehicle, "dative")) } мешает гараж.
carry-can-stop = { CAPITAL($place) }. Нажми Enter, чтобы поставить.
carry-cannot-stop = { CAPITAL($place) }. Здесь вставать нельзя.
carry-blocked = Путь закрыт.

## Hints

hint-tap = Нажми на { FORM($bus, "accusative") }.
hint-drag = Перетащи { FORM($bus, "accusative") } по стрелке.
hint-tap-in-full = Нажми на { FORM($bus, "accusative") } ({ $place }).
hint-drag-in-full = Перетащи { FORM($bus, "accusative") } ({ $place }): { $way }.
hint-next = На очереди { -livery-colour } цвет.
hint-boards = { $count ->
    [one] Сядет { $count } пассажир.
    [few] Сядут { $count } пассажира.
   *[many] Сядут { $count } пассажиров.
}
hint-frees = Это освободит { FORM($bus, "accusative") }.
hint-clears = Так ему откроется путь.
hint-releases = Так из гаража выедет автобус.
hint-makes-room = Это освободит место для будущего хода.
hint-waits = Он подождёт у перрона.
rewind-title = Вернёмся немного назад?
rewind-doomed = Без помощника здесь не выиграть.
rewind-lost = Отсюда уже не выиграть.
rewind-not-found = Отсюда путь к победе не найден.
rewind-distance = Последняя заведомо выигрышная позиция была { move-count } назад.
rewind = Отмотать
stay = Остаться

## Dialogs

lost-title = Перроны заняты
lost-caption = { $has-spare ->
    [yes] Отмени ход или открой резервный перрон.
   *[no] Отмени ход или начни заново.
}
lost = На очереди { -livery-colour } цвет, но у всех перронов стоят автобусы других цветов.
lost-spare = Можно открыть резервный перрон, но звёзд будет не больше двух.
queue-title = Вся очередь
queue-label = Перроны, гаражи и пассажиры
queue-stalls = Занято перронов: { $count } из { $total }
queue-garage = Гараж: { $place }, выезд { direction-name }
queue-passengers = { -passenger-count }, от начала очереди
queue-empty = Пусто

## Help

bus-help = Рассади всех пассажиров. Они садятся по очереди, каждый — в автобус своего цвета.
bus-help-tap = <b>Нажми на автобус</b>, перед которым свободно, и он займёт перрон.
bus-help-drag = <b>Перетащи автобус</b> по пустым клеткам в любую сторону, чтобы освободить его.
bus-help-full = <b>Полный автобус</b> уезжает. Не хватит перронов — игра проиграна.
bus-help-line = <b>Нажми на очередь</b>, чтобы увидеть её целиком и заглянуть в гаражи.
bus-help-target = Уложись в <b>цель</b> и получи три звезды. Кран и резерв работают по разу, и с ними звёзд не больше двух.
bus-key-choose = выбрать автобус
bus-key-drag = перетащить его
bus-key-send = поставить или отправить
bus-key-helpers = кран, резерв, очередь
