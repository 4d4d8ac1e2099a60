## Why a move is refused. Each gets $piece, $from, $to and $side, and the culprits as $who.

refused-game-over =
    { $ending ->
        [checkmate] It is checkmate, so the game is over. There are no more moves.
        [stalemate] It is stalemate, so the game is over. There are no more moves.
       *[other] The game is over. There are no more moves.
    }
refused-empty-square = There is no piece on { $from }. Pick up a piece first.
refused-wrong-side = It is { NOUN($side) }’s turn. The { NOUN($piece) } on { $from } belongs to the other side.
refused-castle-right-lost =
    { $how ->
        [king-moved] Your king has already moved, so it can never castle in this game.
        [rook-moved] That rook has already moved, so you cannot castle with it.
        [rook-taken] That rook was captured, so you cannot castle on this side.
       *[earlier] The king or that rook has moved before, so you cannot castle on this side.
    }
refused-castle-blocked =
    { CAP($who) } { $count ->
        [one] is
       *[other] are
    } in the way. To castle, every square between the king and the rook must be empty.
refused-castle-in-check =
    You cannot castle while you are in check. { CAP($who) } { $count ->
        [one] attacks
       *[other] attack
    } your king.
refused-castle-through-check =
    To castle, your king would cross { $square }. But { $who } { $count ->
        [one] attacks
       *[other] attack
    } that square.
refused-castle-into-check =
    Your king would land on { $square }. But { $who } { $count ->
        [one] attacks
       *[other] attack
    } that square.
refused-pawn-backward = A pawn only goes forward. It never goes back or sideways.
refused-wrong-shape =
    { $piece ->
        [king] The king takes just one step, in any direction.
        [queen] The queen moves in a straight line: along a rank, a file or a diagonal.
        [rook] The rook moves straight up, down or sideways, with no turns.
        [bishop] The bishop moves only diagonally, so it stays on its own colour.
        [knight] The knight moves in an L: two squares straight, then one to the side.
       *[pawn] A pawn steps one square forward, or two on its first move. It captures one step diagonally.
    } It cannot go from { $from } to { $to }.
refused-pawn-double-step = A pawn may go two squares only from its starting square. The pawn on { $from } must take one step at a time.
refused-pawn-blocked = { CAP($who) } blocks your pawn. A pawn cannot jump, and it cannot capture straight ahead.
refused-path-blocked = { CAP($who) } is in the way. Your { NOUN($piece) } cannot jump over it.
refused-own-piece = { CAP($who) } is on your own side. You cannot capture it or share its square.
refused-en-passant-not-now = { CAP($who) } did not just move two squares. You may capture en passant only on the very next move after a double step.
refused-pawn-no-capture = A pawn goes diagonally only to capture, and there is nothing to capture on { $to }.
refused-king-capture = A king is never captured. You may attack { $who }, but you may not take it.
refused-king-into-check =
    { $danger ->
        [king] Two kings may never stand next to each other. On { $to }, { $who } would attack your king.
        [defended] Your king cannot capture on { $to }: { $who } would then attack it.
       *[attacked] Your king cannot go to { $to }: { $who } would attack it there.
    }
refused-check-unanswered = Your king is in check! After that move, { $who } would still attack it.
refused-pinned = Your { NOUN($piece) } on { $from } is pinned. If it moved there, { $who } would attack your king.
refused-promotion-missing = A pawn that reaches the last rank must change. Choose a queen, rook, bishop or knight.
refused-promotion-invalid = Only a pawn that reaches the last rank changes into another piece.

## Legal moves

remark-castled =
    { $wing ->
        [short] Short castling:
       *[long] Long castling:
    } the king goes two squares, and the rook jumps over it.
remark-castled-past-attack =
    { CAP($who) } { $count ->
        [one] attacks
       *[other] attack
    } { $square }, but that is fine: only the rook crosses that square.
remark-castled-rook-attacked = { CAP($who) } attacked the rook, but that is fine: only the king must be safe.
remark-en-passant = En passant! The pawn on { $victim } had just moved two squares, so it was captured as if it had stopped on { $to }.
remark-captured = The { NOUN($piece) } captures the { NOUN($victim) } on { $square }.
remark-promoted = The pawn reaches the last rank and becomes a { NOUN($piece) }.
remark-double-step = From its starting square, a pawn may go two squares.
remark-along-pin = The { NOUN($piece) } was pinned, but it may move along the line of the pin.

## Check and mate

check-by =
    Check! { CAP($who) } { $count ->
        [one] attacks
       *[other] attack
    } the { NOUN($side, "adjective") } king.
checkmate-by =
    Checkmate! { CAP($who) } { $count ->
        [one] attacks
       *[other] attack
    } the { NOUN($side, "adjective") } king.
check-not-mate = It is not mate.
way-out-capture = { CAP($who) } can capture the attacker.
way-out-move-away = { CAP($who) } can escape to { $to }.
way-out-block = { CAP($who) } can block on { $to }.
# $many counts the squares.
flight-guarded = { CAP($who) } guards { $squares }.
flight-blocked =
    { $count ->
        [one] The king’s own piece stands on { $squares }.
       *[other] The king’s own pieces stand on { $squares }.
    }
mate-double-check = No move can capture or block both attackers at once.
mate-defender-pinned = The { NOUN($piece) } on { $square } cannot help: { $who } pins it.
mate-no-capture-or-block = Nothing can capture the { NOUN($piece) } or block the check.
mate-no-capture =
    { $piece ->
        [knight] Nothing can capture the knight, and a knight’s check cannot be blocked.
       *[other] Nothing can capture the { NOUN($piece) }, and there is no room to block.
    }

## Endings

ending-stalemate = Stalemate: { NOUN($side) } is not in check, but has no move. That is a draw.
stalemate-others-stuck =
    { $count ->
        [one] The other piece cannot move either.
       *[other] The other pieces cannot move either.
    }
ending-insufficient-material =
    { $count ->
        [0] Only the kings are left, so nobody can give mate. That is a draw.
        [one] A king and one { NOUN($piece) } can never give mate. That is a draw.
       *[other] All the bishops stand on one colour, so nobody can give mate. That is a draw.
    }
ending-fivefold-repetition = The same position has come up five times. That is a draw, even if nobody asks.
ending-seventy-five-moves = Each side has made 75 moves with no capture and no pawn move. That is a draw, even if nobody asks.
ending-threefold-repetition = The same position came up three times, and a player claimed the draw.
ending-fifty-moves = Each side made 50 moves with no capture and no pawn move, and a player claimed the draw.
ending-resignation = A player resigned, so the other player wins.
ending-agreement = Both players agreed to a draw.
claim-threefold-repetition = This position has now come up three times, so a player may claim a draw.
claim-fifty-moves = Each side has made 50 moves with no capture and no pawn move, so a player may claim a draw.

## Positions and moves that cannot be read

fen-empty = The position is empty. Give a FEN, such as 8/8/8/8/3R4/8/8/8 w.
fen-too-long = This is too long to be a FEN, which has at most { $most } characters.
fen-rank-count = A FEN has 8 ranks with / between them, but this has { $count }.
fen-rank-width = Rank { $rank } has { $count } squares instead of 8.
fen-unknown-piece = “{ $text }” is not a piece. A FEN uses KQRBNP for White, kqrbnp for Black and 1 to 8 for empty squares.
fen-turn = The side to move is w or b, not “{ $text }”.
fen-castling = Castling rights are some of the letters KQkq, or - for none, not “{ $text }”.
fen-en-passant = The en passant field is a square, or - for none, not “{ $text }”.
fen-counter = A move counter is a whole number up to 65535, not “{ $text }”.
fen-extra-field = A FEN has at most six parts, so “{ $text }” is one too many.
setup-many-kings = { CAP(NOUN($side)) } has kings on { $squares }. A side may have only one.
setup-pawns-on-end-rank = A pawn can never stand on the first or last rank. Look at { $squares }.
setup-castling-right =
    { CAP(NOUN($side)) } may castle { $wing ->
        [short] short
       *[long] long
    } only with the king on { $king } and a rook on { $rook }.
setup-en-passant = No pawn can just have passed { $square }, so it is not an en passant square.
unsearchable-no-king = { CAP(NOUN($side)) } has no king, and a real game needs both kings.
unsearchable-too-many-pieces = { CAP(NOUN($side)) } has more than 16 pieces, which cannot happen in a real game.
unsearchable-waiting-side-in-check = { CAP(NOUN($side)) } is in check, but it is the other side’s turn. That cannot happen in a real game.
san-unreadable = “{ $text }” is not a move that I can read. Write it like e4, Nf3 or g1f3.
san-no-such-piece = { CAP(NOUN($side)) } has no { NOUN($piece) } that can play “{ $text }”.
san-ambiguous = “{ $text }” could be more than one move: { $who } can go there. Add the square that the piece leaves.

## Looking for a mate on the free board

mate-found =
    { $moves ->
        [one] { CAP(NOUN($side)) } mates in one move: { $keys }.
       *[other] { CAP(NOUN($side)) } mates in { $moves } moves: { $line }. { $count ->
            [one] No other first move is as quick.
           *[other] The first moves that work are { $keys }.
        }
    }
mate-none = { CAP(NOUN($side)) } cannot force mate within { $moves } moves.
mate-unknown = { CAP(NOUN($side)) } cannot force mate within { $moves } moves. Anything longer is too much for me to work out here.
