### The lab.

how-it-works = How it works
explanation = Explanation
explanation-par = <b>Par is the true minimum.</b> The game lists every position one move from the start, then every position two moves away, and so on. The first layer with the red car out is par: a shorter way would have turned up in an earlier layer.
explanation-hints = <b>A hint works from anywhere.</b> Every move can be undone, so the same search can spread backwards from the exit. That tells each position how far it has to go, and a hint is any move that goes one nearer.
explanation-levels = <b>Levels are found, not designed.</b> The generator swaps one vehicle at a time, and mostly keeps the swaps that make the furthest position further. Then it takes away whatever does not matter.
watch-maze = Watch a maze
watch-solvers = Watch the solvers
lab-help-keys = <kbd>Enter</kbd> plays or pauses, and <kbd>R</kbd> replays.

step = Step
speed = Speed
speed-factor = { $count }×
skip-label = Skip to the end
replay = Replay
replay-label = Replay solver
breadth-first = Breadth-first
explored = Explored
route = Route

## The maze

maze = Maze
maze-label = A maze of 25 columns by 15 rows, run from top left to bottom right
maze-help = A cursor carves the maze, backing up at each dead end. Then a search spreads from the start until it meets the goal. <b>A*</b> looks first where the goal seems nearest.
a-star = A*
recarve = Carve again
new-maze = New maze
maze-phase = Phase
maze-carving = Carving
maze-searching = Searching
maze-solved = Solved
maze-path = Path
maze-key = Key
maze-start = Start
maze-goal = Goal
maze-carved = Carved
maze-searched = Searched
maze-carving-caption = The cursor opens a wall at random, and backs up at dead ends.
maze-even-caption = The search spreads evenly, so the first route found is the shortest.
maze-guided-caption = A* looks first where the goal seems nearest.
maze-total = { $name } explored { $cells } cells.

## The solvers

solvers = Solvers
solvers-label = The board as the search sees it, and a map of the search
solvers-help = Three searches race on one board. <b>Breadth-first</b> maps positions by their distance from the start: tap the map, or use the arrow keys, to see one. <b>Backtracking</b> dives down one line of play and takes moves back when it is stuck. <b>Heuristic</b> does too, but tries promising moves first, by the <b>Rules</b> that you choose. <b>Route</b> plays back what a search found.
backtrack = Backtrack
heuristic = Heuristic
deepest = Deepest
race-par = Par { $text }
race-none = none
race-running = …
rules = Rules
rules-label = Choose the rules
route-label = Route: play back the solution
map-layers = Moves from the start →
map-stack = Stack depth (red: going back) →
race-playback = Playing back move { $number } of { $last }.
race-position = Position { $number } lies { move-count } from the start.
race-shortest = Found a way out in { move-count }. Nothing shorter exists.
race-first = Found a way out in { move-count }. It is the first that it met.
race-trying = Trying a move, { move-count } deep.
race-dead-end = Dead end: taking a move back, { move-count } deep.
race-unsolvable = Every position has been tried: this board is unsolvable.
rules-title = Try first
rule-red-right = 1. The red car, rightwards
rule-others-left = 2. Other vehicles, leftwards
rule-clear-exit = 3. Exit-row blockers, trucks down
rules-note = A change starts the searches again.
