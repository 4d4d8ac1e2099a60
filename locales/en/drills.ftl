nav-drills = Practise
drills-title = Practise a rule
drills-lead = Pick a rule. The positions never run out.
drills-lesson = See the lesson
drills-advice = Practise: { $title }

## Each drill has a title, a line for its card, and a tip that stands beside the board.

drill-square-names = Square names
drill-square-names-about = Find a square, or name it.
drill-square-names-tip = First the file’s letter, then the rank’s number.
drill-piece-moves = Where can it go?
drill-piece-moves-about = Queen, rook, bishop and knight.
drill-piece-moves-tip = A capture is a move too.
drill-king-steps = King steps
drill-king-steps-about = Which squares are safe for the king?
drill-king-steps-tip = The king may never step onto an attacked square.
drill-pawn-moves = Pawn moves
drill-pawn-moves-about = Step, double step or capture?
drill-pawn-moves-tip = A pawn walks straight ahead and captures diagonally.
drill-castling = May I castle?
drill-castling-about = Four things can stop you.
drill-castling-tip = Watch the moves. Before them, your king and rooks had not moved.
drill-en-passant = En passant
drill-en-passant-about = Now, or never?
drill-en-passant-tip = Watch the moves. The last one matters most.
drill-out-of-check = Get out of check
drill-out-of-check-about = Capture, move away or block.
drill-out-of-check-tip = Capture, move away or block? Only one way works here.
drill-pins = Is it pinned?
drill-pins-about = Follow the line to the king.
drill-pins-tip = Imagine the piece is gone. Would its king be attacked?
drill-mate-or-stalemate = Check, mate or stalemate?
drill-mate-or-stalemate-about = Is the game over?
drill-mate-or-stalemate-tip = Is the king attacked? Is there any legal move?

## The running tally

js-drills--tally = Right first time: { $right } of { $solved }
js-drills--streak = { $count } in a row!
