## Patterns: a heading, and the sentence that follows a solution which shows it.

pattern-backRankMate = Back-rank mate
pattern-backRankMate-shown = This is a back-rank mate: the king’s own pieces shut it in on its home rank.
pattern-smotheredMate = Smothered mate
pattern-smotheredMate-shown = This is a smothered mate: a knight jumps in, and the king is stuck among its own pieces.
pattern-arabianMate = Arabian mate
pattern-arabianMate-shown = This is an Arabian mate: a rook and a knight trap the king in the corner.
pattern-anastasiaMate = Anastasia’s mate
pattern-anastasiaMate-shown = This is Anastasia’s mate: a knight keeps the king at the side of the board, and the check comes along that side.
pattern-hookMate = Hook mate
pattern-hookMate-shown = This is a hook mate: a pawn guards the knight, and the knight guards the rook.
pattern-bodenMate = Boden’s mate
pattern-bodenMate-shown = This is Boden’s mate: two bishops catch the king where their diagonals cross.
pattern-doubleBishopMate = Two bishops’ mate
pattern-doubleBishopMate-shown = This is a two bishops’ mate: they work side by side, one on each colour.
pattern-dovetailMate = Dovetail mate
pattern-dovetailMate-shown = This is a dovetail mate: the king’s own pieces stand on the only two squares that the queen misses.
pattern-sacrifice = Sacrifice
pattern-sacrifice-shown = You made a sacrifice: you gave something up to get something better.
pattern-doubleCheck = Double check
pattern-doubleCheck-shown = You gave a double check: two pieces attacked the king at once.
pattern-discoveredCheck = Discovered check
pattern-discoveredCheck-shown = You gave a discovered check: one piece stepped aside and opened a line for another.
pattern-quietMove = Quiet move
pattern-quietMove-shown = You found a quiet move: no check and no capture, but there was no defence.
pattern-promotion = Promotion
pattern-promotion-shown = You won by promotion: your pawn went all the way.
pattern-underPromotion = Underpromotion
pattern-underPromotion-shown = You found an underpromotion: here a queen was not the best choice.
pattern-castling = Castling
pattern-castling-shown = You attacked by castling: the king and the rook moved at once.
pattern-enPassant = En passant
pattern-enPassant-shown = You used en passant: your pawn took the pawn that had just passed it.

## Choosing

puzzles-title = Puzzles
puzzles-lead = Find the checkmate! The puzzles grow with you.
puzzles-set-mates = Right for me
puzzles-set-tactics = Other tactics
puzzles-set-review = Second chances
puzzles-set-games = Mates you missed
puzzles-set-daily = Puzzle of the day
puzzles-mate-in = Mate in { $moves }
puzzles-daily-solved = Solved
puzzles-due = { $count } to review
puzzles-missed = { $count } from your games
puzzles-named-mates = Famous mates
puzzles-ideas = Clever ideas
puzzles-solved-count = { $solved } solved
puzzles-all = All puzzles
puzzles-more = More puzzles
puzzles-start = Start
puzzles-none-left =
    { $set ->
        [review] Nothing to review now. A puzzle that you miss comes back here a little later.
        [games] No missed mates are waiting. If you miss one in a game, it will turn up here.
        [daily] That was today’s puzzle. There will be a new one tomorrow.
       *[other] There are no more puzzles of this kind.
    }

## Solving

js-puzzles--next = Next puzzle
js-puzzles--review = Review
js-puzzles--again = Seen before
js-puzzles--game = From your game
js-puzzles--replay = Replay
js-puzzles--solution = The solution
js-puzzles--difficulty = Difficulty { $difficulty }

## Streak and rush

puzzles-streak = Streak
puzzles-streak-rule = How many can you solve in a row? One wrong move ends it.
puzzles-rush = Rush
puzzles-rush-rule = How many can you solve in three minutes? You have three lives.
puzzles-points = Solved:
js-puzzles--best = Your best: { $best }
js-puzzles--lives = Lives left: { $lives }
js-puzzles--result = See my result
js-puzzles--outcome = Puzzles solved: { $score }
js-puzzles--record = A new record! Puzzles solved: { $score }
js-puzzles--once-more = Play again
js-puzzles--rung-solved = Puzzle { $number }: solved
js-puzzles--rung-missed = Puzzle { $number }: missed. Try it again

## Progress

puzzles-progress = My progress
puzzles-rating = Rating
puzzles-your-rating = Rating { $rating }
puzzles-first-try = Solved at the first try
puzzles-best-streak = Best streak
puzzles-best-rush = Best rush
puzzles-score = { $solved } of { $tried }
puzzles-chart =
    Your rating went from { $first } to { $last } in { $count ->
        [one] one puzzle
       *[other] { $count } puzzles
    }.
puzzles-by-length = By length
puzzles-by-pattern = By pattern
puzzles-strongest = Your strongest: { $pattern }
puzzles-weakest = Practise next: { $pattern }
puzzles-no-progress = Solve a puzzle, and your rating will start to grow here.

## Errors, and faults in puzzle files

error-mate-length = Choose a mate in 1, 2, 3, 4 or 5.
error-no-sprint = You have not started a streak or a rush yet.
puzzle-file-repeats = The same position is already in { $file }, line { $line }.
puzzle-file-repeats-remedy = Take one of the two out.
puzzle-file-unsound = { $cause }
puzzle-file-unsound-remedy = Correct the puzzle or take it out. `ratsu solve` shows the mate that a position really has.
