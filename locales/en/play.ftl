### What both games share.

target = Target
left = Left
best = Best
time = Time
reset = Reset
hint = Hint
result = Result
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
} { $par }. { star-count }.
win-title = { $stars ->
    [3] Perfect
    [2] Well driven
   *[1] Solved
}
win-legend = You are a legend
win-stars = { $stars } of 3 stars
win-unaided = Unaided
win-helped = With help
win-new-best = New best
win-capped = A helper caps the stars at two.
win-for-three = Three stars take { move-count }.
win-for-two = Two stars take { move-count } or fewer.
review = Review
retry = Retry
next = Next
