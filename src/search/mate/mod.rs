//! An exact prover of forced mates.
//!
//! Move counters and repetition are ignored, as in problem chess. Nothing is pruned on a guess, and
//! a search that runs out of its budget is an error, never "no mate". docs/mate-prover.md explains
//! the ideas.

mod checks;
mod evasion;
mod last_move;
mod moves;
mod net;
mod node;
mod order;
mod proof;
mod prover;
mod question;
mod replies;
mod sliders;
mod squares;
mod standing;
mod step;
mod table;
#[cfg(test)]
mod tests;
mod two_mover;
mod width;

pub use prover::{Prover, with_prover};

use crate::rules::{Move, Unsearchable};
use crate::search::OutOfBudget;

/// A forced mate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The attacker's moves, counting the one that mates.
    pub mate_in: u8,
    /// First moves that mate in `mate_in`, in the order of their UCI names.
    pub keys: Vec<Move>,
    /// Both sides' moves, from the first key to the mate.
    pub line: Vec<Move>,
}

/// The defender's best answer to the attacker's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Defence {
    /// The move was mate.
    Mated,
    /// The move keeps the mate: `reply` puts it off longest, and after it the attacker needs
    /// `mate_in` moves.
    Longest { reply: Move, mate_in: u8 },
    /// After this reply there is no mate in time. Of several, it is the one whose point is easiest
    /// to see.
    Refutes(Move),
    /// The move was stalemate.
    Stalemate,
}

impl Defence {
    /// Whether the attacker's move mates, or still forces mate in time.
    pub fn keeps_mate(self) -> bool {
        matches!(self, Self::Mated | Self::Longest { .. })
    }
}

/// Why a question has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// Whether there is a mate is unknown.
    #[error("the search ran out of its budget")]
    OutOfBudget,
    /// The position is not one of ordinary chess.
    #[error(transparent)]
    Unsearchable(#[from] Unsearchable),
}

impl From<OutOfBudget> for Error {
    fn from(_: OutOfBudget) -> Self {
        Self::OutOfBudget
    }
}
