### Where puzzles come from, and what they are called.

level = Уровень { $level }
campaign = Кампания
campaign-range = Номера уровней кампании — от 1 до { $last }.
campaign-locked = Уровень { $level } откроется, когда ты пройдёшь один из трёх предыдущих.
rank-1 = Ученик
rank-2 = Водитель
rank-3 = Курьер
rank-4 = Таксист
rank-5 = Легенда
boss-caption = Самая трудная пробка из этих десяти.
planters = Клумбы
planters-caption = Их не сдвинуть. Учитывай это.
junior = Детям
junior-range = Номера детских уровней — от 1 до { $last }.
endless = Без конца
endless-range = Номера уровней в режиме «Без конца» — от 1 до { $last }.
bus-jam = Bus Jam
bus-range = Номера уровней Bus Jam — от 1 до { $last }.

quick-play = Быстрая игра
quick-1 = На минутку
quick-2 = Легко
quick-3 = Средне
quick-4 = Трудно
quick-5 = Зверски

puzzle = Задача
custom = Своя
my-puzzles = Мои задачи
board-number = Поле { $number }
board-total = из { $last }

## The Daily

daily = Задача дня
daily-button = Сегодня
tiers = Задачи дня
tier-name = { $tier ->
    [mini] Мини
    [expert] Эксперт
   *[daily] Задача дня
}
tier-solved = { $tier ->
    [mini] Задача «Мини» решена.
    [expert] Задача «Эксперт» решена.
   *[daily] Задача дня решена.
}
friend = Друг
to-beat = { $count } { $count ->
    [one] ход
    [few] хода
   *[many] ходов
}
win-against = { $contest ->
    [ahead] Победа! У друга { move-count }.
    [level] Ничья: у друга тоже { move-count }.
   *[behind] У друга { move-count }.
}
practice = Вне зачёта
practice-caption = Задача дня продлевает серию, только если сыграть её в тот же день.
streak = Серия: { -day-count }. Рекорд: { $best }.
daily-share-title = Gridlock · { tier-name } { $date }
daily-share-result = { $text } { move-count }, { $help ->
    [unaided] без помощи, { $time }
    [earlier] без помощи после попытки с помощью
    [moves-left] с показом остатка ходов
    [solution] с готовым решением
   *[hints] с подсказками
}
daily-share-best = { $text } { move-count } в лучшей попытке

## What Bus Jam's levels introduce

novelty-taps = Посадка
novelty-taps-caption = Нажми на автобус того же цвета, что и первый в очереди.
novelty-stalls = Перроны
novelty-stalls-caption = Автобус ждёт, пока не заполнится. Держи один перрон свободным.
novelty-drags = Перетащи
novelty-drags-caption = Застрявший автобус можно двигать куда угодно, даже вбок.
novelty-line = Смотри вперёд
novelty-line-caption = Нажми на очередь, чтобы увидеть всех, кто ждёт.
novelty-long = Длинные автобусы
novelty-long-caption = Занимают три клетки и везут шестерых.
novelty-planters-caption = Если перед автобусом клумба, его придётся перетащить.
novelty-helpers = Помощники
novelty-helpers-caption = Кран и резерв работают по разу, но звёзд будет не больше двух.
novelty-garages = Гаражи
novelty-garages-caption = Освободи ворота — и выедет следующий автобус.
novelty-shapes = Фигурные парковки
novelty-shapes-caption = По газону можно проехать, но вставать на нём нельзя.
novelty-turned = Наискосок
novelty-turned-caption = Парковка повёрнута. Правила те же.
novelty-four-stalls = Четыре перрона
novelty-four-stalls-caption = Теперь их на один меньше.
novelty-three-stalls = Три перрона
novelty-three-stalls-caption = Каждое нажатие на счету.
