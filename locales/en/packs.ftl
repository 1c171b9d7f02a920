### Sets of puzzles: packs, and cards on paper.

pack = Pack
pack-place = Pack · { $number } of { $last }
pack-progress = { $is-done ->
    [yes] Finished: you have solved them all.
   *[no] { $count } of { $total } solved.
}
pack-too-long = A link or a set of cards takes up to { $most } puzzles. Choose fewer, or save them as a file.
link-bad-pack = Board { $number } of this pack cannot be read. The link may have been cut short.
link-long-pack = A pack's link takes up to { $most } boards, and this has more.
choose = Choose
choose-all = All
choose-done = Done
chosen-count = Chosen: { $count }
save-file = Save
share-link = Link

print = Print
print-subtitle = Cards
print-cards = Print cards
print-note = A puzzle, a chapter or a fresh set, on paper
print-choose = Choose among those that you have kept
print-fresh = A fresh set: { $name }
print-making = Making the cards…
card-count = { $count ->
    [one] { $count } card
   *[other] { $count } cards
}
print-summary = { card-count }, six to an A4 or Letter page.
print-left-out = Left out, as not fitting the tabletop set: { $count }.
print-help = Each card's code opens its puzzle in the game. The tabletop set has no planters, twelve cars with the red one, and four trucks.
print-code = A QR code that opens this puzzle
print-rule = Slide the vehicles along their length until the dark car, A, can leave. Par is the fewest moves.
answer-key = Answer key
answer-key-note = B↓2 means: slide B down two cells.
tabletop-only = Only for the tabletop set
link-no-print = There is nothing called “{ $text }” to print. Give campaign levels from 1 to { $last }, such as 1-12.
