### Russian. Model-translated, and unchecked by native speakers.
###
### Glossary: puzzle задача, board поле, lot парковка, exit выезд, row ряд, column столбец,
### par минимум, target and goal цель, planter клумба, streak серия, Daily задача дня,
### stall перрон, spare резерв, line очередь. The player is «ты», and never has a gender.
###
### A vehicle's name has the forms "genitive", "dative", "accusative" and "gender" (m, f or n).
### Its form "to-which" is the relative pronoun, «которому» or «которой».
### A slide and a goal's name have "inline", which drops the capital.

gridlock = Gridlock
page-title = { $title } · { $subtitle } · { gridlock }
screen-name = { $title } · { $subtitle }

## Figures

amount = { $count }
unknown = –
count-of-total = { $count } из { $total }
move-count = { $moves } { $moves ->
    [one] ход
    [few] хода
   *[many] ходов
}
-star-count = { $stars } { $stars ->
    [one] звезда
    [few] звезды
   *[many] звёзд
}
-vehicle-count = { $vehicles } { $vehicles ->
    [one] машина
    [few] машины
   *[many] машин
}
-day-count = { $days } { $days ->
    [one] день
    [few] дня
   *[many] дней
}

## Vehicles and places

-gender = { $body ->
    [truck] m
    [tanker] m
    [flatbed] f
    [van] m
    [hatchback] m
    [taxi] n
    [pickup] m
    [convertible] m
   *[car] f
}
-hard-ending = { KEY(-gender) ->
    [f] { $form ->
        [genitive] ой
        [dative] ой
        [accusative] ую
       *[nominative] ая
    }
    [n] { $form ->
        [genitive] ого
        [dative] ому
       *[nominative] ое
    }
   *[m] { $form ->
        [genitive] ого
        [dative] ому
       *[nominative] ый
    }
}
-stressed-ending = { KEY(-gender) ->
    [m] { $form ->
        [genitive] ого
        [dative] ому
       *[nominative] ой
    }
   *[other] { -hard-ending }
}
-soft-ending = { KEY(-gender) ->
    [f] { $form ->
        [genitive] ей
        [dative] ей
        [accusative] юю
       *[nominative] яя
    }
    [n] { $form ->
        [genitive] его
        [dative] ему
       *[nominative] ее
    }
   *[m] { $form ->
        [genitive] его
        [dative] ему
       *[nominative] ий
    }
}
-paint-name = { $paint ->
    [orange] оранжев{ -hard-ending }
    [yellow] жёлт{ -hard-ending }
    [green] зелён{ -hard-ending }
    [teal] бирюзов{ -hard-ending }
    [blue] голуб{ -stressed-ending }
    [indigo] син{ -soft-ending }
    [violet] фиолетов{ -hard-ending }
    [pink] розов{ -hard-ending }
    [white] бел{ -hard-ending }
    [brown] коричнев{ -hard-ending }
    [lime] салатов{ -hard-ending }
    [grey] сер{ -hard-ending }
   *[red] красн{ -hard-ending }
}
-masculine-noun = { $form ->
    [genitive] а
    [dative] у
   *[nominative] { "" }
}
-feminine-noun = { $form ->
    [genitive] ы
    [dative] е
    [accusative] у
   *[nominative] а
}
-to-which = { KEY(-gender) ->
    [f] которой
   *[other] которому
}
vehicle-name = { $form ->
    [gender] { -gender }
    [to-which] { -to-which }
   *[other] { -paint-name } { -body-noun }
}
-body-noun = { $body ->
    [truck] грузовик{ -masculine-noun }
    [tanker] бензовоз{ -masculine-noun }
    [flatbed] платформ{ -feminine-noun }
    [van] фургон{ -masculine-noun }
    [hatchback] хэтчбек{ -masculine-noun }
    [taxi] такси
    [pickup] пикап{ -masculine-noun }
    [convertible] кабриолет{ -masculine-noun }
   *[car] машин{ -feminine-noun }
}
-subject = { $form ->
    [inline] { $vehicle }
   *[other] { CAPITAL($vehicle) }
}
direction-name = { $direction ->
    [left] влево
    [right] вправо
    [up] вверх
   *[down] вниз
}
square = ряд { $row }, столбец { $column }
span-across = ряд { $row }, столбцы с { $first } по { $last }
span-down = столбец { $column }, ряды с { $first } по { $last }
# A vehicle's name comes first in its label, before a comma.
vehicle-at = { CAPITAL($vehicle) }, { $place }
slide = { -subject } { direction-name } на { $cells }
lot-empty = Пустая парковка
lot-summary = Парковка: 6 рядов и 6 столбцов, выезд справа в ряду 3.
lot-planter = Клумба: { $place }.

## The page around every screen

menu = Меню
levels = Уровни
back = Назад
back-to-game = Вернуться в игру
back-to-editor = Вернуться в редактор
help = Справка
help-label = Справка: как играть
boss = Босс
close = Закрыть
cancel = Отмена
dismiss = Скрыть
share = Отправить
keep = Сохранить
skip = Пропуск
play = Играть
playback = Пуск
pause = Пауза
undo = Отменить
redo = Вернуть
earlier = Назад
later = Дальше
go-to = Перейти…
moves = Ходы
par = Минимум
stage-label = Игровое поле
stage-help = Здесь работают Tab и стрелки. Нажми вопросительный знак, чтобы узнать все клавиши.
selected-vehicle = Выбранная машина
slide-button = Сдвинуть { direction-name }
sound-on = Звук включён.
sound-off = Звук выключен.
copied = Скопировано в буфер обмена.
copy-title = Скопируй это
copy-by-hand = Здесь у игры нет доступа к буферу обмена. Выдели этот текст и скопируй его.

## Help that every screen has

help-title = Как играть
help-done = Понятно
keyboard = Клавиатура
keys-choose = <kbd>Tab</kbd>
keys-shift-arrow = <kbd>Shift</kbd> и стрелка
keys-arrows = Стрелки
key-enter = Enter
key-delete = Delete

## Links

bad-link-title = Эта ссылка никуда не ведёт
play-on = Играть дальше
play-another = Другая задача
edit-it = Изменить
link-bad-board = Поле из этой ссылки не читается: { $cause }.
link-no-level = Уровня «{ $text }» нет. { $cause }
link-no-daily = Задачи дня на «{ $text }» нет. Нужна настоящая дата от 2000-01-01 до 2999-12-31, записанная именно так.
link-no-tier = Задачи дня «{ $text }» нет. Кроме основной, бывают только «mini» и «expert».
link-no-quick = Быстрой игры «{ $text }» нет. Нужны сложность от 1 до 5, дефис и число для генератора.
link-no-pick = У этого уровня нет варианта «{ $text }». Их номера — от 0 до { $last }.
link-no-maze = Лабиринта «{ $text }» нет. Генератору нужно целое число не длиннее 19 цифр.
lot-help = На парковке E читает путь к выезду, а цифры от 1 до 6 — ряд.
