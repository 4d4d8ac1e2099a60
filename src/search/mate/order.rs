//! Which move to try first. Order changes how long a proof takes, never its result.

use chess::Piece;

use super::checks::Checks;
use super::moves::Moves;
use super::node::Node;
use super::squares::{self as sq, ALL, ATTACKER, DEFENDER, bit};
use super::step::Step;

/// Lists of scored moves, one on top of the other, as deep as the search.
#[derive(Default)]
pub struct Agenda(Vec<(i16, Step)>);

impl Agenda {
    /// Starts a list, and gives the mark that `take_best` and `close` need.
    pub fn open(&self) -> usize {
        self.0.len()
    }

    #[inline(always)]
    pub fn add(&mut self, step: Step, score: i32) {
        self.0.push((score as i16, step));
    }

    /// Picks rather than sorts, since the first move is often the only one tried.
    #[inline]
    pub fn take_best(&mut self, mark: usize) -> Option<Step> {
        let ranks = self.0[mark..]
            .iter()
            .zip(0..)
            .map(|(&(score, _), index)| i32::from(score) << 16 | index);
        let best = ranks.max()? & 0xffff;
        Some(self.0.swap_remove(mark + best as usize).1)
    }

    pub fn close(&mut self, mark: usize) {
        self.0.truncate(mark);
    }
}

/// Fewest replies first: such an attack is the likeliest to mate and the cheapest to prove.
pub fn attack_score(node: &Node, step: Step) -> i32 {
    let replies = Moves::of::<DEFENDER>(&node.after(ATTACKER, step));
    let weight = |piece| if piece == Piece::King { 8 } else { 2 };
    let freedom: u32 =
        replies.pieces().iter().map(|reach| weight(reach.piece) * reach.targets.count_ones()).sum();
    node.worth(step.to()) - freedom as i32
}

/// For each piece and target, how often such a defence has held lately, out of 255.
pub struct Record([u8; Step::ARRIVALS]);

impl Record {
    pub fn new() -> Self {
        Self([128; Step::ARRIVALS])
    }

    pub fn note(&mut self, defence: Step, held: bool) {
        let rate = &mut self.0[defence.arrival()];
        *rate = if held { *rate + (u8::MAX - *rate) / 4 } else { *rate - *rate / 4 };
    }

    pub fn score(&self, defence: Step) -> i32 {
        i32::from(self.0[defence.arrival()]) * 3 / 8
    }
}

/// Lists the defences, best those that leave the attacker least to try: checks above all, then
/// captures.
#[inline(always)]
pub fn list_defences(node: &Node, moves: &Moves, agenda: &mut Agenda, bonus: impl Fn(Step) -> i32) {
    let checks = Checks::by(DEFENDER, node);
    for reach in moves.pieces() {
        let mut checking = checks.targets(reach.piece, reach.from);
        if reach.piece == Piece::Pawn {
            checking &= !sq::END_RANKS | checks.direct(Piece::Queen);
        }
        let walks = i32::from(reach.piece == Piece::King);
        for step in reach.steps(ALL) {
            let check = i32::from(checking & bit(step.to()) != 0);
            let promotion = if !step.promotes() {
                0
            } else if step.placed() == Piece::Queen {
                70
            } else {
                -40
            };
            agenda.add(
                step,
                140 * check + 10 * node.worth(step.to()) + promotion - 30 * walks + bonus(step),
            );
        }
    }
}
