//! Goals, and the one judge, hinter and solver of lessons, puzzles, drills and homework.

pub mod goals;
mod hint;
mod judgement;
mod proof;
mod run;
mod stars;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use goals::Goal;
pub use hint::{HINT_LEVELS, Hint};
pub use judgement::{Judgement, Miss, Unjudged, Verdict};
pub use proof::Flaw;
pub use run::Run;
pub use stars::Effort;

use crate::rules::{Move, Position, Square, Squares};

/// A position and a goal. The engine finds the solutions; an author's words live elsewhere.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exercise {
    pub id: String,
    /// The position before the lead-in.
    pub fen: Position,
    /// Moves that are played before the learner starts.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lead_in: Vec<Move>,
    #[serde(flatten)]
    pub goal: Goal,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Answer {
    Move(Move),
    Squares(Squares),
    Choice(String),
}

/// The kind of answer that an exercise waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::IntoStaticStr, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Input {
    Move,
    Squares,
    Choice,
}

/// One of the answers offered to a question.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Choice {
    /// Has the message `choice-WORD`.
    Word(&'static str),
    Square(Square),
    Number(i32),
    /// In English SAN.
    Written(String),
}

impl Choice {
    pub fn id(&self) -> String {
        match self {
            Self::Word(word) => (*word).to_owned(),
            Self::Square(square) => square.to_string(),
            Self::Number(number) => number.to_string(),
            Self::Written(san) => san.clone(),
        }
    }
}

impl Answer {
    pub fn as_move(&self) -> Result<Move, Unjudged> {
        match self {
            Self::Move(mv) => Ok(*mv),
            _ => Err(Unjudged::Expected(Input::Move)),
        }
    }

    pub fn as_squares(&self) -> Result<Squares, Unjudged> {
        match self {
            Self::Squares(squares) => Ok(*squares),
            _ => Err(Unjudged::Expected(Input::Squares)),
        }
    }

    pub fn among(&self, choices: Vec<Choice>) -> Result<Choice, Unjudged> {
        match self {
            Self::Choice(id) => {
                choices.into_iter().find(|choice| choice.id() == *id).ok_or(Unjudged::UnknownChoice)
            }
            _ => Err(Unjudged::Expected(Input::Choice)),
        }
    }
}
