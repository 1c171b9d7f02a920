### The classic game.

making = Making this puzzle…
loading = Loading…
not-loaded = Not loaded
part-failed = Part of the game could not be fetched. Check your connection.
bank-failed = The Expert puzzles could not be fetched. Check your connection.
said-making = Making this puzzle.
read-the-lot = Read the lot
read-reach = Read how far it can go
read-exit = Read the way to the exit
read-row = Read row { $row }
read-column = Read column { $column }
said-row = Row { $row }, from the left:
said-column = Column { $column }, from the top:
said-way-out = From the red car to the exit:
said-item = { CAPITAL($name) }.
said-empty = { $cells } empty.
said-room = { CAPITAL(direction-name) }, { -cell-count } free.
the-exit = the exit
the-kerb = the kerb
a-planter = a planter
classic-key-lines = To a screen reader: that row, or with Shift that column
classic-key-ways = To a screen reader: the way to the exit; how far the vehicle can go
first-caption = Slide the cars and trucks until the red car can leave.
said-slid = { $slide }, now at { $place }.
only-moves = { $axis ->
    [across] { CAPITAL($vehicle) } only moves left and right.
   *[down] { CAPITAL($vehicle) } only moves up and down.
}
blocked-by-vehicle = { CAPITAL($vehicle) } is blocked by { CAPITAL($other) }, { $place }.
blocked-by-planter = { CAPITAL($vehicle) } is blocked by a planter.
blocked-by-kerb = { CAPITAL($vehicle) } is blocked by the kerb.
no-way-out = No way out
unsolvable-caption = This board is unsolvable.
unsolvable = This board is unsolvable: no sequence of moves gets the red car to the exit.
already-solved-title = Already solved
already-solved = This board starts with the red car at the exit, so its par is 0.
classic-debug = { $positions ->
    [one] { $positions } position
   *[other] { $positions } positions
} · { -vehicle-count } · { $planters ->
    [one] { $planters } planter
   *[other] { $planters } planters
} · { $text } left

this-puzzle = This puzzle

## Help

classic-help-picture = A truck in the red car's way slides down. Then the red car drives right to the exit.
classic-help-drag = <b>Drag</b> cars and trucks along their length.
classic-help-tap = Or <b>tap</b> one, and then the place in its lane where it should go.
classic-help-exit = Get the <b>red car</b> to the exit.
classic-help-par = A slide of any length is one move. <b>Par</b> is the fewest moves possible: match it for three stars. Undo costs nothing. Stars won with hints are hollow.
classic-help-techniques = Six techniques, each with a lesson
classic-key-choose = choose a vehicle
classic-key-choose-too = choose, too
classic-key-slide = slide it
classic-key-history = undo, redo, reset
classic-key-hint = hint: the goal, how, then the move
classic-key-levels = next level, all levels
classic-key-mute = mute, help
