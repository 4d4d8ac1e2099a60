//! Legal moves, as a set of targets for each piece, so that whole groups can be counted or left out
//! at once.

use arrayvec::ArrayVec;
use chess::Piece::{self, Bishop, King, Knight, Pawn, Queen, Rook};
use chess::Square;

use super::node::Node;
use super::squares::{self as sq, ALL, END_RANKS, Set, bit, each, first, for_officers};
use super::step::Step;

/// Where one piece can go.
#[derive(Clone, Copy)]
pub struct Reach {
    pub piece: Piece,
    pub from: Square,
    pub targets: Set,
}

impl Reach {
    /// The moves to those targets that lie in `mask`: four for a pawn that promotes.
    #[inline(always)]
    pub fn steps(self, mask: Set) -> impl Iterator<Item = Step> {
        let mut targets = self.targets & mask;
        let promotes = self.piece == Pawn && targets & END_RANKS != 0;
        let mut choice = 0;
        std::iter::from_fn(move || {
            if targets == 0 {
                return None;
            }
            let to = first(targets);
            let step = if promotes {
                choice = (choice + 1) % 4;
                Step::promoting([Bishop, Queen, Knight, Rook][choice], self.from, to)
            } else {
                Step::new(self.piece, self.from, to)
            };
            if choice == 0 {
                targets &= targets - 1;
            }
            Some(step)
        })
    }
}

/// The pieces that can move.
pub struct Moves(ArrayVec<Reach, 16>);

impl Moves {
    #[inline(always)]
    pub fn of<const SIDE: bool>(node: &Node) -> Self {
        let mut moves = Self(ArrayVec::new());
        moves.generate::<SIDE>(node);
        moves
    }

    pub fn pieces(&self) -> &[Reach] {
        &self.0
    }

    /// Leaves each piece only the targets that `kept` gives for it.
    #[inline(always)]
    pub fn restrict(&mut self, kept: impl Fn(&Reach) -> Set) {
        self.0.iter_mut().for_each(|reach| reach.targets &= kept(reach));
    }

    /// Takes a move out. Promotions must have been left out before.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<Step> {
        while self.0.last()?.targets == 0 {
            self.0.pop();
        }
        let reach = self.0.last_mut()?;
        let to = first(reach.targets);
        reach.targets ^= bit(to);
        Some(Step::new(reach.piece, reach.from, to))
    }

    pub fn steps(&self) -> impl Iterator<Item = Step> {
        self.0.iter().flat_map(|reach| reach.steps(ALL))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// How many moves there are, with a promotion counted once.
    pub fn count(&self) -> u32 {
        self.0.iter().map(|reach| reach.targets.count_ones()).sum()
    }

    #[inline(always)]
    fn add(&mut self, piece: Piece, from: Square, targets: Set) {
        if targets != 0 {
            self.0.push(Reach { piece, from, targets });
        }
    }

    fn generate<const SIDE: bool>(&mut self, node: &Node) {
        let (own, occupied, king) = (node.side(SIDE), node.occupied(), node.king(SIDE));
        let checkers = node.checkers(SIDE);
        let guarded = node.guarded(!SIDE);
        self.add(King, king, sq::king(king) & !own & !guarded | castlings(node, SIDE, guarded));

        let wanted = answers_to(checkers, king) & !own;
        let pinned = node.shields(SIDE);
        let allowed =
            |from| if pinned & bit(from) == 0 { wanted } else { wanted & sq::line(king, from) };
        for_officers!(piece, {
            for from in each(node.pieces(SIDE, piece)) {
                self.add(piece, from, sq::attacks(SIDE, piece, from, occupied) & allowed(from));
            }
        });
        for from in each(node.pawns & own) {
            let captures = sq::pawn_attacks(SIDE, bit(from));
            let mut targets =
                (sq::pawn_pushes(SIDE, bit(from), occupied) | captures & occupied) & allowed(from);
            // En passant empties two squares, so only playing it shows whether the king is safe.
            let passed = captures & node.en_passant();
            if passed != 0
                && node.after(SIDE, Step::new(Pawn, from, first(passed))).checkers(SIDE) == 0
            {
                targets |= passed;
            }
            self.add(Pawn, from, targets);
        }
    }
}

/// The squares on which a piece other than the king leaves no check from `checkers`.
#[inline(always)]
pub fn answers_to(checkers: Set, king: Square) -> Set {
    match checkers {
        0 => ALL,
        _ if sq::several(checkers) => 0,
        _ => checkers | sq::between(first(checkers), king),
    }
}

/// The squares to which `side`'s king can castle.
#[inline(always)]
fn castlings(node: &Node, side: bool, guarded: Set) -> Set {
    let king = bit(node.king(side));
    each(node.castling_rooks(side)).fold(0, |targets, rook| {
        let (crossed, target) =
            if bit(rook) > king { (king << 1, king << 2) } else { (king >> 1, king >> 2) };
        let blocked = sq::between(node.king(side), rook) & node.occupied()
            | (king | crossed | target) & guarded;
        targets | sq::when(blocked == 0, target)
    })
}
