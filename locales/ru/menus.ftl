### The menu, and the dialogs that it leads to.

continue = Продолжить
unfinished = Начатые игры
create = Создать
editor-note = Придумай свою задачу
edit-this = Изменить эту задачу
my-puzzles-note = Созданные и сохранённые
open-note = Из файла, ссылки или текста
solvers-on-this = Алгоритмы на этой задаче
about-moves = Примерно { move-count }
standing-of-all = решено { $count } из { $total }
daily-standing = { $is-done ->
    [yes] Решена
   *[no] Сегодня новая
}
daily-standing-streak = { daily-standing } · { -day-count } подряд

## Levels

series = Режимы
tab-solved = Решено
levels-key = Золото — босс, щит — решено без помощи, пустая звезда — с помощью.
stars = Звёзды
level-label = { $is-boss ->
    [yes] Уровень { $level }, босс
   *[no] Уровень { $level }
}
tile-locked = { $name }, закрыто
tile-noted = { $name }. { $text }
tile-solved = { $is-unaided ->
    [yes] { $name }, { -star-count }, без помощи
   *[no] { $name }, { -star-count }
}
stars-won = { -star-count }
stars-with-help = { $count ->
    [0] { -star-count } с помощью
   *[other] { -star-count }, из них { $count } без помощи
}
jump-title = Перейти к уровню
jump-range = Уровень от 1 до { $total }
go = Перейти

## The calendar

current-streak = Текущая серия
best-streak = Лучшая серия
earlier-month = Предыдущий месяц
later-month = Следующий месяц
calendar-rule = В понедельник легко, к воскресенью — очень трудно. Любая из трёх задач дня продлит серию, если сыграть её в тот же день. Точки показывают, какие решены.
share-day = Отправить: { $date }
share-result = Отправить итог
play-today = Задача на сегодня

## Statistics

statistics = Статистика
statistics-label = Твои показатели
statistics-solved = Решено
statistics-solved-of = { $count }/{ $total }
statistics-other = Другие задачи
statistics-perfect = 3 звезды
statistics-with-help = +{ $count } с помощью
statistics-best-time = Лучшее время
over-par-title = Дальше всего от минимума
over-par-figures = { move-count }, минимум { $par }
over-par = { $over } { $over ->
    [one] лишний
    [few] лишних
   *[many] лишних
}

## My puzzles

library-empty = Здесь появятся задачи, которые ты создашь или сохранишь.
library-unsolved = Не решена
library-remove = Удалить «{ $name }»
library-removed = Задача «{ $name }» удалена.
library-restore = Отменить: вернуть «{ $name }»
drafts = Черновики
draft-present = В редакторе
draft-earlier = Прежний черновик { $number }
keep-title = Сохранить в «Мои задачи»
keep-replace = Заменить «{ $name }»
keep-both = Оставить обе
keep-name = Название
untitled = Без названия
kept = Сохранено в «Мои задачи».
library-full = В «Моих задачах» нет места: предел — { $most }. Сначала удали одну.

## Installing

install = Установить
install-title = На экран «Домой»
install-copy = Скопируй код прогресса. У приложения на экране «Домой» будет своё хранилище.
install-share = Нажми <b>Поделиться</b> <svg><use href="#i-share"/></svg> на панели браузера или в меню <b>⋯</b>. Затем нажми <b>На экран «Домой»</b>.
install-paste = В приложении открой <b>Настройки</b>, затем <b>Экспорт и импорт</b> и вставь код.
install-copy-button = Скопировать код
statistics-none = Реши задачу — и здесь начнётся твой путь.
statistics-days = Дней с игрой: { $count } из последних { $total }
statistics-sprint = Больше всего полей за забег
more = Ещё
