### The menu, and the dialogs that it leads to.

continue = Continue
unfinished = Unfinished games
create = Create
editor-note = Build a puzzle of your own
edit-this = Edit this puzzle
my-puzzles-note = Those that you have made or kept
open-note = From a file, a link or pasted text
solvers-on-this = Solvers on this puzzle
about-moves = About { move-count }
standing-of-all = { $count } of { $total } solved
daily-standing = { $is-done ->
    [yes] Solved
   *[no] New today
}
daily-standing-streak = { daily-standing } · { $days }-day streak

## Levels

series = Series
# Names the tick on one puzzle's tab.
tab-solved = Solved
levels-key = Gold marks a boss, a shield an unaided solve, and a hollow star one won with help.
stars = Stars
level-label = { $is-boss ->
    [yes] Level { $level }, boss
   *[no] Level { $level }
}
tile-locked = { $name }, locked
tile-noted = { $name }. { $text }
tile-solved = { $is-unaided ->
    [yes] { $name }, { -star-count }, unaided
   *[no] { $name }, { -star-count }
}
stars-won = { -star-count }
stars-with-help = { $count ->
    [0] { -star-count } with help
   *[other] { -star-count }, { $count } unaided
}
jump-title = Go to a level
jump-range = Level, from 1 to { $total }
go = Go

## The calendar

current-streak = Current streak
best-streak = Best streak
earlier-month = Earlier month
later-month = Later month
calendar-rule = Gentle on Monday, fierce by Sunday. Any of a day's three keeps your streak, if you play it on that day. The dots show which you solved.
share-day = Share { $date }
share-result = Share result
play-today = Play today's

## Statistics

statistics = Statistics
statistics-label = Your figures
# Heads a column of counts.
statistics-solved = Solved
statistics-solved-of = { $count }/{ $total }
statistics-other = Other boards
statistics-perfect = 3 stars
statistics-with-help = +{ $count } with help
statistics-best-time = Best time
over-par-title = Furthest over par
over-par-figures = { move-count }, par { $par }
over-par = { $over } over

## My puzzles

library-empty = Puzzles that you make or keep will be here.
library-unsolved = Not solved
library-remove = Remove { $name }
library-removed = Removed { $name }.
library-restore = Undo: bring back { $name }
drafts = Drafts
draft-present = In the editor
draft-earlier = Earlier draft { $number }
keep-title = Keep in My puzzles
keep-replace = Replace “{ $name }”
keep-both = Keep both
keep-name = Name
untitled = Untitled
kept = Kept in My puzzles.
library-full = My puzzles is full at { $most }. Remove one first.

## Installing

install = Install
install-title = Add to Home Screen
install-copy = Copy your progress code. The home-screen app starts with storage of its own.
install-share = Tap <b>Share</b> <svg><use href="#i-share"/></svg> in the browser's bar, or behind <b>⋯</b> there. Then tap <b>Add to Home Screen</b>.
install-paste = In the app, paste the code under <b>Settings</b>, <b>Export or import</b>.
install-copy-button = Copy my code
statistics-none = Solve a puzzle, and your road begins here.
statistics-days = Played on { $count } of the last { $total } days
statistics-sprint = Most boards in a run
# The ways to play that are not on the menu's first page, and the garage.
more = More
