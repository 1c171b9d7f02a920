### Every argument that a message may take, and its type. A name means the same in every message.
### A Number is an amount, and is grouped in thousands. A Numeral names something, and is not.
### Both choose plural forms. A Choice only picks a variant. A Text is another message, or the
### player's own words. docs/text.md has the functions.

# $count, $total, $most (Number) - how many, out of how many, and a limit
# $moves, $par, $left, $over (Number) - moves made, needed, still to make, and beyond par
# $stars, $days, $best (Number) - stars, a streak, and the best streak
# $cells, $seats, $stalls, $rows, $columns (Number) - sizes
# $positions, $vehicles, $planters (Number) - what a board has
# $results, $puzzles, $games (Number) - what an import brought
# $percent, $units, $tenths (Numeral) - a share, and a figure with one decimal place
# $level, $number, $first, $last (Numeral) - a level, any other ordinal, and the ends of a range
# $row, $column (Numeral) - counted from 1, from the top left

# $direction (Choice) - left, right, up or down, always as the board is seen
# $axis (Choice) - across or down
# $paint, $body (Choice) - a vehicle's colour, and its body, such as taxi or tanker
# $hero (Choice) - one of the red cars in the garage
# $livery (Choice) - a bus's colour, which has a symbol of its own
# $heading (Choice) - a table's column: column, row, length or orientation
# $verdict (Choice) - what a move did: progress, neutral or back
# $spot (Choice) - where a goal lies: exit, a corner such as top-left, kerb, or elsewhere in its lane
# $misstep (Choice) - what a detour was: circle, short, long or no-nearer
# $technique (Choice) - clear, work-back, truck, creep, reverse or block
# $rule (Choice) - ambulance, ice, turntable, barrier, tunnel or bales
# $kind (Choice) - what a move does with a rule, such as cross or push
# $ground (Choice) - what decided a contest: help, boards, moves or time
# $trend (Choice) - better, same or worse
# $tier (Choice) - one of a day's three puzzles: mini, daily or expert
# $contest (Choice) - ahead, level or behind
# $help (Choice) - the most help had: unaided, earlier (only in an earlier attempt), moves-left, hints or solution
# $is-forced, $is-helped, $is-boss, $is-clear, $is-unaided, $is-done, $is-timed, $is-target, $has-spare, $is-row-first (Choice) - yes or no

# $vehicle, $other, $bus (Text) - a name such as "blue truck", without a capital or an article
# $place (Text) - such as "row 2, column 5" or "column 3, rows 1 to 3"
# $slide (Text) - such as "Blue truck down 2"
# $deed (Text) - such as "cross the ice"
# $way (Text) - a list of directions
# $name, $title, $subtitle (Text) - what something is called
# $text (Text) - what the player typed or pasted
# $cause (Text) - a clause that says why something was refused, without a capital or a full stop
# $date, $time (Text) - a date, and a span of time such as 1:05
