//! Mate in one, the question that a proof asks most often.
//!
//! A check mates only if it takes away every flight square, and that shows in the attack sets before any move is
//! played. The few checks that pass are played and tested in full.

use chess::Piece::{self, Bishop, King, Knight, Pawn, Queen, Rook};
use chess::Square;

use super::checks::Checks;
use super::moves::{Moves, Reach, answers_to};
use super::node::Node;
use super::squares::{self as sq, ATTACKER, DEFENDER, Set, bit, each, when};
use super::step::Step;

/// A move with which the attacker mates at once.
pub fn mate_in_one(node: &Node) -> Option<Step> {
    let checks = Checks::by(ATTACKER, node);
    let (own, occupied) = (node.side(ATTACKER), node.occupied());
    if node.rights != 0 && has_special_move(node) {
        return Moves::of::<ATTACKER>(node).pieces().iter().find_map(|reach| {
            reach.steps(checks.targets(reach.piece, reach.from)).find(|&step| mates(node, step))
        });
    }
    let net = Net::around_king(node);
    let wanted = answers_to(node.checkers(ATTACKER), node.king(ATTACKER)) & !own;

    macro_rules! try_officers {
        ($($piece:expr),*) => {$(
            for from in each(node.pieces(ATTACKER, $piece) & !checks.discoverers) {
                let guards = sq::attacks(ATTACKER, $piece, from, net.occupied);
                for to in each(guards & wanted & checks.direct($piece)) {
                    let step = Step::new($piece, from, to);
                    if net.may_close($piece, from, guards, to) && mates(node, step) {
                        return Some(step);
                    }
                }
            }
        )*};
    }
    try_officers!(Queen, Rook, Knight, Bishop);

    let pawns = node.pawns & own;
    let pawn_targets = |pawns| {
        sq::pawn_pushes(ATTACKER, pawns, occupied) | sq::pawn_attacks(ATTACKER, pawns) & occupied
    };
    let mut others = checks.discoverers;
    if pawn_targets(pawns) & wanted & checks.direct(Pawn) != 0 {
        others |= pawns;
    }
    each(others).find_map(|from| {
        let piece = [Pawn, Knight, Bishop, Rook, Queen]
            .into_iter()
            .find(|&piece| node.pieces(ATTACKER, piece) & bit(from) != 0)
            .unwrap_or(King);
        let targets = match piece {
            Pawn => pawn_targets(bit(from)) & wanted,
            King => sq::king(from) & !own,
            _ => sq::attacks(ATTACKER, piece, from, occupied) & wanted,
        };
        let guards = sq::attacks(ATTACKER, piece, from, net.occupied);
        Reach { piece, from, targets }.steps(checks.targets(piece, from)).find(|&step| {
            net.may_close(step.placed(), from, guards, step.to()) && mates(node, step)
        })
    })
}

/// Whether the attacker may be able to take en passant or castle, which move or remove a second piece.
fn has_special_move(node: &Node) -> bool {
    node.en_passant() != 0
        || each(node.castling_rooks(ATTACKER))
            .any(|rook| sq::between(rook, node.king(ATTACKER)) & node.occupied() == 0)
}

/// How the squares around the defender's king are guarded.
struct Net {
    /// Without that king, since a line piece guards the square behind it too.
    occupied: Set,
    /// Neighbours that nothing guards or blocks.
    flights: Set,
    /// Neighbours that one piece alone guards.
    thin: Set,
    diagonal: Set,
    straight: Set,
}

impl Net {
    #[inline(always)]
    fn around_king(node: &Node) -> Self {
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

    /// False only if the king has a flight after the piece that `guards` from `from` arrives on `to` as `placed`.
    #[inline(always)]
    fn may_close(&self, placed: Piece, from: Square, guards: Set, to: Square) -> bool {
        let opened = when(self.diagonal & bit(from) != 0, sq::diagonal_rays(from))
            | when(self.straight & bit(from) != 0, sq::straight_rays(from));
        let open = (self.flights | self.thin & guards) & !opened;
        open & !sq::attacks(ATTACKER, placed, to, self.occupied ^ bit(from)) == 0
    }
}

/// Whether `step`, a way its piece can move, is legal and mates.
fn mates(node: &Node, step: Step) -> bool {
    let next = node.after(ATTACKER, step);
    is_mate(&next) && next.checkers(ATTACKER) == 0
}

/// Whether the defender, to move, is mated.
#[inline(always)]
pub fn is_mate(node: &Node) -> bool {
    let (own, occupied, king) = (node.side(DEFENDER), node.occupied(), node.king(DEFENDER));
    let checkers = node.checkers(DEFENDER);
    if checkers == 0 {
        return false;
    }
    if !sq::several(checkers) {
        // A pinned piece can never answer a check from another.
        let free = own & !node.shields(DEFENDER);
        let (pawns, answers) = (node.pawns & free, answers_to(checkers, king));
        if sq::pawn_attacks(DEFENDER, pawns) & checkers
            | sq::pawn_pushes(DEFENDER, pawns, occupied) & answers
            != 0
            || each(answers).any(|square| node.officers_on(DEFENDER, square, occupied) & free != 0)
        {
            return false;
        }
    }
    each(sq::king(king) & !own)
        .all(|flight| node.attackers(ATTACKER, flight, occupied ^ bit(king)) != 0)
        && (node.en_passant() == 0 || Moves::of::<DEFENDER>(node).is_empty())
}
