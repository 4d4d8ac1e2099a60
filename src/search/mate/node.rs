//! The prover's position: one cache line, with no hash, pins or checkers kept up to date.
//!
//! Most positions in a proof are looked at once and for one question, so nothing is computed before
//! it is asked for.

use chess::{Board, Color, Piece, Square};

use super::squares::{self as sq, ATTACKER, DEFENDER, END_RANKS, Set, bit, each, first, when};
use super::step::Step;

/// Whose move it is goes with the call, not with the node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    pub pawns: Set,
    pub knights: Set,
    /// Bishops and queens.
    pub diagonal: Set,
    /// Rooks and queens.
    pub straight: Set,
    /// The rooks that may castle, and the square on which a pawn may take en passant.
    pub rights: Set,
    sides: [Set; 2],
    kings: [Square; 2],
}

impl Node {
    /// Mirrors the board when Black attacks, so that the pawns' directions are constants.
    pub fn new(board: &Board, attacker: Color) -> Self {
        let upright = |set: Set| if attacker == Color::White { set } else { set.swap_bytes() };
        let all = |piece| upright(board.pieces(piece).0);
        let sides = [!attacker, attacker].map(|color| upright(board.color_combined(color).0));
        let mut rights =
            board.en_passant().map_or(0, |pawn| bit(pawn.uforward(board.side_to_move())));
        for color in chess::ALL_COLORS {
            rights |= board.castle_rights(color).unmoved_rooks(color).0;
        }
        Self {
            pawns: all(Piece::Pawn),
            knights: all(Piece::Knight),
            diagonal: all(Piece::Bishop) | all(Piece::Queen),
            straight: all(Piece::Rook) | all(Piece::Queen),
            rights: upright(rights),
            sides,
            kings: sides.map(|side| first(side & all(Piece::King))),
        }
    }

    #[inline(always)]
    pub fn side(&self, side: bool) -> Set {
        self.sides[usize::from(side)]
    }

    #[inline(always)]
    pub fn king(&self, side: bool) -> Square {
        self.kings[usize::from(side)]
    }

    #[inline(always)]
    pub fn occupied(&self) -> Set {
        self.side(ATTACKER) | self.side(DEFENDER)
    }

    #[inline(always)]
    pub fn en_passant(&self) -> Set {
        self.rights & !END_RANKS
    }

    #[inline(always)]
    pub fn castling_rooks(&self, side: bool) -> Set {
        self.rights & sq::rank(side, 1)
    }

    #[inline(always)]
    pub fn pieces(&self, side: bool, piece: Piece) -> Set {
        let all = [
            self.pawns,
            self.knights,
            self.diagonal & !self.straight,
            self.straight & !self.diagonal,
            self.diagonal & self.straight,
            bit(self.king(side)),
        ];
        all[piece as usize] & self.side(side)
    }

    /// The worth in pawns of whatever stands on `square`.
    #[inline(always)]
    pub fn worth(&self, square: Square) -> i32 {
        let on = |set: Set| (set >> square.to_int() & 1) as i32;
        on(self.pawns)
            + 3 * on(self.knights | self.diagonal)
            + 5 * on(self.straight)
            + on(self.diagonal & self.straight)
    }

    /// `side`'s knights, bishops, rooks and queens that attack `square`.
    #[inline(always)]
    pub fn officers_on(&self, side: bool, square: Square, occupied: Set) -> Set {
        self.side(side)
            & (sq::knight(square) & self.knights
                | sq::diagonal(square, occupied) & self.diagonal
                | sq::straight(square, occupied) & self.straight)
    }

    /// All of `side`'s pieces that attack `square`.
    #[inline(always)]
    pub fn attackers(&self, side: bool, square: Square, occupied: Set) -> Set {
        self.officers_on(side, square, occupied)
            | sq::pawn_attacks(!side, bit(square)) & self.pawns & self.side(side)
            | sq::king(square) & bit(self.king(side))
    }

    /// The pieces that give check to `side`'s king.
    #[inline(always)]
    pub fn checkers(&self, side: bool) -> Set {
        self.attackers(!side, self.king(side), self.occupied())
    }

    /// Every square that `side` attacks, looking through the other king, which cannot hide behind
    /// itself.
    #[inline(always)]
    pub fn guarded(&self, side: bool) -> Set {
        let (own, occupied) = (self.side(side), self.occupied() ^ bit(self.king(!side)));
        let mut guarded = sq::pawn_attacks(side, self.pawns & own) | sq::king(self.king(side));
        each(self.knights & own).for_each(|from| guarded |= sq::knight(from));
        each(self.diagonal & own).for_each(|from| guarded |= sq::diagonal(from, occupied));
        each(self.straight & own).for_each(|from| guarded |= sq::straight(from, occupied));
        guarded
    }

    /// The enemy's line pieces that would check `side`'s king on an empty board.
    #[inline(always)]
    pub fn snipers(&self, side: bool) -> Set {
        let king = self.king(side);
        self.side(!side)
            & (sq::diagonal_rays(king) & self.diagonal | sq::straight_rays(king) & self.straight)
    }

    /// Pieces that stand alone between `side`'s king and a sniper: its own are pinned, the enemy's
    /// can discover check.
    #[inline(always)]
    pub fn shields(&self, side: bool) -> Set {
        each(self.snipers(side)).fold(0, |shields, sniper| {
            let blockers = sq::between(sniper, self.king(side)) & self.occupied();
            shields | when(!sq::several(blockers), blockers)
        })
    }

    /// With `squares` emptied. A king that is lifted still guards its neighbours.
    #[inline(always)]
    pub fn without(&self, squares: Set) -> Self {
        Self {
            pawns: self.pawns & !squares,
            knights: self.knights & !squares,
            diagonal: self.diagonal & !squares,
            straight: self.straight & !squares,
            sides: self.sides.map(|side| side & !squares),
            ..*self
        }
    }

    /// The position after `side` plays `step`, which must be a way its piece can move here.
    #[inline(always)]
    pub fn after(&self, side: bool, step: Step) -> Self {
        let (from, to, placed) = (bit(step.from()), bit(step.to()), step.placed());
        let (us, them, stays) = (usize::from(side), usize::from(!side), !(from | to));
        let mut next = *self;
        next.pawns = self.pawns & stays | when(placed == Piece::Pawn, to);
        next.knights = self.knights & stays | when(placed == Piece::Knight, to);
        next.diagonal =
            self.diagonal & stays | when(matches!(placed, Piece::Bishop | Piece::Queen), to);
        next.straight =
            self.straight & stays | when(matches!(placed, Piece::Rook | Piece::Queen), to);
        next.sides[us] ^= from | to;
        next.sides[them] &= stays;
        next.kings[us] = if placed == Piece::King { step.to() } else { self.kings[us] };

        let passed = sq::ahead(side, from & self.pawns) & sq::ahead(!side, to);
        let takers = sq::pawn_attacks(!side, next.pawns & next.sides[them]);
        next.rights = passed & takers;
        if self.rights != 0 {
            next.rights |=
                self.rights & END_RANKS & stays & !when(placed == Piece::King, sq::rank(side, 1));
            if placed == Piece::Pawn && to == self.en_passant() {
                next.pawns ^= sq::ahead(!side, to);
                next.sides[them] ^= sq::ahead(!side, to);
            } else if placed == Piece::King && sq::king(step.from()) & to == 0 {
                let rook = if to > from { to << 1 | to >> 1 } else { to >> 2 | to << 1 };
                next.straight ^= rook;
                next.sides[us] ^= rook;
            }
        }
        next
    }

    /// The position after `step`, a move from some other position, if it is legal here too.
    ///
    /// Castling and en passant are always declined: the move generator finds them.
    #[inline(always)]
    pub fn after_borrowed(&self, side: bool, step: Step) -> Option<Self> {
        let (from, to, piece) = (step.from(), step.to(), step.piece());
        let landing = match piece {
            Piece::Pawn if from.get_file() == to.get_file() => !self.occupied(),
            Piece::Pawn => self.side(!side),
            Piece::King => sq::king(from) & !self.side(side),
            _ => !self.side(side),
        };
        let fits = self.pieces(side, piece) & bit(from) != 0
            && landing & bit(to) != 0
            && sq::between(from, to) & self.occupied() == 0;
        fits.then(|| self.after(side, step)).filter(|next| next.checkers(side) == 0)
    }
}
