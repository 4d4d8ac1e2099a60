## The first hint: how to think. It marks $count $squares on the board.

idea-collect = Head for the marked star first.
idea-capture-all = Head for the marked piece first.
idea-escape = The marked piece gives check. Can you capture it, block it or step away?
idea-mate =
    { $count ->
        [one] The king has no square to run to. Which check can it not answer?
       *[other] The king can still run to the marked squares. How can you take them all away?
    }
idea-stop-mate = What would the other side play, if it were their turn?
idea-safe = Which of your pieces could be captured? Move it, defend it or take the attacker.
idea-win = Look at every capture and every check. Which piece has no defender?
idea-claim = Count! Which position has come up twice? When was the last capture or pawn move?
idea-line = Look at every check, every capture and every attack.
idea-set-up = Rooks go in the corners, then knights, then bishops. The queen takes her own colour, and the pawns stand in front.
idea-play-out = Take squares away from the king and push it to the edge. Leave it a move until you give mate.

idea-play-move = Read the task again. Which piece can make that move?
idea-play-capture = Follow each of your pieces’ paths. Which one runs into the other side’s piece?
idea-play-double-step = Only a pawn on its starting square, with two free squares ahead, may do it.
idea-play-en-passant = Which pawn has just moved two squares? Go to the square that it passed.
idea-play-castle = The king goes two squares towards a rook. Its way must be empty and safe.
idea-play-castle-short = The king goes two squares towards the nearer rook. Its way must be empty and safe.
idea-play-castle-long = The king goes two squares towards the farther rook. Its way must be empty and safe.
idea-play-promote = Which pawn can reach the far end of the board?
idea-play-promote-queen = Take a pawn to the far end, and choose the queen.
idea-play-promote-rook = Take a pawn to the far end, and choose the rook.
idea-play-promote-bishop = Take a pawn to the far end, and choose the bishop.
idea-play-promote-knight = Take a pawn to the far end, and choose the knight.
idea-play-check = From which squares could one of your pieces attack the king?
idea-play-discovered-check = One of your pieces is in the way of another. Which?
idea-play-double-check = Uncover one check, and give another with the piece that moves.
idea-play-checkmate = Attack the king so that it cannot run, and nothing can help it.
idea-play-stalemate = Take away every square around the king, but do not attack it.
idea-play-insufficient-material = Which piece is the last one that could help to mate? Take it.
idea-play-attack = From which square could your piece capture it next time?
idea-play-defend = If it were captured, which of your pieces could capture back?
idea-play-fork = Find a square from which one piece attacks two.
idea-play-pin = Find two pieces on one line, with the smaller one in front.
idea-play-skewer = Find two pieces on one line, with the bigger one in front.

idea-mark-moves = Try one direction at a time. Where must the piece stop?
idea-mark-captures = Try one direction at a time. Which of the other side’s pieces does it meet?
idea-mark-attacks = If the other side had a piece there, could this one capture it?
idea-mark-attackers = Go through the other side’s pieces. Which could capture this one?
idea-mark-defenders = If this piece were captured, who could capture back?
idea-mark-square = Find the letter along the bottom edge, then the number along the side.
idea-mark-file = A file runs up and down the board. Find its letter along the bottom edge.
idea-mark-rank = A rank runs across the board. Find its number along the side.
idea-mark-diagonals = A diagonal runs corner to corner, on squares of one colour.
idea-mark-pieces = Look at both the white pieces and the black ones.
idea-mark-checkers = Go through the other side’s pieces. Which of them attack the king?
idea-mark-guarded = Try the king on each square next to it. Would it be attacked there?
idea-mark-pinned = Look along the lines from each king. Which piece stands alone in the way of an attack?
idea-mark-hanging = Which pieces are attacked? Are they defended, and is the attacker worth less?

idea-ask-square-name = Go down to the letter, then across to the number.
idea-ask-square-colour = The corner a1 is dark, and the colours take turns.
idea-ask-piece = Look at the top of the piece: a cross, a crown, a tower, a pointed hat, a horse or a ball?
idea-ask-turn = White moves first. Who made the last move?
idea-ask-start-position = Check the corners, then work inwards. Is each queen on her own colour?
idea-ask-legal = Does the piece move that way? Is the way free?
idea-ask-castle-short = Has either piece moved? Is the way empty? Is the king safe on all three squares?
idea-ask-castle-long = Has either piece moved? Is the way empty? Is the king safe on all three squares?
idea-ask-en-passant = What was the very last move? Was it a pawn’s double step?
idea-ask-attacked = Could any of the other side’s pieces capture it?
idea-ask-defended = If it were captured, could a friend capture back?
idea-ask-pinned = Lift the piece off the board in your mind. Is its king attacked now?
idea-ask-status = First: is the king attacked? Then: is there any move at all?
idea-ask-draw = Is there a move? Could anyone still mate? Has this position come up before?
idea-ask-result = Is it mate? If not, what did the players say?
idea-ask-notation = Which piece moves? Does it capture? Where does it land?
idea-ask-value = A pawn is the smallest, and the queen is the biggest.
idea-ask-ahead = Pawn 1, knight 3, bishop 3, rook 5, queen 9. Add up each side.
idea-ask-trade = Count what you take. Can the other side capture back?

## The second hint: part of the answer

hint-move-piece = Move the { NOUN($piece) } on { $square }.
hint-file = Look for a square on the { $file }-file.
hint-rank = Look for a square on rank { $rank }.
hint-some-squares =
    There are { $total } squares to find. { $count ->
        [one] Here is one of them.
       *[other] Here are { $count } of them.
    }
hint-not-choice = It is not “{ $choice }”.

## The third hint: the answer

hint-move = Move the { NOUN($piece) } from { $from } to { $to }.
hint-promotion = Move the pawn from { $from } to { $to }, and choose a { NOUN($piece) }.
hint-squares = Mark { $squares }.
hint-choice = The answer is “{ $choice }”.
hint-go-back = From here the task cannot be done. Take a move back, or start again.
