# Words that the scripts share. A `js-` message is handed to the browser as a plain pattern,
# so it may hold { $placeholders } but no selectors.

## The connection

js-offline = The connection is lost. Trying again… Your work is safe.
js-failure = Something went wrong. Please try again.
js-cancel = Cancel

## The board

js-board = Chessboard
js-board-keys = Arrow keys walk the board. Enter picks a piece up and puts it down. You can also type a move.
js-board-type = Type a move or a square, then press Enter
js-board-selected = Picked up: { $piece } on { $square }.
js-board-dots = It can go to { $squares }.
js-board-moved = { $piece } from { $from } to { $to }.
js-captured = Captured:

js-piece-wk = white king
js-piece-wq = white queen
js-piece-wr = white rook
js-piece-wb = white bishop
js-piece-wn = white knight
js-piece-wp = white pawn
js-piece-bk = black king
js-piece-bq = black queen
js-piece-br = black rook
js-piece-bb = black bishop
js-piece-bn = black knight
js-piece-bp = black pawn

# What a screen reader says of a square, after its name and its piece.
js-square-selected = picked up
js-square-dot = can go here
js-square-star = star
js-square-focus = look here
js-square-check = in check
js-square-marked = marked
js-square-ringed = circled
js-square-cross = green cross
js-square-barred = no entry
js-square-last = last move

js-promote = What does your pawn become?
js-promote-q = Queen
js-promote-r = Rook
js-promote-b = Bishop
js-promote-n = Knight

js-editor-hand = Move pieces
js-editor-trash = Remove pieces

## Exercises

js-undo = Undo
js-restart = Restart
js-hint = Hint
js-show-me = Show me
js-done = Done
js-retry = Try again
js-next = Next
js-choices = Answers
js-par = Moves: { $made }. It can be done in { $par }.
js-stars = { $earned } of 3 stars
js-solved-before = You solved this one!

## Dialogs

js-copy = Copy
js-copied = Copied.
js-close = Close

## Games

js-turn-white = White to move
js-turn-black = Black to move
