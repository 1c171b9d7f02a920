### Challenges. A link proves a friend's moves, but not their time or their help.

share-title = Gridlock · { $name }
share-in-all = { $count ->
    [0] { move-count } in all, with those undone
    [one] { move-count } in all, with { $count } reset
   *[other] { move-count } in all, with { $count } resets
}
share-repeat = Not a first try.
share-beat = Can you beat it?
share-match = Can you match it?
share-score = Me { $count }, { $name } { $total }. Your turn.
# In place of to-beat, where that is par.
to-match = { $count } to match
challenge-name-title = Your name in challenges
challenge-name = Name
challenge-name-note = It goes into the link, with your moves. You may leave it empty, or change it in Settings.
challenge-cut = The challenge in this link is cut short or damaged. Here is its puzzle.
challenge-newer = This challenge is from a newer version of the game. Here is its puzzle.
challenge-unsound = The moves in this challenge do not replay, so it is left out.
challenge-totals = The link has only the totals, and not the moves.
said-challenge = A challenge from { $name }: { $text }.
running-score = You { $count } – { $total } { $name }
ghost = Show the ghost
ghost-at = { $name } was { $percent }% of the way by now
verdict = Verdict
verdict-title = { $contest ->
    [ahead] You win
    [level] A dead heat
   *[behind] { $name } wins
}
verdict-ground = { $ground ->
    [help] By playing without help.
    [boards] By more boards.
    [moves] By fewer moves in all.
   *[time] Level on moves, but quicker.
}
you = You
moves-in-all = Moves in all
watch-both = Play both solves again
send-back = Send it back
challenge-rule = If you are level, the quicker wins.
# Under the verdict on a friend's reply.
challenge-go-on = To go on, play another and share it.
