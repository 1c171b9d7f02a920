### The coach: hints, the solution, Review and lessons. Each sentence states a fact that has been
### proved, so keep its exact sense. "Must" is for a goal that every solution reaches.

## The goal

-cell-count = { $cells ->
    [one] { $cells } cell
   *[other] { $cells } cells
}
-goal-deed = { $spot ->
    [exit] reach the exit
    [top-left] reach the top-left corner
    [top-right] reach the top-right corner
    [bottom-left] reach the bottom-left corner
    [bottom-right] reach the bottom-right corner
    [kerb] go all the way { direction-name }
   *[lane] get { -cell-count } further { direction-name }
}
goal = { $is-forced ->
    [yes] The { $vehicle } must { -goal-deed }.
   *[no] A good plan is for the { $vehicle } to { -goal-deed }.
}
goal-name = { $spot ->
    [exit] { CAPITAL($vehicle) } out
    [top-left] { CAPITAL($vehicle) } to the top-left corner
    [top-right] { CAPITAL($vehicle) } to the top-right corner
    [bottom-left] { CAPITAL($vehicle) } to the bottom-left corner
    [bottom-right] { CAPITAL($vehicle) } to the bottom-right corner
    [kerb] { CAPITAL($vehicle) } all the way { direction-name }
   *[lane] { CAPITAL($vehicle) } { -cell-count } { direction-name }
}
goal-exit = The way is clear. Drive the red car out.
goal-places = It is at { $place }, and is to be at { $other }.
makes-room = That makes room for the { $other }.
hint-again-why = Press Hint again for how.
hint-again-play = Press Hint again to play it.
goal-reached-title = Goal reached
goal-reached = The { $vehicle } is in place.
said-goal-reached = Goal reached.
goal-dropped = That goal is no longer close by the shortest way. Press Hint for a new one.

## The reason

move-it-for-now = Move the { $vehicle } { direction-name } { $cells }, for now.
move-it = Move the { $vehicle } { direction-name } { $cells }.
put-hint-away = Put away
then = Then: { $name }.
hint-way = { direction-name } { $cells }
hint-row-frees = frees
hint-row-helps = helps
moves-left-helps = Showing the moves left counts as help. Settings can hide it.

## Solution

solution = Solution
solution-goal = Goal { $number } of { $total }
solution-move = Move { $number } of { $total }: { FORM($slide, "inline") }.
solution-out = Out in { move-count }.
solution-reached = Goal reached in { move-count }, with none wasted.
# One move back, and one move on.
backward = Back
forward = Forward
leave = Leave
said-own-position = Back at your own position.

## Review

review-back = Back to the result
review-summary = { move-count }, par { $par }: what cost most
review-perfect = A perfect solve
review-goals = Your goals
review-reached-at = Move { $number }
review-before = Before move { $number }.
review-played = You played: { FORM($slide, "inline") }.
detour = { $misstep ->
    [circle] Moves { $first } to { $last } came back to where they began.
    [short] Move { $first } was the right idea, but stopped short.
    [long] Move { $first } was the right idea, but went too far.
   *[no-nearer] { $moves ->
        [one] Move { $first } brought the exit no nearer.
       *[other] Moves { $first } to { $last } ended no nearer the exit.
    }
}
detour-idea = The idea: { $name }.
detour-cost = +{ $moves }
detour-saving = See how to save { move-count }
better-line = Better line
review-retry = Try from here
review-retry-note = counts as help
review-scrub = Move
review-chart = The dashed line is a perfect solve.
review-verdict = Move { $number }: { $verdict ->
    [progress] progress
    [neutral] neutral
   *[back] step back
}, { move-count } left.

## Techniques and their lessons

technique-name = { $technique ->
    [clear] Clear the way
    [work-back] Work back from the exit
    [truck] A truck must go down
    [creep] Creep forward
    [reverse] Back up first
   *[block] Worse before better
}
technique-summary = { $technique ->
    [clear] Slide the others aside, then drive the red car out.
    [work-back] What blocks the red car? And what blocks that?
    [truck] It is too long to fit above the exit row.
    [creep] Moving the red car part of the way frees the space behind it.
    [reverse] The red car may have to reverse to let another through.
   *[block] Sometimes you must park in your own way for a while.
}
lesson-moral = { $technique ->
    [clear] Look along the red car's row. Everything between it and the exit has to go up or down.
    [work-back] Ask what blocks the red car, then what blocks that, until you come to something that can move. Move that first.
    [truck] A truck across the exit row can only leave downwards. So the three cells at the foot of its column have to be cleared.
    [creep] The red car is in others' way too. Driving it part of the way can let one pass behind it.
    [reverse] The red car can back up. That can open a lane for a vehicle that has to cross the exit row.
   *[block] A move that blocks the exit row can still be the right one, if it frees what you need.
}
lesson = Lesson
lesson-number = Lesson { $number }
lesson-total = of { $last }
lesson-done = Lesson done
lesson-next = Next lesson
link-no-lesson = There is no lesson “{ $text }”. They are numbered from 1 to { $last }.
