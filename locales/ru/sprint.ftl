sprint = Спринт
sprint-number = № { $number }
link-no-sprint = Спринта «{ $text }» нет. Его номер — целое число не длиннее 19 цифр.
boards = Поля
board-count = { $count ->
    [one] { $count } поле
    [few] { $count } поля
   *[many] { $count } полей
}
sprint-spare = Запас
today = Сегодня
sprint-fresh = Новый
sprint-no-clock = Без таймера
sprint-caption = Реши как можно больше за три минуты с первого хода.
sprint-untimed-caption = В запасе 20 ходов. Каждый ход сверх минимума тратит один.
sprint-help = Решение за минимум ходов возвращает 3 секунды, каждое следующее подряд — на 3 больше, до 12. Отменённые ходы тоже считаются. Сегодняшние поля у всех одинаковы, а отправляется первая попытка.
sprint-first-try = Отправляется первая попытка за сегодня: { board-count }.
paused = На паузе
sprint-standing = Сегодня { $count } · рекорд { $best }
seconds-won = +{ $count } с
seconds-lost = −{ $count } с
said-next-board = Поле { $number }, минимум { $par }.
said-ten-seconds = Осталось десять секунд.
sprint-time-up = Время вышло!
sprint-purse-empty = Запас исчерпан!
sprint-all-done = Конец пути!
sprint-again = Ещё раз
share-first-try = Отправить первую
sprint-replay = Ходы, минимум и время. Выбери поле, чтобы сыграть его с подсказками.
sprint-round = Поле { $number }, { $is-done ->
    [yes] решено
   *[no] не решено
}: { move-count }, минимум { $par }, { $time }
sprint-shared = { board-count }, { move-count }, { $is-timed ->
    [yes] на время
   *[no] без таймера
}
