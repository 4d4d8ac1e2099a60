//! Which defence to show when several would do.

use std::cmp::Reverse;

use chess::Piece;

use super::moves::Moves;
use super::node::Node;
use super::squares::{ATTACKER, DEFENDER};
use super::step::Step;

/// The defender's moves, first those whose point a learner sees at once.
pub fn most_instructive_first(node: &Node) -> Vec<Step> {
    let mut replies: Vec<Step> = Moves::of::<DEFENDER>(node).steps().collect();
    replies.sort_by_cached_key(|&step| Reverse(merit(node, step)));
    replies
}

/// Mating comes first, then winning material, then walking away, and giving material away comes
/// last.
fn merit(node: &Node, step: Step) -> (bool, i32, bool, bool) {
    let (next, to) = (node.after(DEFENDER, step), step.to());
    let mates = next.checkers(ATTACKER) != 0 && Moves::of::<ATTACKER>(&next).is_empty();
    let promotion = next.worth(to) - node.worth(step.from());
    let gain = node.worth(to) + promotion - loss_on(&next, step);
    (mates, gain, node.worth(to) > 0, step.piece() == Piece::King)
}

/// What the defender loses if the piece just moved is taken, less what it takes back.
fn loss_on(next: &Node, step: Step) -> i32 {
    let to = step.to();
    Moves::of::<ATTACKER>(next)
        .steps()
        .filter(|capture| capture.to() == to)
        .map(|capture| {
            let taken = next.after(ATTACKER, capture);
            let protected = taken.attackers(DEFENDER, to, taken.occupied()) != 0;
            next.worth(to) - if protected { taken.worth(to) } else { 0 }
        })
        .fold(0, i32::max)
}
