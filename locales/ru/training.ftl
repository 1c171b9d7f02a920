### Training.

training = Тренировка
training-level = Уровень: { -par-in-moves }
training-new = Подберёт уровень
easier = Легче
harder = Труднее
training-unsolved = Сначала реши эту задачу или пропусти её.
training-return = Повтор
training-return-caption = Эта задача уже была несколько дней назад. На твой уровень она не влияет.
training-rule = Тренировка даёт задачи, которые тебе под силу без помощи примерно в четырёх случаях из пяти. Меньше ходов — плюс, помощь или пропуск — минус. Время не учитывается.
training-chart = На { $date } твой уровень был { $first }, теперь — { $last } (минимум ходов в задаче).
training-setbacks = Попробовать снова
training-no-setbacks = Задачи, которые ты пропустишь или решишь с помощью, ждут здесь и сами возвращаются через несколько дней.
training-setback = { $is-helped ->
    [yes] С помощью
   *[no] Пропущена
}
par-of = Мин. { $par }
training-how = Как считается уровень
training-method = Оценка подобрана по открытому исследованию с участием 86 игроков (автор — Yichen Li). В нём были только задачи с минимумом от 6 до 15, так что уровень за этими пределами — экстраполяция. Повторные попытки и другие режимы не учитываются.
practice-heading = Упражнение
practise = Отработать
practice-title = Где больше всего потерь
practice-cost = Лишних ходов: { $moves }. Учтено решений: { $count }.
practice-trend = { $trend ->
    [better] Становится лучше.
    [worse] В последнее время потерь больше.
   *[same] Пока без перемен.
}
link-no-practice = Упражнения «{ $text }» нет.
offer-easier = Становится трудно. «Тренировка» подберёт задачи по силам, а в режиме «Детям» есть короткие.
-par-in-moves = { $par } { $par ->
    [one] ход
    [few] хода
   *[many] ходов
}
win-level = { $contest ->
    [ahead] Растёшь! Теперь твой уровень — { -par-in-moves }.
    [behind] Теперь твой уровень — { -par-in-moves }.
   *[level] Твой уровень — { -par-in-moves }.
}
earlier-daily = Не сегодняшняя
earlier-daily-caption = Она засчитается за тот день, когда была начата.
training-skipped = Пропущено. Задача вернётся через несколько дней, а пока станет легче.
training-button = Прогресс
unfinished-yesterday = Доиграть вчерашнюю
