### Bus Jam.

-livery-colour = { $livery ->
    [blue] blue
    [yellow] yellow
    [green] green
    [violet] violet
    [orange] orange
    [white] white
   *[red] red
}
livery-name = { CAPITAL(-livery-colour) } { $livery ->
    [blue] square
    [yellow] triangle
    [green] cross
    [violet] star
    [orange] heart
    [white] moon
   *[red] circle
}
bus-name = { -livery-colour } bus
seat-count = { $seats } seats
bus-label = { livery-name } bus, { seat-count }, facing { direction-name }, { $is-clear ->
    [yes] clear
   *[no] blocked
}, { $place }
bus-lot = The lot: { $rows } rows by { $columns } columns.
line-next = Next in line: { $count } { livery-name }.
line-empty = Next in line: nobody.
stalls-free = { $stalls ->
    [one] { $stalls } stall free.
   *[other] { $stalls } stalls free.
}
line-inspect = Inspect the line and the garages
line-more = +{ $count }
bus-debug = difficulty { $text } · { $percent }% filled · { $count } boxed in
decimal = { $units }.{ $tenths }

crane = Crane
crane-armed = Choose any bus to lift into a stall, for two stars at most.
crane-put-away = Crane put away.
spare = Spare
spare-stall = Spare stall
crane-new = Once a level it lifts any bus into a stall, for two stars at most.
spare-new = Running out of stalls? Tap the spare one to open it, for two stars at most.
last-stall = Last stall
helper-used = Helper used
helper-used-caption = Two stars at most. Undo returns it.
send-off = Send off or put down
show-line = Show the whole line

## What a screen reader hears

bus-moved = { CAPITAL($bus) } moved to { $place }.
bus-took-stall = { CAPITAL($bus) } took a stall.
bus-left = { CAPITAL($bus) } left full.
bus-released = { CAPITAL($bus) } came out of its garage.
spare-opened = The spare stall is open.
blocked-by-garage = { CAPITAL($vehicle) } is blocked by a garage.
carry-can-stop = { $place }. Enter puts it down.
carry-cannot-stop = { $place }. It cannot stop here.
carry-blocked = Blocked.

## Hints

hint-tap = Tap the { $bus }.
hint-drag = Drag the { $bus } along the arrow.
hint-tap-in-full = Tap the { $bus } at { $place }.
hint-drag-in-full = Drag the { $bus } at { $place }, { $way }.
hint-next = { CAPITAL(-livery-colour) } is next in line.
hint-boards = { $count ->
    [one] { $count } passenger boards.
   *[other] { $count } passengers board.
}
hint-frees = That frees the { $bus }.
hint-clears = That gives it a clear way out.
hint-releases = That lets a bus out of its garage.
hint-makes-room = That makes room for a later move.
hint-waits = It will wait in a stall for its turn.
rewind-title = Go back a little?
rewind-doomed = This cannot be won without a helper.
rewind-lost = This cannot be won from here.
rewind-not-found = No way to win was found from here.
rewind-distance = The latest position known to be winnable is { move-count } back.
rewind = Rewind
stay = Stay

## Dialogs

lost-title = Out of stalls
lost-caption = { $has-spare ->
    [yes] Undo, or open the spare stall.
   *[no] Undo, or start again.
}
lost = { CAPITAL(-livery-colour) } is next in line, but every stall holds a bus of another colour.
lost-spare = You can open the spare stall, for two stars at most.
queue-title = The whole line
queue-label = Stalls, garages and passengers
queue-stalls = In stalls: { $count } of { $total }
queue-garage = Garage at { $place }, facing { direction-name }
queue-passengers = { $count ->
    [one] { $count } passenger, from the head
   *[other] { $count } passengers, from the head
}
queue-empty = Empty

## Help

bus-help = Get every passenger onto a bus. They board from the head of the line, onto a bus of their own colour.
bus-help-tap = <b>Tap a bus</b> with a clear way ahead, and it takes a stall.
bus-help-drag = <b>Drag a bus</b> through empty cells, any way, to free it.
bus-help-full = <b>A full bus</b> leaves. Run out of stalls, and the game is lost.
bus-help-line = <b>Tap the line</b> to see all of it, and inside the garages.
bus-help-target = Match the <b>target</b> for three stars. Crane and Spare work once each, and cap the stars at two.
bus-key-choose = choose a bus
bus-key-drag = drag it
bus-key-send = put it down, or send it off
bus-key-helpers = crane, spare, inspect
