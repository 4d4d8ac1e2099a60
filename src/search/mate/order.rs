//! Which move to try first. Order changes how long a proof takes, never its result.

use chess::Piece;

use super::checks::Checks;
use super::moves::Moves;
use super::node::Node;
use super::squares::{self as sq, ATTACKER, DEFENDER, bit};
use super::step::Step;

/// Lists of scored moves, one on top of the other, as deep as the search.
#[derive(Default)]
pub struct Agenda(Vec<(i32, Step)>);

impl Agenda {
    /// Starts a list, and gives the mark that `take_best` and `close` need.
    pub fn open(&self) -> usize {
        self.0.len()
    }

    pub fn add(&mut self, step: Step, score: i32) {
        self.0.push((score, step));
    }

    /// Picks rather than sorts, since the first move is often the only one tried.
    pub fn take_best(&mut self, mark: usize) -> Option<Step> {
        let (best, _) = self.0[mark..].iter().enumerate().max_by_key(|(_, (score, _))| *score)?;
        Some(self.0.swap_remove(mark + best).1)
    }

    pub fn close(&mut self, mark: usize) {
        self.0.truncate(mark);
    }
}

/// Fewest replies first: such a move is the likeliest to mate and the cheapest to prove.
pub fn attack_score(node: &Node, step: Step, next: &Node) -> i32 {
    let replies = Moves::of::<DEFENDER>(next);
    let flights = replies
        .pieces()
        .first()
        .filter(|reach| reach.piece == Piece::King)
        .map_or(0, |reach| reach.targets.count_ones());
    node.worth(step.to()) - 2 * replies.count() as i32 - 6 * flights as i32
}

/// Lists the defences, best those that leave the attacker least: checks, captures and flights into the open.
pub fn list_defences(node: &Node, moves: &Moves, favourites: [Step; 2], agenda: &mut Agenda) {
    let checks = Checks::by(DEFENDER, node);
    let guarded = node.guarded(ATTACKER);
    let open = !guarded & !node.side(DEFENDER);
    for reach in moves.pieces() {
        let checking = checks.targets(reach.piece, reach.from) & !sq::END_RANKS
            | checks.direct(Piece::Queen) & checks.targets(reach.piece, reach.from);
        for step in reach.steps(sq::ALL) {
            let to = step.to();
            let mut score = 10 * node.worth(to);
            if checking & bit(to) != 0 {
                score += 100;
            }
            if reach.piece == Piece::King {
                score += 8 * (sq::king(to) & open).count_ones() as i32;
            } else if guarded & bit(to) != 0 {
                score -= 10;
            }
            if step.promotes() {
                score += if step.placed() == Piece::Queen { 40 } else { -40 };
            }
            score += 40 * i32::from(step == favourites[0]) + 60 * i32::from(step == favourites[1]);
            agenda.add(step, score);
        }
    }
}
