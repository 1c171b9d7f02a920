### Side streets: the rules, their toys, and what the coach says of them.

## The road

side-streets = Side streets
side-street = Side street
street-range = Side streets levels are numbered from 1 to { $last }.
street-ambulance = Ambulance
street-ice = Thin ice
street-turntable = Turntable
street-barrier = Barrier
street-tunnel = Tunnel
street-bales = Bales
# The last street, where each level has two rules.
street-pairs = Crossroads
street-done = { $name } complete
next-street = Next street: { $name }

## The rules

two-rules = Two rules
# It follows the street's name.
rule-line = { $rule ->
    [ambulance] It must leave too, by its own gate.
    [ice] Cross it, but never stop on it.
    [turntable] Drive a car on, then turn the handle.
    [barrier] It lifts while a vehicle stands on the plate.
    [tunnel] Drive in at one end, and out at the other.
   *[bales] Push one with any vehicle. It cannot be pulled.
}
# In Help, it follows that line.
rule-help = { $rule ->
    [ambulance] It and the red car each leave the lot when you let go of them at their exit, in either order.
    [ice] A vehicle that you let go of on the ice slips to firm ground.
    [turntable] A quarter turn clockwise is one move. It will not turn empty, or with a vehicle partly on it. The T key turns it too.
    [barrier] It never closes on a vehicle that is under it.
    [tunnel] A vehicle may stop part of the way through. Hold your finger at the edge of the screen, and the tunnel draws it on.
   *[bales] A bale needs a free cell to roll into, and cannot push another. If a push leaves no way to win, the game says so.
}
dead-end-title = Dead end
dead-end = There is no way to win from here.
# To the last position that could be won.
go-back = Go back

## The toys, for a screen reader

# It takes the place of vehicle-name, and so answers to the same forms.
ambulance-name = ambulance
ambulance-gate = the ambulance's gate
has-left = The { $vehicle } has left.
thin-ice = thin ice
the-turntable = the turntable
turntable-handle = Turntable's handle
turn-it = Turn the turntable
turntable-covers = The turntable lies from { $place } to { $other }.
turntable-empty = The turntable will not turn empty.
turntable-jammed = The { $vehicle } is partly on the turntable, and jams it.
the-plate = the plate
the-barrier = { $is-clear ->
    [yes] the open barrier
   *[no] the closed barrier
}
tunnel-joins = A tunnel joins { $place } to { $other }.
span-astride = { $place }, and through the tunnel to { $other }
a-bale = a bale
toy-at = { CAPITAL($name) }: { $place }.
blocked-by-toy = { CAPITAL($vehicle) } is blocked by { $name }.

## The coach

# What a move does with a rule. It is $deed below, and stands alone in a row of a hint.
deed-name = { $kind ->
    [leave] leave by its gate
    [cross] cross the ice
    [board] get on the turntable
    [clear] clear the turntable
    [turn] ride the turntable
    [hold] hold the plate down
    [pass] pass the barrier
    [tunnel] take the tunnel
   *[push] push a bale
}
goal-of-deed = { $is-forced ->
    [yes] The { $vehicle } must { $deed }.
   *[no] A good plan is for the { $vehicle } to { $deed }.
}
goal-of-deed-name = { CAPITAL($vehicle) } to { $deed }
for-deed = That is to { $deed }.
# In a row of a hint, where a slide has its direction.
hint-turn = turn
