### Where puzzles come from, and what they are called.

level = Level { $level }
campaign = Campaign
campaign-range = Campaign levels are numbered from 1 to { $last }.
campaign-locked = Level { $level } opens when you solve one of the three before it.
rank-1 = Learner
rank-2 = Commuter
rank-3 = Courier
rank-4 = Cabbie
rank-5 = Legend
boss-caption = The hardest jam of these ten.
planters = Planters
planters-caption = They never move. Plan around them.
junior = Junior
junior-range = Junior levels are numbered from 1 to { $last }.
endless = Endless
endless-range = Endless levels are numbered from 1 to { $last }.
bus-jam = Bus Jam
bus-range = Bus Jam levels are numbered from 1 to { $last }.

quick-play = Quick play
quick-1 = One minute
quick-2 = Easy
quick-3 = Medium
quick-4 = Hard
quick-5 = Fiendish

puzzle = Puzzle
custom = Custom
my-puzzles = My puzzles
board-number = Board { $number }
board-total = of { $last }

## The Daily

daily = Daily
# Under an icon, with room for seven letters.
daily-button = Daily
tiers = The day's puzzles
tier-name = { $tier ->
    [mini] Mini
    [expert] Expert
   *[daily] Daily
}
tier-solved = { tier-name } solved.
friend = Friend
to-beat = { $count } to beat
win-against = { $contest ->
    [ahead] You beat your friend's { move-count }.
    [level] You matched your friend's { move-count }.
   *[behind] Your friend took { move-count }.
}
practice = Practice
practice-caption = A Daily adds to the streak only if played on its date.
streak = Streak: { $days ->
    [one] { $days } day
   *[other] { $days } days
}. Best: { $best }.
daily-share-title = Gridlock { tier-name } { $date }
daily-share-result = { $text } { move-count }, { $help ->
    [unaided] unaided, { $time }
    [earlier] unaided after earlier help
    [moves-left] with moves left shown
    [solution] with the solution
   *[hints] with hints
}
daily-share-best = { $text } { move-count } at best

## What Bus Jam's levels introduce

novelty-taps = All aboard
novelty-taps-caption = Tap a bus that matches the head of the line.
novelty-stalls = Stalls
novelty-stalls-caption = A bus waits until it is full. Keep a stall free.
novelty-drags = Drag
novelty-drags-caption = Slide a stuck bus in any direction, even sideways.
novelty-line = Look ahead
novelty-line-caption = Tap the line to see everyone who is waiting.
novelty-long = Long buses
novelty-long-caption = They take three cells and seat six.
novelty-planters-caption = A bus that faces one has to be dragged.
novelty-helpers = Helpers
novelty-helpers-caption = Crane and Spare work once each, for two stars at most.
novelty-garages = Garages
novelty-garages-caption = Clear the doorway, and the next bus comes out.
novelty-shapes = Odd lots
novelty-shapes-caption = Buses may cross the verge, but not stop on it.
novelty-turned = On the slant
novelty-turned-caption = The lot is turned. The rules are the same.
novelty-four-stalls = Four stalls
novelty-four-stalls-caption = One fewer from here on.
novelty-three-stalls = Three stalls
novelty-three-stalls-caption = Every tap has to count.
