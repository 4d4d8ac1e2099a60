### The task of an exercise whose author has not worded it. Each gets the learner's $side.

task-collect =
    { $count ->
        [one] Collect the star.
       *[other] Collect all the stars.
    }
task-capture-all = Capture all the other side’s pieces.
task-within =
    { $moves ->
        [one] You have one move.
       *[other] You have { $moves } moves.
    }
task-stay-safe = Do not let your pieces be captured.
task-use-piece = Use your { NOUN($piece) }.
task-target-piece = Go for the { NOUN($piece) } on { $square }.
task-target-square = Land on { $square }.
task-escape =
    { CAP(NOUN($side)) } is in check. { $by ->
        [capture] Capture the attacker.
        [move-away] Move the king away.
        [block] Block the check.
       *[any] Get out of check.
    }
task-mate =
    { $moves ->
        [one] { CAP(NOUN($side)) } to move. Give checkmate in one move.
       *[other] { CAP(NOUN($side)) } to move. Give checkmate in { $moves } moves.
    }
task-stop-mate = { CAP(NOUN($side)) } to move. Do not get checkmated!
task-safe = { CAP(NOUN($side)) } to move. Keep all your pieces safe.
task-win =
    { CAP(NOUN($side)) } to move. { $gain ->
        [one] Win at least one point.
       *[other] Win at least { $gain } points.
    }
task-claim = { CAP(NOUN($side)) } to move. Make the move that lets you claim a draw.
task-claim-rule = By which rule can you claim a draw?
task-line = { CAP(NOUN($side)) } to move. Find the best move.
task-set-up =
    { $count ->
        [one] Where does the { NOUN($owner, "adjective") } { NOUN($piece) } start? Mark its square.
       *[other] Where do the { NOUN($owner, "adjective") } { NOUN($piece, "plural") } start? Mark their squares.
    }
task-play-out = Checkmate the lone king. It will run for as long as it can.

task-play-move = Make a move.
task-play-capture = Capture a piece.
task-play-double-step = Move a pawn two squares.
task-play-en-passant = Capture en passant.
task-play-castle = Castle.
task-play-castle-short = Castle short.
task-play-castle-long = Castle long.
task-play-promote = Promote a pawn.
task-play-promote-queen = Promote a pawn to a queen.
task-play-promote-rook = Promote a pawn to a rook.
task-play-promote-bishop = Promote a pawn to a bishop.
task-play-promote-knight = Promote a pawn to a knight.
task-play-check = Give check.
task-play-discovered-check = Give a discovered check.
task-play-double-check = Give a double check.
task-play-checkmate = Give checkmate.
task-play-stalemate = Give stalemate.
task-play-insufficient-material = Leave too few pieces for anyone to give mate.
task-play-attack = Attack a piece.
task-play-defend = Defend your piece.
task-play-fork = Make a fork.
task-play-pin = Pin a piece.
task-play-skewer = Make a skewer.

task-mark-moves = Mark every square that the { NOUN($piece) } on { $square } can move to.
task-mark-captures = Mark every piece that the { NOUN($piece) } on { $square } can capture.
task-mark-attacks = Mark every square that the { NOUN($piece) } on { $square } attacks.
task-mark-attackers = Mark every piece that attacks the { NOUN($piece) } on { $square }.
task-mark-defenders = Mark every piece that defends the { NOUN($piece) } on { $square }.
task-mark-square = Find the square { $square }.
task-mark-file = Mark the whole { $file }-file.
task-mark-rank = Mark the whole of rank { $rank }.
task-mark-diagonals = Mark the other squares on the diagonals through { $square }.
task-mark-pieces = Mark all the { NOUN($piece, "plural") }.
task-mark-checkers = Mark every piece that gives check.
task-mark-guarded = Mark the squares next to the { NOUN($side, "adjective") } king that the other side guards.
task-mark-pinned = Mark every piece that is pinned to its king.
task-mark-hanging = Mark every { NOUN($side, "adjective") } piece that is in danger.

task-ask-square-name = What is the name of the marked square?
task-ask-square-colour = Is { $square } light or dark?
task-ask-piece = Which piece stands on { $square }?
task-ask-turn = Whose turn is it?
task-ask-start-position = Are the pieces set up right?
task-ask-legal = May the { NOUN($piece) } on { $square } move to { $to }?
task-ask-castle-short = May { NOUN($side) } castle short now? If not, why not?
task-ask-castle-long = May { NOUN($side) } castle long now? If not, why not?
task-ask-en-passant = May { NOUN($side) } capture en passant now?
task-ask-attacked = Is the { NOUN($piece) } on { $square } attacked?
task-ask-defended = Is the { NOUN($piece) } on { $square } defended?
task-ask-pinned = Is the { NOUN($piece) } on { $square } pinned to its king?
task-ask-status = It is { NOUN($side) }’s turn. What is this position?
task-ask-draw = It is { NOUN($side) }’s turn. Is this a draw?
task-ask-result = How does the game stand?
task-ask-notation = The { NOUN($piece) } on { $square } goes to { $to }. How do you write that?
task-ask-value = What is the { NOUN($piece) } on { $square } worth?
task-ask-ahead = Count the points. Who has more?
task-ask-trade = The { NOUN($piece) } on { $square } captures on { $to }. What kind of trade is that?

event-white-resigns = White says: “I resign.”
event-black-resigns = Black says: “I resign.”
event-draw-accepted = One player offers a draw, and the other says yes.
event-draw-declined = One player offers a draw, and the other says no.

choice-as-written = { $text }
choice-points =
    { $count ->
        [one] 1 point
       *[other] { $count } points
    }
choice-yes = Yes
choice-no = No
choice-light = Light
choice-dark = Dark
choice-white = White
choice-black = Black
choice-equal = It is even
choice-king = King
choice-queen = Queen
choice-rook = Rook
choice-bishop = Bishop
choice-knight = Knight
choice-pawn = Pawn
choice-castle-right-lost = No, the king or rook has moved
choice-castle-blocked = No, a piece is in the way
choice-castle-in-check = No, the king is in check
choice-castle-through-check = No, it would cross an attacked square
choice-castle-into-check = No, it would land in check
choice-no-check = No check
choice-check = Check
choice-checkmate = Checkmate
choice-stalemate = Stalemate
choice-insufficient-material = Too few pieces to mate
choice-threefold-repetition = Same position three times
choice-fifty-moves = Fifty-move rule
choice-play-on = The game goes on
choice-white-wins = White wins
choice-black-wins = Black wins
choice-draw = It is a draw
choice-good-trade = A good trade
choice-even-trade = An even trade
choice-bad-trade = A bad trade
