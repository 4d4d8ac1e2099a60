### The words that other messages are built from.
### A piece or a side arrives as a key such as "rook". NOUN($piece) is its name,
### NOUN($piece, "plural") one of its attributes, and CAP(…) adds a capital.

language-name = English
# King, queen, rook, bishop, knight.
piece-letters = KQRBN

noun-king = king
    .plural = kings
noun-queen = queen
    .plural = queens
noun-rook = rook
    .plural = rooks
noun-bishop = bishop
    .plural = bishops
noun-knight = knight
    .plural = knights
noun-pawn = pawn
    .plural = pawns
noun-piece = piece
    .plural = pieces
noun-white = White
    .adjective = white
noun-black = Black
    .adjective = black

list-and = { $most } and { $last }
# A list of these is the $who of other messages, always as the subject, with its $count.
piece-on = the { NOUN($piece) } on { $square }
