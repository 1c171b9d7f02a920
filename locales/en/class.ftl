### A class: pupils hand in their work on a pack, and the teacher sees it in a table.

# A pupil gives their work to the teacher.
hand-in = Hand in
hand-in-note = This makes one link to send to your teacher, with your name and your first solve of each puzzle. You can hand in again later.
hand-in-no-name = Type your name, so that your teacher knows whose work it is.
hand-in-shortened = The longest solves are sent as totals, without their moves.
class = My class
class-note = See what pupils hand in, in one table
class-how = Make a pack, and give your class its link or its QR code. Each pupil plays it, chooses “Hand in”, and sends you a link. Add those links to “My class” to see how everyone did. Nothing leaves a device unless someone sends it.
class-add = Add links
class-field = Paste any number of your pupils’ links, with or without the messages around them
class-no-links = There is no link from Hand in here.
class-read = Links read: { $count }.
class-damaged = Cut short or damaged, and left out: { $count }.
class-count = Pupils: { $count }
class-solved = Solved
class-replayed = Moves checked
seconds = Seconds
# Saves the table for a spreadsheet.
save-csv = CSV
class-watch = Watch again
class-work =
    { $is-done ->
        [yes] Solved.
       *[no] Not solved.
    } Moves in all: { $moves }. Time: { $time }. { $text }.
class-key = Each cell has the number of moves made in all, and the time. A bulb means help, and a cross means not solved. Moves are checked by replaying them; time and help are as each pupil sent them.
class-unproved = A * marks a solve that came without its moves, such as a very long one, or one made outside the pack.
# Over the puzzle that gave the class most trouble.
class-hardest = Hardest
# The link has been copied.
hand-in-paste = Now paste it into a message to your teacher.
# Of links that were given to My class. The text is the pupils' names.
class-challenges = Left out, since they came from { share } and not from { hand-in }: { $text }.
class-choose = Choose a cell to watch its solve.
