## Choosing a game

play-nav = Play
play-title = Play a game
play-which = Which game?
play-chess = Chess
play-chess-about = The whole game. Checkmate the king to win.
play-position = Your position
play-position-about = Play on from the position that you set up.
play-against = Against whom?
play-against-bot = The computer
play-against-screen = A friend on this screen
play-against-link = A friend on another device
play-level = How strong?
play-level-name = Level { $level }
play-level-about =
    { $level ->
        [1] Has just learned the moves, and misses a lot.
        [2] Likes to capture, but often leaves a piece hanging.
        [3] Sees most threats, but not all.
        [4] Careful. It rarely gives anything away.
        [5] Plans ahead and sets traps.
       *[6] Does its very best.
    }
play-color = Your pieces
play-color-white = White
play-color-black = Black
play-color-random = Either
play-start = Play
play-carry-on = Carry on with your game
play-bad-position = A game cannot start from that position.
play-set-up = Start from a position of your own

## Mini-games: `minigame-ID` names the file minigames/ID.toml.

minigame-pawn-race = Pawn race
minigame-pawn-race-about = The first pawn to reach the far side wins.
minigame-rook-against-pawns = Rook against pawns
minigame-rook-against-pawns-about = Can the rook catch all five pawns before one gets across?
minigame-queen-against-pawns = Queen against pawns
minigame-queen-against-pawns-about = Can the queen catch all eight pawns before one gets across?
minigame-knights-against-pawns = Knights against pawns
minigame-knights-against-pawns-about = Can two knights catch all four pawns before one gets across?
minigame-first-capture = First capture
minigame-first-capture-about = Keep every piece safe. The first capture wins.
minigame-first-check = First check
minigame-first-check-about = Be the first to attack the king.

game-goal-promotion = You win if a { NOUN($side, "adjective") } pawn gets to the far side.
game-goal-capture-all = You win if you capture all the { NOUN($other, "adjective") } pieces.
game-goal-first-capture = You win if you make the first capture.
game-goal-first-check = You win if you give the first check.
game-goal-stuck-loss = A player who cannot move loses.
game-goal-stuck-draw = If a player cannot move, it is a draw.

minigame-fault = { $problem }
minigame-fault-remedy = docs/play.md describes a mini-game’s file.
minigame-fault-unreadable = This is not a mini-game file: { $cause }
minigame-fault-no-words = The English catalogue has no message “{ $id }”. Add it to locales/en/play.ftl.
minigame-fault-out-of-reach = { CAP(NOUN($side)) } cannot win by “{ $win }” with these pieces.
minigame-fault-no-way-to-win = { CAP(NOUN($side)) } has no way to win. Give it one under [terms].
minigame-fault-no-first-move = { CAP(NOUN($side)) } is to move, but has no move.

## Your games and the totals

play-games = Your games
play-games-none = Your games will be listed here.
play-games-unfinished = Not finished
play-games-older = Older games
play-games-newer = Newer games
play-totals = Finished games of chess
play-totals-result = Result
play-totals-yours = Yours
play-totals-server = Everyone’s
play-totals-white = White wins
play-totals-black = Black wins
play-totals-draws = Draws
play-totals-share = { $count } ({ $percent }%)

## The players

game-player-bot = Computer, level { $level }
game-player-you = You
game-player-guest = Guest
game-player-free = Free seat
game-player-gone = A player who has left
game-player-side = { CAP(NOUN($side)) }

## During a game

game-moves = Moves
game-step-back = One move back
game-step-on = One move on
game-flip = Flip
game-take-back = Take back
game-offer-draw = Offer draw
game-accept-draw = Accept the draw
game-decline-draw = Play on
game-join = Join the game
game-join-about = There is a free seat at this game.
game-invite = Give your friend this link. The first to open it and press “Join the game” plays you.
game-invite-link = The link to this game
game-invite-code = The link as a QR code
game-invite-local = This link works only on this computer. To play on two devices, start Ratsu with --lan.
review-back = Back to the game
game-draw-offered = { CAP(NOUN($side)) } offers a draw.
game-draw-declined = The draw was declined, so the game goes on.
game-draw-declined-by-bot = The computer wants to play on. It accepts a draw from move 30, if it is not ahead.
game-hint =
    { $why ->
        [mate] You can give checkmate! Look at your { NOUN($piece) } on { $square }.
        [win] You can win now! Look at your { NOUN($piece) } on { $square }.
        [answer-check] Your { NOUN($piece) } on { $square } can get you out of check.
        [capture] Your { NOUN($piece) } on { $square } has a good capture.
        [promote] Your pawn on { $square } can reach the last rank.
        [castle] This is a good time to castle.
        [rescue] Your { NOUN($piece) } on { $square } is in danger. Find it a better square.
        [check] Your { NOUN($piece) } on { $square } can give a useful check.
       *[improve] Try moving your { NOUN($piece) } on { $square }.
    }

js-play--resign = Resign
js-play--resign-question = If you resign, you lose this game. Do you want to resign?
js-play--your-move = Your move
js-play--hint-again = Press Hint again to see the move.
js-play--claim = Claim a draw
js-play--claim-with = Play { $move } and claim a draw
js-play--claim-threefold-repetition = After { $move }, the same position will have come up three times. You may claim a draw with that move.
js-play--claim-fifty-moves = After { $move }, each side will have made 50 moves with no capture and no pawn move. You may claim a draw with that move.
js-play--repetitions = Same position: { $count } of 3
js-play--quiet-moves = No capture or pawn move: { $count } of 50
js-play--lead = Points ahead: { $count }
js-play--looking-back = You are looking at an earlier position. Step on to the last move to play.

## The end

game-result-you-win = You win!
game-result-wins = { CAP(NOUN($side)) } wins
game-result-draw = It is a draw
game-end-resignation = { CAP(NOUN($side)) } resigned.
game-end-no-move =
    { CAP(NOUN($side)) } has no move. { $result ->
        [loss] In this game, a player who cannot move loses.
       *[draw] In this game, that is a draw.
    }
game-end-promotion = A { NOUN($side, "adjective") } pawn got to the far side, on { $square }.
game-end-capture-all = { CAP(NOUN($side)) } has captured all the { NOUN($other, "adjective") } pieces.
game-end-first-capture = { CAP(NOUN($side)) } made the first capture, on { $square }.
game-end-first-check = { CAP(NOUN($side)) } gave the first check.
game-again = Play again
game-other = Other games
game-download = Download (PGN)

review-title = Learn from this game
review-clean = No missed mates and no pieces left hanging. Well played!
review-missed-mate =
    Move { $number }: { NOUN($side) } played { $played }, but had { $count ->
        [one] a checkmate
       *[other] a mate in { $count }
    }.
review-allowed-mate =
    Move { $number }: { $played } let { NOUN($other) } { $count ->
        [one] give checkmate
       *[other] mate in { $count }
    }.
review-hanging = Move { $number }: { $played } left the { NOUN($side, "adjective") } { NOUN($piece) } on { $square } hanging.

## Why something cannot be done

error-game-over = This game is over.
error-not-your-turn = It is not your turn. Wait for the other player’s move.
error-no-such-game = There is no such game, or it belongs to other players.
error-seat-taken = This game has no free seat.
error-not-classmates = Pupils play only their classmates.
error-no-opponent-yet = Nobody has joined this game yet.
error-no-offer = No draw has been offered to you.
error-already-offered = You have just offered a draw. Play a move before you offer again.
error-nothing-to-claim = There is no draw to claim. The same position must come up three times, or each side must make 50 moves with no capture and no pawn move.
error-nothing-to-take-back = There is no move to take back.
error-no-help = There are no hints or take-backs in a game against a player on another device.
error-game-changed = The game has moved on. Look at the board, and try again.
error-game-too-long = A game holds at most { $most } moves. Agree a draw, or resign.
error-no-such-level = There is no level { $level }. Levels run from 1 to 6.
error-no-such-minigame = There is no mini-game called “{ $id }”.
error-minigame-position = A mini-game has a position of its own, so it takes no FEN.
error-position-over = The game would be over before it began.
