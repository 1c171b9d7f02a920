### The editor.

editor = Editor
positions = Positions
hardest = Hardest
hardest-start = Hardest start
make-harder = Make it harder
remove = Remove
clear = Clear
draw-right = Draw rightwards
draw-down = Draw downwards
pick-up = Pick up, put down or plant

draft-empty = Drag across empty cells to draw a car or a truck. Tap one for a planter.
draft-checking = Checking…
draft-unsolvable = Unsolvable: the red car can never get out.
draft-solved = Already solved: move the red car away from the exit.
draft-solvable = Solvable in { move-count }.
draft-minimal = Every piece matters.
draft-needless-planter = The outlined planter does not matter.
draft-needless-vehicle = The outlined { $vehicle } does not matter.
draft-needless-pieces = The { $count } outlined pieces do not matter.
harder-searching = Searching… par { $par } so far
harder-found = Found par { $par }.
harder-not-found = Nothing harder turned up this time. Each try is different.

## What a screen reader hears

cell-vehicle = { CAPITAL($vehicle) }, at { $place }
cell-planter = Planter, { $place }
cell-empty = Empty, { $place }
said-added = Added { CAPITAL($vehicle) }, { $place }.
said-removed = Removed.
said-moved = Moved.
said-no-room = No room there.
said-picked-up = Picked up.
said-put-down = Put down.
said-planter-added = Planter added.
said-planter-removed = Planter removed.

## Help

editor-help-draw = <b>Drag across empty cells</b> to draw a car or a truck.
editor-help-move = <b>Drag a piece</b> to move it, or off the lot to remove it.
editor-help-plant = <b>Tap an empty cell</b> for a planter, and again to take it away.
editor-help-needless = A piece with a <b>dashed outline</b> does not matter: par is the same without it.
editor-help-card = Stuck on a real puzzle? “Solve my board”, under Create, is quicker.
editor-key-cursor = move the cursor
editor-key-draw = draw a car; again for a truck
editor-key-pick-up = pick up, put down, or plant
editor-key-remove = remove
editor-key-history = undo, redo
solve-mine = Solve my board
solve-mine-note = Stuck on a real set? Copy it, and get hints
tabletop-solve = Solve
tabletop-drag = Drag each piece from the tray to its place, with the exit on the right.
tabletop-paint = { CAPITAL($vehicle) }: choose its colour, or add the next.
tabletop-stuck = The red car cannot get out of this. Check each piece against your board.
tabletop-help = Copy your board as it stands now: drag pieces from the tray, slide the red car along its row, and give each piece the colour of yours. Then Solve shows one goal at a time. By keyboard, the arrows choose a cell, Shift with an arrow draws a car and then a truck, and Enter picks a piece up.
add-car-across = Add a car, across
add-truck-across = Add a truck, across
add-car-down = Add a car, upright
add-truck-down = Add a truck, upright
my-board = My board
