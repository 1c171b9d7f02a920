### Sets of puzzles: packs, and cards on paper.

pack = Набор
pack-place = Набор · { $number } из { $last }
pack-progress = { $is-done ->
    [yes] Готово: все задачи решены.
   *[no] Решено { $count } из { $total }.
}
pack-too-long = В ссылку или комплект карточек входит не больше { $most } { $most ->
    [one] задачи
    [few] задач
   *[many] задач
}. Выбери поменьше или сохрани их в файл.
link-bad-pack = Поле { $number } из этого набора не читается. Возможно, ссылка обрезана.
link-long-pack = Ссылка на набор вмещает до { $most } { $most ->
    [one] поля
    [few] полей
   *[many] полей
}, а здесь их больше.
choose = Выбрать
choose-all = Все
choose-done = Готово
chosen-count = Выбрано: { $count }
save-file = В файл
share-link = Ссылка

print = Печать
print-subtitle = Карточки
print-cards = Печать карточек
print-note = Задача, глава или новый комплект на бумаге
print-choose = Выбрать из сохранённых
print-fresh = Новый комплект: { $name }
print-making = Готовим карточки…
card-count = { $count } { $count ->
    [one] карточка
    [few] карточки
   *[many] карточек
}
print-summary = { card-count }, по шесть на листе A4 или Letter.
print-left-out = Не подошли для настольной игры и пропущены: { $count }.
print-help = Код на карточке открывает её задачу в игре. В настольной игре нет клумб, машин двенадцать вместе с красной, а грузовиков четыре.
print-code = QR-код, который открывает эту задачу
print-rule = Двигай машины вперёд и назад, чтобы выпустить тёмную машину A. Минимум — наименьшее число ходов.
answer-key = Ответы
answer-key-note = B↓2 значит: сдвинь B вниз на две клетки.
tabletop-only = Только для настольной игры
link-no-print = Нельзя напечатать «{ $text }»: такого нет. Укажи уровни кампании от 1 до { $last }, например 1-12.
