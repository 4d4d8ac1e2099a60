//! The few moments of a game that are worth another try, each as an exercise for the one judge.

use std::cmp::Reverse;
use std::mem::discriminant;

use serde::{Deserialize, Serialize};

use crate::exercise::goals::{Mate, Safe, StopMate};
use crate::exercise::{Exercise, Goal};
use crate::rules::{Color, History, Move, Position, Role, Square};
use crate::search::mate::with_prover;
use crate::search::{Budget, exchange};

/// Longer mates are not ones that a beginner could have seen.
const LONGEST_MATE: u8 = 2;
/// For each kind of slip and each side, so that a review stays short.
const MOST_OF_A_KIND: usize = 2;
/// In pawns: giving a rook for a knight counts, dropping a pawn does not.
const SMALLEST_LOSS: i32 = 2;
/// For all of one side's moves. A search that runs out finds no fault.
const NODES: u64 = 400_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Slip {
    MissedMate {
        mate_in: u8,
    },
    AllowedMate {
        mate_in: u8,
    },
    /// After the move, the piece on `square` could be taken, at a cost of `loss` pawns.
    Hanging {
        square: Square,
        loss: i32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    /// How many moves came before the slip.
    pub ply: usize,
    pub slip: Slip,
}

impl Slip {
    fn gravity(self) -> i32 {
        match self {
            Self::MissedMate { mate_in } | Self::AllowedMate { mate_in } => -i32::from(mate_in),
            Self::Hanging { loss, .. } => loss,
        }
    }
}

impl Moment {
    /// The position before the slip, with the opponent's last move as its lead-in.
    pub fn exercise(self, id: String, history: &History) -> Exercise {
        let goal = match self.slip {
            Slip::MissedMate { mate_in } => Goal::Mate(Mate { mate_in }),
            Slip::AllowedMate { mate_in } => Goal::StopMate(StopMate { mate_in }),
            Slip::Hanging { .. } => Goal::Safe(Safe {}),
        };
        let from = self.ply.saturating_sub(1);
        let lead_in = history.steps()[from..self.ply].iter().map(|&(_, mv)| mv).collect();
        Exercise { id, fen: *history.after(from), lead_in, goal }
    }

    /// A piece that hangs for three moves running is one slip, not three.
    fn repeats(self, earlier: Self) -> bool {
        let same = match (self.slip, earlier.slip) {
            (Slip::Hanging { square, .. }, Slip::Hanging { square: before, .. }) => {
                square == before
            }
            (slip, before) => slip == before,
        };
        same && self.ply == earlier.ply + 2
    }
}

/// One side's gravest slips in a full game, in the order that they were played. Each could have
/// been avoided: its exercise is proved.
pub fn review(history: &History, side: Color) -> Vec<Moment> {
    let mut budget = Budget::nodes(NODES);
    let steps =
        history.steps().iter().enumerate().filter(|(_, (position, _))| position.turn() == side);
    // From the end, so that a very long game spends its budget where it was decided.
    let mut slips: Vec<_> = steps
        .rev()
        .filter_map(|(ply, (position, mv))| {
            Some(Moment { ply, slip: slip(position, *mv, &mut budget)? })
        })
        .collect();
    slips.reverse();
    let earlier = std::iter::once(None).chain(slips.iter().copied().map(Some));
    let fresh = slips
        .iter()
        .zip(earlier)
        .filter(|(moment, earlier)| !earlier.is_some_and(|earlier| moment.repeats(earlier)));
    let mut candidates: Vec<_> = fresh.map(|(&moment, _)| moment).collect();
    candidates.sort_by_key(|moment| Reverse(moment.slip.gravity()));

    let mut chosen: Vec<Moment> = Vec::new();
    for moment in candidates {
        let alike =
            chosen.iter().filter(|other| discriminant(&other.slip) == discriminant(&moment.slip));
        if alike.count() < MOST_OF_A_KIND && moment.exercise(String::new(), history).prove().is_ok()
        {
            chosen.push(moment);
        }
    }
    chosen.sort_by_key(|moment| moment.ply);
    chosen
}

fn slip(position: &Position, mv: Move, budget: &mut Budget) -> Option<Slip> {
    let after = position.play(mv);
    let mut forces_mate = |moves_left| {
        with_prover(|prover| prover.defence(&after, moves_left, budget))
            .ok()
            .map(|defence| defence.keeps_mate())
    };
    let (mates, mates_next) = (after.is_checkmate(), forces_mate(LONGEST_MATE - 1)?);
    let mut shortest =
        |position| with_prover(|prover| prover.shortest(position, LONGEST_MATE, budget)).ok();
    match shortest(position)? {
        Some(1) if !mates => return Some(Slip::MissedMate { mate_in: 1 }),
        Some(mate_in) => return (!mates_next).then_some(Slip::MissedMate { mate_in }),
        None => {}
    }
    if let Some(mate_in) = shortest(&after)? {
        return Some(Slip::AllowedMate { mate_in });
    }
    let (gain, capture) = exchange::best(&after, budget).ok()?;
    let square =
        after.victim(capture?).filter(|&square| after.role_at(square) != Some(Role::Pawn))?;
    let loss = gain - exchange::gain(position, mv);
    // A sacrifice that mates is no slip.
    let is_slip = (SMALLEST_LOSS..exchange::MATE / 2).contains(&loss)
        && !with_prover(|prover| prover.defence(&after, LONGEST_MATE, budget)).ok()?.keeps_mate();
    is_slip.then_some(Slip::Hanging { square, loss })
}
