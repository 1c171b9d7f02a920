### The places that the levels lead through, and the cars that stars open.

chapter = Chapter { $number }
# Each is named for the landmark in its picture.
place-name = { $number ->
    [2] Skaters' Pond
    [3] Lighthouse Point
    [4] Campfire Clearing
    [5] The Oasis
    [6] Windmill Farm
    [7] Helipad Heights
    [8] Lantern Market
    [9] Carousel Pier
    [10] Moon Lake
    [11] The Last Motel
    [12] The Hedge Maze
    [13] Floodlight Park
    [14] Igloo Camp
    [15] Shipwreck Cove
    [16] Standing Stones
    [17] Saucer Crater
    [18] Balloon Meadow
    [19] The Glass Dome
    [20] The Summit
   *[1] Fountain Square
}
journey-standing = { $count } of { $total } solved · { -star-count }
next-stop = Next stop
win-boss = Boss beaten
win-rank = { $name } complete
next-rank = Your new rank: { $name }
journey-end = The end of the road, with { $count } of { $total } stars

garage = Garage
new-hero = New in your garage
garage-stars = You have { -star-count }, from every mode together.
garage-next = { $stars ->
    [one] { $stars } more opens the next car.
   *[other] { $stars } more open the next car.
}
garage-full = Every car is yours.
hero-name = { $hero ->
    [ladybird] Ladybird
    [squad] Squad car
    [rally] Rally car
    [fire] Fire chief
    [hot-rod] Hot rod
    [racer] Racer
    [rocket] Rocket
   *[coupe] Coupé
}
garage-locked = { $name } opens after another { -star-count }, from any mode.
# A child's button for the garage. Keep it very short.
cars = Cars
# Which levels the figures are for, in a series that never ends. $text is journey-standing.
journey-stretch = { $first }–{ $last }: { $text }
