//! Mate in one, the question that a proof asks most often.
//!
//! A check mates only if it takes away every flight square, and that shows in the attack sets
//! before any move is played. The few checks that pass are played and tested in full.

use chess::Piece::{Bishop, King, Knight, Pawn, Queen, Rook};

use super::checks::Checks;
use super::evasion::is_mate;
use super::moves::{Moves, Reach, answers_to};
use super::net::Net;
use super::node::Node;
use super::squares::{self as sq, ATTACKER, bit, each, for_officers};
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
    let wanted = answers_to(node.checkers(ATTACKER), node.king(ATTACKER)) & !own;
    if wanted & (checks.direct(Queen) | checks.direct(Knight) | checks.direct(Pawn))
        | checks.discoverers
        == 0
    {
        return None;
    }
    let net = Net::around_king(node);

    for_officers!(piece, {
        for from in each(node.pieces(ATTACKER, piece) & !checks.discoverers) {
            let guards = sq::attacks(ATTACKER, piece, from, net.occupied);
            for to in each(guards & wanted & checks.direct(piece)) {
                let step = Step::new(piece, from, to);
                if net.may_close(piece, from, guards, to) && mates(node, step) {
                    return Some(step);
                }
            }
        }
    });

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

/// Whether the attacker may be able to take en passant or castle, which move or remove a second
/// piece.
fn has_special_move(node: &Node) -> bool {
    node.en_passant() != 0
        || each(node.castling_rooks(ATTACKER))
            .any(|rook| sq::between(rook, node.king(ATTACKER)) & node.occupied() == 0)
}

/// Whether `step`, a way its piece can move, is legal and mates.
fn mates(node: &Node, step: Step) -> bool {
    let next = node.after(ATTACKER, step);
    is_mate(&next) && next.checkers(ATTACKER) == 0
}
