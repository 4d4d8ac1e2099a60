//! The defender's ways out of check.

use chess::Square;

use super::moves::{Moves, answers_to};
use super::node::Node;
use super::squares::{self as sq, ATTACKER, DEFENDER, Set, bit, each, first};

/// Whether the defender, to move, is mated.
#[inline]
pub fn is_mate(node: &Node) -> bool {
    let checkers = node.checkers(DEFENDER);
    checkers != 0
        && parry(node, checkers).is_none()
        && flights(node) == 0
        && (node.en_passant() == 0 || Moves::of::<DEFENDER>(node).is_empty())
}

/// The squares that the defender's king can step to.
#[inline(always)]
pub fn flights(node: &Node) -> Set {
    sq::king(node.king(DEFENDER)) & !node.side(DEFENDER) & !node.guarded(ATTACKER)
}

/// A piece that takes the checker or blocks it, and where it goes. En passant is left out.
#[inline(always)]
pub fn parry(node: &Node, checkers: Set) -> Option<(Square, Square)> {
    // A pinned piece can never answer a check from another.
    let (free, occupied) = (node.side(DEFENDER) & !node.shields(DEFENDER), node.occupied());
    each(answers_to(checkers, node.king(DEFENDER))).find_map(|square| {
        let (to, one_back) = (bit(square), sq::ahead(ATTACKER, bit(square)));
        let two_back = sq::ahead(ATTACKER, one_back & !occupied) & sq::rank(DEFENDER, 2);
        let pawn_origins = if to == checkers { sq::beside(one_back) } else { one_back | two_back };
        let parriers =
            free & (node.officers_on(DEFENDER, square, occupied) | pawn_origins & node.pawns);
        (parriers != 0).then(|| (first(parriers), square))
    })
}
