### The menu, and the dialogs that it leads to.

more = More
unfinished = Unfinished games
any-difficulty = Any difficulty
about-moves = About { move-count }
standing-of-all = Level { $level } · { $count } of { $total } solved
standing = Level { $level } · { $count } solved
daily-standing = { $is-done ->
    [yes] Solved
   *[no] New today
}
daily-standing-streak = { daily-standing } · { $days }-day streak

## Levels

series = Series
levels-rule = A win opens the next three.
levels-key = Gold marks a boss, a shield an unaided solve, and a hollow star one won with help.
stars = Stars
level-label = { $is-boss ->
    [yes] Level { $level }, boss
   *[no] Level { $level }
}
tile-locked = { $name }, locked
tile-solved = { $is-unaided ->
    [yes] { $name }, { star-count }, unaided
   *[no] { $name }, { star-count }
}
jump-title = Go to a level
jump-range = Level, from 1 to { $total }
go = Go

## The calendar

current-streak = Current streak
best-streak = Best streak
earlier-month = Earlier month
later-month = Later month
month-of-year = { month-name } { $year }
weekday-short = { $weekday ->
    [0] Mon
    [1] Tue
    [2] Wed
    [3] Thu
    [4] Fri
    [5] Sat
   *[6] Sun
}
day-label = { $weekday ->
    [0] Monday
    [1] Tuesday
    [2] Wednesday
    [3] Thursday
    [4] Friday
    [5] Saturday
   *[6] Sunday
} { $date }
calendar-rule = Gentle on Monday, fierce by Sunday. A day joins your streak if you play its puzzle on that day and solve it.
share-day = Share { $day } { month-name }
share-result = Share result
play-today = Play today's

## Statistics

statistics = Statistics
statistics-label = Your figures
statistics-solved = Solved
statistics-solved-of = { $count }/{ $total }
statistics-perfect = 3 stars
statistics-best-time = Best time
over-par-title = Furthest over par
over-par-none = Campaign levels that you solve over par will wait here for another go.
over-par-figures = { move-count }, par { $par }
over-par = { $over } over

## My puzzles

library-empty = Puzzles that you make or keep will be here.
library-unsolved = { vehicle-count } · not solved
library-solved = { vehicle-count } · { star-count }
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
