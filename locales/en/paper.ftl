### Worksheets and their answer keys.

paper-title = Worksheet
paper-key = Answer key
paper-key-note = For the teacher. The other side’s best reply is in brackets.
paper-print = Print
paper-per-page = { $count } a page
paper-name = Name
paper-page = Page { $page } of { $pages }
paper-empty = There are no exercises to print here.
paper-how-move = Draw a move as an arrow.
paper-how-squares = Mark a square with a cross.
paper-how-choice = Tick one box.
paper-how-last = Dashed squares show the last move.
paper-play-out = Play this one out on a real board.
paper-task-set-up = Some pieces are missing. Draw each one on its starting square.
paper-lead-in =
    { $count ->
        [one] Last move: { $moves }
       *[other] Last moves: { $moves }
    }
paper-no-squares = No squares
paper-key-set-up = As in this diagram.
paper-key-any = Any of these: { $answers }
paper-key-open = Other ways that meet the task are right too.
paper-key-unknown = Ratsu could not work this one out in time.
paper-puzzles = Puzzles on paper
paper-puzzles-length = Length
paper-puzzles-pattern = Pattern
paper-puzzles-any = Any
paper-puzzles-count = How many
paper-puzzles-make = Make a worksheet

error-diagrams-a-page = A page holds 6 or 12 diagrams.
error-too-many-exercises = Choose up to { $most } exercises.
