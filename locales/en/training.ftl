### Training.

training = Training
training-level = You play at par { $par }
training-new = Finds your level
easier = Easier
harder = Harder
training-unsolved = Solve this one first, or skip it.
training-return = Back again
training-return-caption = You met this one some days ago. It does not count towards your level.
training-rule = Training deals puzzles that you should solve on your own about four times in five. Fewer moves count for you, and help or skipping against. Time never counts.
training-chart = Your level has gone from par { $first } on { $date } to par { $last }.
training-setbacks = To try again
training-no-setbacks = Puzzles that you skip or need help with wait here, and come back by themselves after a few days.
training-setback = { $is-helped ->
    [yes] Needed help
   *[no] Skipped
}
par-of = Par { $par }
training-how = How the level is worked out
training-method = The estimate is fitted to a public study of 86 players, by Yichen Li. That covers par 6 to 15 only, so a level outside those is an extrapolation. Replays and other modes do not count.
practice-heading = Practice
practise = Practise
practice-title = What costs you most
practice-cost = It cost you { move-count } in your last { $count } solves.
practice-trend = { $trend ->
    [better] It is getting better.
    [worse] Lately it has cost more.
   *[same] No change lately.
}
link-no-practice = There is no practice “{ $text }”.
# After three campaign levels in a row that were solved with help.
offer-easier = These are getting tough. Training finds puzzles at your own level, and Junior has short ones.
win-level = { $contest ->
    [ahead] Up you go: you now play at par { $par }.
    [behind] You now play at par { $par }.
   *[level] You play at par { $par }.
}
# The title over a Daily that was begun on its own date, and is still unfinished.
earlier-daily = Not today's
earlier-daily-caption = It still counts for the day that you began it.
training-skipped = Skipped. It will come back in a few days, and puzzles get easier for now.
# Under an icon, with room for eight letters. It opens the chart of the player's level.
training-button = Progress
# On the Daily's card in the menu.
unfinished-yesterday = Finish yesterday's
