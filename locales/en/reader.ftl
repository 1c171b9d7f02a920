### Opening boards from a paste or a file.

open-a-puzzle = Open a puzzle
open-field = A link, a board, or a whole collection
open-formats = One board a line, grids of six rows, lists or tables of vehicles, or JSON. Up to 50,000 boards or 4 MB.
open-last = Back to the last collection
open-file = Choose a file
open = Open
reading = Reading…
read-progress = That is saved progress. Import it from Settings.
read-too-large = That is more than 4 MB, the most that can be opened here. Split it into parts.
read-too-many = That is more than 50,000 boards, the most that can be opened here. Split it into parts.
read-nothing = There is no board in that.
read-only-faults = No board could be read. { $text }

read-notes-title = How this was read

collection = Collection
-board-count = { $count ->
    [one] { $count } board
   *[other] { $count } boards
}
collection-summary = { -board-count }.
# $count boards were read, and $total others were not.
collection-summary-faults = { -board-count }, and { $total } that could not be read.
collection-go-to = Go to board number
collection-range = The boards are numbered from 1 to { $last }.

## Causes. Each follows a colon, and has no full stop.

fault-at-line = Line { $number }: { $cause }.
board-length = a board has 36 characters, and this has { $count }
board-character = character { $number } is “{ $text }”, but a cell is o (empty), x (a planter) or a capital letter
board-no-red-car = there is no red car (A)
board-misplaced-red-car = the red car (A) must be two cells long and lie across the third row
shape-one-cell = vehicle { $name } is only one cell long
shape-too-long = vehicle { $name } is { $count } cells long, but a car is 2 and a truck 3
shape-not-straight = vehicle { $name } is bent or in pieces
nth-vehicle = no. { $number }
-table-heading = { $heading ->
    [column] column
    [row] row
    [length] length
   *[orientation] orientation
}
fault-overlap = vehicle { $name } overlaps vehicle { $other }
fault-off-the-lot = vehicle { $name } does not fit on the 6×6 lot
fault-no-red-car = there is no red car: no car two cells long lies across the third row
fault-which-red-car = vehicles { $name } could each be the red car: label that one A, and the other something else
fault-ambiguous-empty = “o” could be a vehicle or empty cells: give it another letter, or use one empty mark
fault-missing-cell = a cell is blank, though this board marks its empty cells with a number
# A header is read in English alone, so give the English word too.
fault-missing-column = the table's header has no “{ -table-heading }”
fault-size = this board is { $columns }×{ $rows }, and Gridlock's lot is 6×6
fault-row-length = this row has { $count } cells, and a row has 6
fault-cell-count = this board has { $count } cells, and a 6×6 board has 36
fault-field = vehicle { $name } has “{ $text }” for its { -table-heading }
fault-not-a-board = “{ $text }” is not a board that can be read. This one is: { $other }
fault-line-too-long = the line is longer than { $number } bytes
fault-not-a-cell = “{ $text }” is not a cell: one is a letter, a number or a dot
fault-not-a-vehicle = “{ $text }” is not a vehicle as the rest of the list gives them
fault-joined-lines = two lines seem to have been joined here
fault-torn = this board breaks off at cell { $count }, and goes on in the next line
fault-exit-out-of-reach = the exit is at cell { $number } of its side, and only the third or fourth can be turned to Gridlock's exit
fault-exit-misses-red = vehicle { $name } is not a car two cells long in line with the exit
fault-two-exits = this board has a second exit
fault-json = this is not valid JSON
fault-binary = this is not text, so it holds no board

## What was assumed or left out. Each follows a colon too.

note-red-car = vehicle { $name } was taken as the red car, since it lies across the third row
note-turned = the board was turned or mirrored, to bring its exit from { $direction ->
    [left] the left
    [up] the top
    [down] the bottom
   *[right] the fourth row
} to the right of the third row
note-fuel = fuel was ignored
note-columns = the list has no header, and was read as { $is-row-first ->
    [yes] row then column
   *[no] column then row
}, counted from { $number }
note-count = the header's count of vehicles, { $count }, was ignored, since the grid has another
note-ignored = “{ $text }” was ignored
fault-doubtful = it is not clear which board is meant
fault-no-meaning = no way of reading the list from “{ $text }” gives a legal board. This one works: { $other }
note-empty-mark = “{ $text }” was taken as the empty cell, since the board has no other
# Over pictures of the boards that a text could mean.
which-board = Which board is it?
