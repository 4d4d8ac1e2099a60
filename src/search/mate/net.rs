//! The mating net: which of the king's neighbours a checking piece would have to guard itself.

use chess::{Piece, Square};

use super::node::Node;
use super::squares::{self as sq, ATTACKER, DEFENDER, Set, bit, each, when};

/// How the squares around the defender's king are guarded.
pub struct Net {
    /// Without that king, since a line piece guards the square behind it too.
    pub occupied: Set,
    /// Neighbours that nothing guards or blocks.
    flights: Set,
    /// Neighbours that one piece alone guards.
    thin: Set,
    diagonal: Set,
    straight: Set,
}

impl Net {
    #[inline(always)]
    pub fn around_king(node: &Node) -> Self {
        let (own, king) = (node.side(ATTACKER), node.king(DEFENDER));
        let occupied = node.occupied() ^ bit(king);
        let (mut once, mut twice) = (sq::king(node.king(ATTACKER)), 0);
        let mut guard = |set: Set| {
            twice |= once & set;
            once |= set;
            set
        };
        // A pawn's guard is taken to stay when it moves, which errs on the safe side.
        let by_pawns = guard(sq::pawn_attacks(ATTACKER, node.pawns & own));
        each(node.knights & own).for_each(|from| _ = guard(sq::knight(from)));
        let diagonal = each(node.diagonal & own)
            .fold(0, |all, from| all | guard(sq::diagonal(from, occupied)));
        let straight = each(node.straight & own)
            .fold(0, |all, from| all | guard(sq::straight(from, occupied)));
        let room = sq::king(king) & !node.side(DEFENDER);
        Self {
            occupied,
            flights: room & !once,
            thin: room & !twice & !by_pawns,
            diagonal,
            straight,
        }
    }

    /// Squares that are sure to be flights once the piece that `guards` from `from` is lifted off
    /// the board.
    #[inline(always)]
    pub fn open_without(&self, from: Square, guards: Set) -> Set {
        let opened = when(self.diagonal & bit(from) != 0, sq::diagonal_rays(from))
            | when(self.straight & bit(from) != 0, sq::straight_rays(from));
        (self.flights | self.thin & guards) & !opened
    }

    /// False only if the king has a flight after the piece that `guards` from `from` arrives on
    /// `to` as `placed`.
    #[inline(always)]
    pub fn may_close(&self, placed: Piece, from: Square, guards: Set, to: Square) -> bool {
        self.open_without(from, guards)
            & !sq::attacks(ATTACKER, placed, to, self.occupied ^ bit(from))
            == 0
    }
}
