### Opening boards from a paste or a file.

open-a-puzzle = Open a puzzle
open-field = A link, a board, or a whole collection
open-formats = One board a line, grids of six rows, or a table of vehicles. Up to 50,000 boards or 4 MB.
open-last = Back to the last collection
open-file = Choose a file
open = Open
reading = Reading…
read-progress = That is saved progress. Import it from Settings.
read-too-large = That is more than 4 MB, the most that can be opened here. Split it into parts.
read-too-many = That is more than 50,000 boards, the most that can be opened here. Split it into parts.
read-nothing = There is no board in that.
read-only-faults = No board could be read. { $text }

collection = Collection
board-count = { $count ->
    [one] { $count } board
   *[other] { $count } boards
}
collection-summary = { board-count }.
collection-summary-faults = { board-count }, and { $total } that could not be read.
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
name-and-name = { $name } and { $other }
table-heading = { $heading ->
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
fault-ambiguous-origin = the table could count from 0 or from 1: label the red car X, and no other car A
fault-missing-cell = a cell is blank, though this board marks its empty cells with a number
fault-missing-column = the table's header has no “{ table-heading }”
fault-ambiguous-rows = it is unclear which rows are the board: mark its empty cells with dots
fault-size = this board is { $columns }×{ $rows }, and Gridlock's lot is 6×6
fault-row-length = this row has { $count } cells, and a row has 6
fault-cell-count = this board has { $count } cells, and a 6×6 board has 36
fault-field = vehicle { $name } has “{ $text }” for its { table-heading }
fault-not-a-board = “{ $text }” is not a board: one is 36 cells on a line, six rows of six, or a vehicle table
fault-line-too-long = the line is longer than { $number } bytes
