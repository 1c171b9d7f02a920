### Words that many screens share.

gridlock = Gridlock
page-title = { $title } · { $subtitle } · { gridlock }
screen-name = { $title } · { $subtitle }

## Figures

amount = { $count }
# Stands where a number is not known.
unknown = –
count-of-total = { $count } of { $total }
move-count = { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
}
-star-count = { $stars ->
    [one] { $stars } star
   *[other] { $stars } stars
}
-vehicle-count = { $vehicles ->
    [one] { $vehicles } vehicle
   *[other] { $vehicles } vehicles
}

## Vehicles and places

-paint-name = { $paint ->
    [orange] orange
    [yellow] yellow
    [green] green
    [teal] teal
    [blue] blue
    [indigo] indigo
    [violet] violet
    [pink] pink
    [white] white
    [brown] brown
    [lime] lime
    [grey] grey
   *[red] red
}
vehicle-name = { -paint-name } { -body-name }
-body-name = { $body ->
    [truck] truck
    [tanker] tanker
    [flatbed] flatbed
    [van] van
    [hatchback] hatchback
    [taxi] taxi
    [pickup] pickup
    [convertible] convertible
   *[car] car
}
direction-name = { $direction ->
    [left] left
    [right] right
    [up] up
   *[down] down
}
square = row { $row }, column { $column }
span-across = row { $row }, columns { $first } to { $last }
span-down = column { $column }, rows { $first } to { $last }
# A vehicle's name comes first in its label, before a comma.
vehicle-at = { CAPITAL($vehicle) }, { $place }
-subject = { $form ->
    [inline] { $vehicle }
   *[other] { CAPITAL($vehicle) }
}
slide = { -subject } { direction-name } { $cells }
lot-empty = An empty lot
lot-summary = The lot: 6 rows by 6 columns, with the exit at the right of row 3.
lot-planter = A planter at { $place }.

## The page around every screen

menu = Menu
levels = Levels
# Leaves a screen.
back = Back
back-to-game = Back to the game
back-to-editor = Back to the editor
help = Help
help-label = Help: how to play
boss = Boss
close = Close
cancel = Cancel
dismiss = Dismiss
share = Share
# Saves a puzzle in My puzzles.
keep = Keep
skip = Skip
# Starts a puzzle.
play = Play
# Starts an animation.
playback = Play
pause = Pause
undo = Undo
redo = Redo
earlier = Earlier
later = Later
go-to = Go to…
moves = Moves
par = Par
stage-label = The board
stage-help = Tab and the arrow keys work here. Press question mark for all the keys.
selected-vehicle = The selected vehicle
slide-button = Slide { direction-name }
sound-on = Sound on.
sound-off = Sound off.
copied = Copied to the clipboard.
copy-title = Copy this
copy-by-hand = The clipboard is not open to the game here. Select this text and copy it.

## Help that every screen has

help-title = How to play
help-done = Got it
keyboard = Keyboard
keys-choose = <kbd>Tab</kbd>
keys-shift-arrow = <kbd>Shift</kbd> and an arrow
keys-arrows = Arrows
key-enter = Enter
key-delete = Delete

## Links

bad-link-title = That link leads nowhere
play-on = Play on
play-another = Play another
edit-it = Edit it
link-bad-board = This link's board cannot be read: { $cause }.
link-no-level = There is no level “{ $text }”. { $cause }
link-no-daily = There is no Daily for “{ $text }”. A date is a real day from 2000-01-01 to 2999-12-31, written in that form.
link-no-tier = There is no “{ $text }” Daily. A day has a mini and an expert one, besides its own.
link-no-quick = There is no Quick play “{ $text }”. It takes a difficulty from 1 to 5, a dash and a seed.
link-no-pick = This level has no pick “{ $text }”. They are numbered from 0 to { $last }.
link-no-maze = There is no maze “{ $text }”. A seed is a whole number of up to 19 digits.
# Said after stage-help, where there is a lot to read.
lot-help = On the lot, E reads the way to the exit, and 1 to 6 read a row.
