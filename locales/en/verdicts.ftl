## A right answer

solved-collect =
    { $count ->
        [one] You got the star.
       *[other] You got every star.
    } Well done!
solved-capture-all = You captured them all. Well done!
solved-play = That’s it!
solved-mark = Exactly right!
solved-question = Right!
solved-escape = Your king is safe.
solved-stop-mate = Well defended! There is no mate now.
solved-safe = Well done, your pieces are safe.
solved-win = Well done, you come out ahead!
solved-claim = Right! You claim the draw, and the game is over.
solved-line = That’s it!
solved-set-up = Every piece is home. The game can begin!
solved-fork = A fork! { CAP($who) } are attacked at the same time.
solved-pin = A pin! { CAP($who) } stand on your { NOUN($piece) }’s line, and the front one shields the other.
solved-skewer = A skewer! { CAP($who) } stand on your { NOUN($piece) }’s line. When the front one moves, you take the other.
escaped-capture = You captured the attacker.
escaped-move-away = It stepped out of check.
escaped-block = You blocked the check.

continue-star =
    { $count ->
        [one] Got it! One star to go.
       *[other] Got it! { $count } stars to go.
    }
continue-to-stars =
    { $count ->
        [one] Keep going. One star is waiting.
       *[other] Keep going. { $count } stars are waiting.
    }
continue-captured = Got one! Keep going.
continue-going = Keep going.
continue-right = Right! Keep going.
continue-claim = That is the move. Now make your claim.
continue-reply = { CAP(NOUN($side)) } answers { $reply }.

## A wrong answer. $side is the opponent; its answer is $who going to $to, where it may take $victim.

miss-not-check = That is not check: none of your pieces attacks the king.
miss-king-escapes = Check, but not mate: the king escapes to { $to }.
miss-checker-captured = Check, but not mate: { $who } captures your { NOUN($victim) }.
miss-check-blocked = Check, but not mate: { $who } blocks on { $to }.
miss-slower-mate = That still wins, but one move too late: { $who } goes to { $to }. There is a quicker mate.
miss-defended = { CAP(NOUN($side)) } has a defence: { $who } goes to { $to }, and there is no mate in time.
miss-defended-by-capture = { CAP(NOUN($side)) } has a defence: { $who } captures your { NOUN($victim) }, and there is no mate in time.
miss-out-of-reach =
    { $cause ->
        [pawn] A pawn can never go back.
        [castling] A king or rook that has moved cannot castle.
       *[other] That is a dead end.
    } { $goal ->
        [collect] After that move you could not get every star.
        [capture-all] After that move you could not capture everything.
       *[other] After that move you could not finish the task.
    }
miss-too-slow = After that move you would run out of moves. Look for a quicker way.
miss-loses-material = Careful! { CAP($who) } would capture your { NOUN($victim) }.
miss-loses-material-later = Careful! { CAP($who) } would go to { $to }, and you would lose points.
miss-allows-mate = Careful! { CAP($who) } would go to { $to }, and you would be checkmated.
miss-no-gain = That does not win enough: { $who } goes to { $to }.
miss-no-gain-at-once = That is a legal move, but it does not win enough. Look for more.
miss-other-move = That is a legal move, but not the one we are looking for.
miss-other-piece = This time, use your { NOUN($piece) }.
miss-other-square = That is { $to }. Look for { $square }.
miss-other-target = This task is about the { NOUN($piece) } on { $square }.
miss-promotion-choice = After that move you could not finish in time. Would another new piece do better?
miss-other-way-out =
    { $way ->
        [capture] That captures the attacker,
        [block] That blocks the check,
       *[move-away] That moves the king away,
    } which is allowed. But this time, { $by ->
        [capture] capture the attacker.
        [block] block the check.
       *[move-away] move the king away.
    }
miss-no-claim = After that move there is no draw to claim. Look for another.
miss-extra-squares =
    { $count ->
        [one] Look again at { $squares }.
       *[other] Look again: { $squares } do not belong.
    }
miss-missed-squares =
    { $count ->
        [one] Nearly! One square is still missing.
       *[other] Keep looking: { $count } squares are still missing.
    }
miss-wrong-choice = Not quite.

miss-not-capture = That move captures nothing. To capture, land on the other side’s piece.
miss-not-double-step = That is not a double step. Move a pawn two squares from its starting square.
miss-not-en-passant = That is not en passant, and the chance lasts only for this move. Go diagonally behind the pawn that just moved.
miss-not-castle = That is not castling. Move the king two squares towards a rook.
miss-not-castle-short = That is not short castling. Move the king two squares towards the nearer rook.
miss-not-castle-long = That is not long castling. Move the king two squares towards the farther rook.
miss-not-promote = No pawn promoted. It must reach the last rank.
miss-not-promote-queen = That did not make a new queen.
miss-not-promote-rook = That did not make a new rook.
miss-not-promote-bishop = That did not make a new bishop.
miss-not-promote-knight = That did not make a new knight.
miss-not-discovered-check = That is no discovered check. Move one piece out of the way, so that another attacks the king.
miss-not-double-check = That is no double check. Two pieces must attack the king at once.
miss-not-checkmate = That is not checkmate.
miss-not-stalemate = That is not stalemate. The other side must have no move, and not be in check.
miss-not-insufficient-material = There are still enough pieces on the board for a mate.
miss-not-attack = From there your piece attacks nothing.
miss-not-defend = After that move, nothing defends your piece.
miss-not-fork = That is no fork. One piece must attack two things worth taking.
miss-not-pin = That pins nothing. Attack a piece that has a bigger one right behind it.
miss-not-skewer = That is no skewer. Attack a big piece that has something to take behind it.

## What decides a question. $truth is the right choice.

fact-square-name = It is on the { $file }-file and on rank { $rank }, so it is { $square }.
fact-square-colour =
    { $truth ->
        [light] The square { $square } is light.
       *[dark] The square { $square } is dark.
    }
fact-piece = The piece on { $square } is a { NOUN($piece) }.
fact-turn = White moves first, and then the sides take turns. Now it is { NOUN($side) }’s turn.
fact-start-position =
    { $truth ->
        [yes] Every piece is on its starting square, and each queen is on her own colour.
       *[no] Something is wrong on { $squares }.
    }
fact-legal = That move is allowed.
fact-en-passant-now = The pawn beside it has just moved two squares, so the pawn on { $from } may capture it on { $to }.
fact-en-passant = No pawn stands beside a pawn that has just moved two squares.
fact-attacked =
    { $count ->
        [0] Nothing attacks the { NOUN($piece) }.
        [one] { CAP($who) } attacks it.
       *[other] { CAP($who) } attack it.
    }
fact-defended =
    { $count ->
        [0] Nothing defends the { NOUN($piece) }.
        [one] { CAP($who) } defends it.
       *[other] { CAP($who) } defend it.
    }
fact-pinned =
    { $count ->
        [0] If the { NOUN($piece) } stepped aside, no new attack would reach its king.
       *[other] If the { NOUN($piece) } stepped aside, { $who } would attack its king.
    }
fact-status = Nothing attacks the { NOUN($side, "adjective") } king, and { NOUN($side) } has a move to make.
fact-draw =
    There is a move to make, and a mate is still possible. { $times ->
        [one] This very position, with this side to move, has not come up before.
       *[other] This position has come up only twice.
    }
fact-quiet-moves = Moves by each side with no capture or pawn move: { $moves }.
fact-result =
    { $event ->
        [white-resigns] To resign is to give up, so Black wins.
        [black-resigns] To resign is to give up, so White wins.
        [draw-accepted] Both players agree, so it is a draw.
        [draw-declined] A draw needs a yes from both players, so the game goes on.
       *[none] Nothing has ended the game, so it goes on.
    }
fact-winner = { CAP(NOUN($side)) } wins.
fact-notation =
    The move is written { $written }. { $form ->
        [castling] Short castling has two rings, and long castling has three.
        [pawn] A pawn has no letter, so you write just the square it lands on.
        [pawn-capture] When a pawn captures, write the file it leaves, then x, then the square it lands on.
       *[piece] First comes the piece’s letter, then x if it captures, then the square it lands on.
    }
fact-value = Points for a { NOUN($piece) }: { $truth }.
fact-ahead = Points for White: { $white }. Points for Black: { $black }.
fact-trade =
    Points for this capture: { $taken }. When all the captures are over, { $truth ->
        [good-trade] you are up by { $net }.
        [bad-trade] you are down by { $net }.
       *[even-trade] both sides have lost the same.
    }

## A mistake that has become a habit

advice-habit = This rule has caught you a few times. A little practice will fix it.
advice-lesson = Lesson: { $title }
