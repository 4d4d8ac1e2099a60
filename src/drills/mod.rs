//! Endless practice of one rule. A kind and a seed always give the same exercise.
//!
//! Each generator first draws its case, such as "no, the king would cross an attacked square", and
//! then drafts positions until the referee finds exactly that case. So the answers are balanced
//! however rare a case is among random positions.

mod castling;
mod checks;
mod dice;
mod en_passant;
mod kind;
mod moves;
mod pins;
mod scene;
mod story;

pub use kind::Drill;

use crate::exercise::{Answer, Exercise, Flaw};
use dice::Dice;

impl Drill {
    /// The id of [`Self::exercise`], without the work of making it.
    pub fn exercise_id(self, seed: u64) -> String {
        format!("drill/{}/{seed}", self.name())
    }

    pub fn exercise(self, seed: u64) -> Exercise {
        let dice = &mut Dice::new(self.name(), seed);
        let (story, goal) = match self {
            Self::SquareNames => moves::square_name(dice),
            Self::PieceMoves => moves::piece(dice),
            Self::KingSteps => moves::king(dice),
            Self::PawnMoves => moves::pawn(dice),
            Self::Castling => castling::question(dice),
            Self::EnPassant => en_passant::question(dice),
            Self::OutOfCheck => checks::escape(dice),
            Self::Pins => pins::question(dice),
            Self::MateOrStalemate => checks::status(dice),
        };
        story.into_exercise(self.exercise_id(seed), goal)
    }

    /// The kind and seed of `drill/KIND/SEED`. Progress hangs on an id, so each has one spelling.
    pub fn of_id(id: &str) -> Option<(Self, u64)> {
        let (name, seed) = id.strip_prefix("drill/")?.split_once('/')?;
        let (drill, seed) = (Self::named(name)?, seed.parse().ok()?);
        (drill.exercise_id(seed) == id).then_some((drill, seed))
    }
}

pub fn find(id: &str) -> Option<Exercise> {
    Drill::of_id(id).map(|(drill, seed)| drill.exercise(seed))
}

/// The first `seeds` exercises of every kind, each with its solution or its flaw.
pub fn prove_sample(seeds: u64) -> impl Iterator<Item = (Exercise, Result<Vec<Answer>, Flaw>)> {
    Drill::all().flat_map(move |drill| (0..seeds).map(move |seed| drill.exercise(seed))).map(
        |exercise| {
            let proof = exercise.prove();
            (exercise, proof)
        },
    )
}
