### What both games share.

# Bus Jam's par.
target = Target
# How many moves remain.
left = Left
best = Best
time = Time
reset = Reset
hint = Hint
result = Result
helped-caption = Stars won in this attempt will be hollow.
start-clean = Start clean
tally = { move-count }.
said-new-attempt = New attempt.
said-reset = Reset.
said-undone = Undone.
said-redone = Redone.
said-rewound = Rewound.
hint-working = Working out a hint…
working = Working it out…
said-hint = Hint: { $text }
legend-choose = choose
legend-slide = slide
legend-send = put down, send off
legend-history = undo, redo, reset, hint

## The win

said-solved = Solved in { move-count }, { $is-target ->
    [yes] target
   *[no] par
} { $par }. { -star-count }.
win-title = { $stars ->
    [3] Perfect
    [2] Well driven
   *[1] Out of the jam
}
win-legend = You are a legend
win-title-helped = Solved together
win-stars = { $is-helped ->
    [yes] { $stars } of 3 stars, with help
   *[no] { $stars } of 3 stars
}
win-hollow = Solve it on your own to fill the stars in.
said-helped = With help.
win-unaided = Unaided
win-after-help = Unaided, after earlier help
win-helped = With help
win-new-best = New best
win-capped = A helper caps the stars at two.
win-for-three = Three stars take { move-count }.
win-for-two = Two stars take { move-count } or fewer.
share-first = Share first solve
review = Review
retry = Retry
next = Next
# The title of a child's win.
cheer = Hooray!
# A button that invites a child to play the level again.
cheer-shorter = Find a shorter way?
