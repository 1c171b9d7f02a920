### Sets of puzzles: packs, and cards on paper.

pack = Pack
pack-place = { $title } · { $number } of { $last }
pack-progress = { $is-done ->
    [yes] Finished: you have solved them all.
   *[no] { $count } of { $total } solved.
}
pack-too-long = A link or a set of cards takes up to { $most } puzzles. Choose fewer, or save them as a file.
link-bad-pack = Board { $number } of this pack cannot be read. The link may have been cut short.
link-long-pack = A pack's link takes up to { $most } boards, and this has more.
choose-done = Done
chosen-count = Chosen: { $count }
save-file = Save
share-link = Link

print = Print
print-subtitle = Cards
print-cards = Print cards
print-note = A puzzle, a chapter or a fresh set, on paper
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
link-cut = This link is cut short or damaged. Ask for it again.
link-newer = A link is from a newer version of the game. Reload while online to update.
make-pack = Make a pack
make-pack-note = Puzzles in one link, for a class or a friend
pack-title = Title
pack-full = A pack holds no more puzzles than { $most }.
add = Add
add-puzzles = Add puzzles
choose-range = All of { $first } to { $last }
move-up = Move up
by-par = By par
fresh-count = How many:
fresh-easiest = Par of the first:
fresh-hardest = Par of the last:
fresh-note = Par is the fewest moves that solve a puzzle. These rise evenly from the first to the last.
fresh-ran-out = There are no more puzzles of that par.
qr-code = QR code
wall-note = Scan to play. To send in your work: { levels } › { hand-in }
wall-too-long = This pack is too long for one QR code. Choose fewer puzzles, or send the link.
# On the page of a pack that is being made, while it has no puzzles.
pack-empty = Add some puzzles. Then send them as one link, show their QR code, or print them.
