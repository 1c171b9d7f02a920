### Sprint. A board is one of its puzzles.

sprint = Sprint
sprint-number = No. { $number }
link-no-sprint = There is no Sprint “{ $text }”. A seed is a whole number of up to 19 digits.
boards = Boards
board-count = { $count ->
    [one] { $count } board
   *[other] { $count } boards
}
# The moves that are left in the purse.
sprint-spare = Spare
# A tab in Sprint, and a button that leads to today's Daily.
today = Today's
sprint-fresh = Fresh
sprint-no-clock = Clock off
sprint-caption = Clear all you can in three minutes, from your first move.
sprint-untimed-caption = You have 20 spare moves. Each move over par spends one.
sprint-help = A solve at par wins 3 seconds back, and each one in a row 3 more, up to 12. Moves that you undo still count. Today's boards are the same for everyone, and your first try is the one that is shared.
sprint-first-try = Your first try today, { board-count }, is the one that is shared.
paused = Paused
sprint-standing = Today { $count } · best { $best }
seconds-won = +{ $count } s
seconds-lost = −{ $count } s
said-next-board = Board { $number }, par { $par }.
said-ten-seconds = Ten seconds left.
sprint-time-up = Time's up!
sprint-purse-empty = No spare moves left!
sprint-all-done = The end of the road!
sprint-again = Again
share-first-try = Share first try
sprint-replay = Moves, par and time. Choose a board to play it with the coach.
sprint-round = Board { $number }, { $is-done ->
    [yes] cleared
   *[no] not cleared
}: { move-count }, par { $par }, { $time }
sprint-shared = { board-count }, { move-count }, { $is-timed ->
    [yes] against the clock
   *[no] with the clock off
}
