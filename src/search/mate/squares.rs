//! Sets of squares as plain words, and what each piece attacks.

use chess::{BitBoard, Piece, Square};

pub use super::sliders::{diagonal, straight};

/// One bit a square, a1 lowest.
pub type Set = u64;

pub const ALL: Set = !0;
pub const FIRST_RANK: Set = 0xff;
pub const END_RANKS: Set = FIRST_RANK | FIRST_RANK << 56;
pub const A_FILE: Set = 0x0101_0101_0101_0101;
const H_FILE: Set = A_FILE << 7;

/// The side that mates. It always plays up the board: see `Node::new`.
pub const ATTACKER: bool = true;
/// The side that is mated.
pub const DEFENDER: bool = false;

#[inline(always)]
pub fn bit(square: Square) -> Set {
    1 << square.to_int()
}

#[inline(always)]
pub fn first(set: Set) -> Square {
    BitBoard(set).to_square()
}

#[inline(always)]
pub fn each(mut set: Set) -> impl Iterator<Item = Square> {
    std::iter::from_fn(move || {
        (set != 0).then(|| {
            let square = first(set);
            set &= set - 1;
            square
        })
    })
}

#[inline(always)]
pub fn several(set: Set) -> bool {
    set & set.wrapping_sub(1) != 0
}

/// `set` or nothing, without a branch to mispredict.
#[inline(always)]
pub fn when(condition: bool, set: Set) -> Set {
    set & Set::from(condition).wrapping_neg()
}

/// The squares one step ahead, as `side`'s pawns walk.
#[inline(always)]
pub fn ahead(side: bool, set: Set) -> Set {
    if side == ATTACKER { set << 8 } else { set >> 8 }
}

#[inline(always)]
pub fn beside(set: Set) -> Set {
    (set & !A_FILE) >> 1 | (set & !H_FILE) << 1
}

/// The rank that is `side`'s own `number`th, counting from 1.
#[inline(always)]
pub fn rank(side: bool, number: u32) -> Set {
    FIRST_RANK << (8 * if side == ATTACKER { number - 1 } else { 8 - number })
}

#[inline(always)]
pub fn pawn_attacks(side: bool, pawns: Set) -> Set {
    beside(ahead(side, pawns))
}

#[inline(always)]
pub fn pawn_pushes(side: bool, pawns: Set, occupied: Set) -> Set {
    let single = ahead(side, pawns) & !occupied;
    single | ahead(side, single & rank(side, 3)) & !occupied
}

#[inline(always)]
pub fn knight(square: Square) -> Set {
    chess::get_knight_moves(square).0
}

#[inline(always)]
pub fn king(square: Square) -> Set {
    chess::get_king_moves(square).0
}

#[inline(always)]
pub fn diagonal_rays(square: Square) -> Set {
    chess::get_bishop_rays(square).0
}

#[inline(always)]
pub fn straight_rays(square: Square) -> Set {
    chess::get_rook_rays(square).0
}

#[inline(always)]
pub fn between(one: Square, other: Square) -> Set {
    chess::between(one, other).0
}

#[inline(always)]
pub fn line(one: Square, other: Square) -> Set {
    chess::line(one, other).0
}

#[inline(always)]
pub fn attacks(side: bool, piece: Piece, square: Square, occupied: Set) -> Set {
    match piece {
        Piece::Pawn => pawn_attacks(side, bit(square)),
        Piece::Knight => knight(square),
        Piece::Bishop => diagonal(square, occupied),
        Piece::Rook => straight(square, occupied),
        Piece::Queen => diagonal(square, occupied) | straight(square, occupied),
        Piece::King => king(square),
    }
}

/// Repeats `body` for the queen, rook, knight and bishop, so that `attacks` is compiled for each
/// without a branch.
macro_rules! for_officers {
    ($piece:ident, $body:block) => {
        for_officers!($piece, $body, Queen, Rook, Knight, Bishop)
    };
    ($piece:ident, $body:block, $($kind:ident),*) => {{
        $(
            let $piece = chess::Piece::$kind;
            $body
        )*
    }};
}
pub(super) use for_officers;
