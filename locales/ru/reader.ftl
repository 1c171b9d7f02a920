### Opening boards from a paste or a file.

open-a-puzzle = Открыть задачу
open-field = Ссылка, поле или целый сборник
open-formats = По одному полю в строке, сетки из шести рядов, списки или таблицы машин либо JSON. До 50 000 полей или 4 МБ.
open-last = К последнему сборнику
open-file = Выбрать файл
open = Открыть
reading = Читаем…
read-progress = Это сохранённый прогресс. Импортируй его в настройках.
read-too-large = Здесь больше 4 МБ — столько открыть нельзя. Раздели на части.
read-too-many = Здесь больше 50 000 полей — столько открыть нельзя. Раздели на части.
read-nothing = Здесь нет ни одного поля.
read-only-faults = Не удалось прочитать ни одного поля. { $text }

read-notes-title = Как это прочитано

collection = Сборник
-board-count = { $count } { $count ->
    [one] поле
    [few] поля
   *[many] полей
}
collection-summary = { -board-count }.
collection-summary-faults = { -board-count }, и ещё { $total } прочитать не удалось.
collection-go-to = Перейти к полю с номером
collection-range = Номера полей — от 1 до { $last }.

## Causes. Each follows a colon, and has no full stop.

fault-at-line = Строка { $number }: { $cause }.
board-length = в записи поля должно быть 36 символов, а здесь { $count }
board-character = символ { $number } — «{ $text }», а клетка обозначается как o (пусто), x (клумба) или заглавной латинской буквой
board-no-red-car = нет красной машины (A)
board-misplaced-red-car = красная машина (A) должна занимать две клетки и стоять вдоль третьего ряда
shape-one-cell = машина { $name } занимает всего одну клетку
shape-too-long = машина { $name } занимает { $count } { $count ->
    [one] клетку
    [few] клетки
   *[many] клеток
}, а длина легковой — 2, грузовика — 3
shape-not-straight = машина { $name } изогнута или разорвана на части
nth-vehicle = № { $number }
-header-word = { $heading ->
    [column] column
    [row] row
    [length] length
   *[orientation] orientation
}
-table-heading = { $heading ->
    [column] столбец
    [row] ряд
    [length] длина
   *[orientation] ориентация
}
fault-overlap = машина { $name } наезжает на машину { $other }
fault-off-the-lot = машина { $name } не помещается на парковке 6×6
fault-no-red-car = нет красной машины: вдоль третьего ряда не стоит ни одна машина длиной в две клетки
fault-which-red-car = машины { $name } одинаково подходят на роль красной: обозначь нужную буквой A, а другую — иначе
fault-ambiguous-empty = «o» может означать и машину, и пустые клетки: дай машине другую букву или отмечай пустые клетки одним знаком
fault-missing-cell = одна клетка не заполнена, хотя пустые клетки на этом поле отмечены числом
fault-missing-column = в заголовке таблицы нет графы «{ -header-word }» ({ -table-heading })
fault-size = размер этого поля — { $columns }×{ $rows }, а парковки в Gridlock — 6×6
fault-row-length = в этом ряду { $count } { $count ->
    [one] клетка
    [few] клетки
   *[many] клеток
}, а должно быть 6
fault-cell-count = на этом поле { $count } { $count ->
    [one] клетка
    [few] клетки
   *[many] клеток
}, а на поле 6×6 их 36
fault-field = у машины { $name } в графе «{ -table-heading }» стоит «{ $text }»
fault-not-a-board = «{ $text }» не читается как поле. Вот пример поля: { $other }
fault-line-too-long = строка длиннее { $number } { $number ->
    [one] байта
    [few] байт
   *[many] байт
}
fault-not-a-cell = «{ $text }» — не клетка: нужна буква, число или точка
fault-not-a-vehicle = «{ $text }» не похоже на остальные машины в списке
fault-joined-lines = похоже, здесь слились две строки
fault-torn = это поле обрывается на клетке { $count } и продолжается в следующей строке
fault-exit-out-of-reach = выезд находится у клетки { $number } своей стороны, а совместить с выездом Gridlock можно только третью или четвёртую
fault-exit-misses-red = машина { $name } — не легковая длиной в две клетки на одной линии с выездом
fault-two-exits = на этом поле есть второй выезд
fault-json = это некорректный JSON
fault-binary = это не текст, так что поля здесь нет

## What was assumed or left out. Each follows a colon too.

note-red-car = машина { $name } принята за красную, так как стоит вдоль третьего ряда
note-turned = поле повёрнуто или отражено, чтобы выезд оказался справа в третьем ряду, а не { $direction ->
    [left] слева
    [up] сверху
    [down] снизу
   *[right] в четвёртом
}
note-fuel = топливо не учтено
note-columns = у списка нет заголовка, он прочитан в порядке { $is-row-first ->
    [yes] «ряд, столбец»
   *[no] «столбец, ряд»
} со счётом от { $number }
note-count = число машин из заголовка ({ $count }) не учтено: в сетке оно другое
note-ignored = фрагмент «{ $text }» пропущен
fault-doubtful = неясно, какое поле имеется в виду
fault-no-meaning = как ни читай список, начиная с «{ $text }», верного поля не выходит. Вот рабочий пример: { $other }
note-empty-mark = «{ $text }» прочитано как пустая клетка: других пустых на поле нет
which-board = Какое это поле?
