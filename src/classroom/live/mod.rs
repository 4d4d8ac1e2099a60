//! A live lesson: what the projector shows, and what the class has been told to do.
//!
//! It is one record a class and one a pupil, so a late joiner or a restarted server only has to read them.

mod attendance;
mod tally;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use attendance::{Attendance, Given, Reply};
pub use tally::{Count, Tally};

use super::ClassId;
use super::paper::Solution;
use crate::accounts::Id;
use crate::clock::{HOUR, Seconds};
use crate::exercise::Exercise;
use crate::rules::{Move, Position, Squares};
use crate::store::{Key, Read, Record, StoreError};

/// A lesson that nobody ended must not call pupils away from their homework.
const LAPSES_AFTER: Seconds = 2 * HOUR;
pub const MOST_ARROWS: usize = 32;
pub const MOST_SLIDES: usize = 50;

pub type LiveId = Id<'v'>;
/// One step, question or task. Pupils are called to each new one.
pub type Round = Id<'r'>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Live {
    pub id: LiveId,
    pub round: Round,
    /// Grows with every change.
    pub version: u64,
    pub changed: Seconds,
    /// The hash of the latest command's `Idempotency-Key`.
    pub key: Option<String>,
    pub deck: Deck,
    pub step: usize,
    pub sketch: Sketch,
    pub activity: Activity,
    /// The latest, whose results stay on the wall.
    pub pairing: Option<Pairing>,
    pub plan: Option<PlanPart>,
}

impl Record for Live {}

/// What the projector steps through.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Deck {
    /// `lesson/rook`, or the class's own `class/ID/ID`.
    Lesson(String),
    Exercises(Vec<Exercise>),
    Position(Position),
}

/// What the teacher has added to a step.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Sketch {
    pub moves: Vec<Move>,
    pub arrows: Vec<Move>,
    pub rings: Squares,
    pub flipped: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Activity {
    /// Pupils go where they like.
    Free,
    Show,
    Ask(Question),
    Practise(Practice),
    Games,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Question {
    /// None for a poll of legal moves.
    pub exercise: Option<Exercise>,
    pub revealed: Option<Revealed>,
}

/// Frozen at the reveal: whoever answers later has seen the answer.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Revealed {
    pub tally: Tally,
    pub solution: Option<Solution>,
}

/// What pupils do at their own pace.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Practice {
    /// The id of a lesson of the course.
    Lesson(String),
    Drill(String),
    /// Puzzles, with mate in so many moves.
    Mates(u8),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pairing {
    pub round: Round,
    pub minigame: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct PlanPart {
    pub plan: String,
    pub part: usize,
}

impl Live {
    pub fn new() -> Self {
        Self {
            id: LiveId::random(),
            round: Round::random(),
            version: 0,
            changed: 0,
            key: None,
            deck: Deck::Position(Position::START),
            step: 0,
            sketch: Sketch::default(),
            activity: Activity::Free,
            pairing: None,
            plan: None,
        }
    }

    pub fn key(class: ClassId) -> Key<Self> {
        class.class_key("live")
    }

    pub fn running(
        store: &impl Read,
        class: ClassId,
        now: Seconds,
    ) -> Result<Option<Self>, StoreError> {
        Ok(store.get(&Self::key(class))?.filter(|live| now <= live.changed + LAPSES_AFTER))
    }

    pub fn begin(&mut self, activity: Activity) {
        (self.round, self.activity) = (Round::random(), activity);
    }

    /// Shows a step as its author made it.
    pub fn show(&mut self, step: usize) {
        (self.step, self.sketch) = (step, Sketch::default());
        self.begin(Activity::Show);
    }

    pub fn question(&self) -> Option<&Question> {
        if let Activity::Ask(question) = &self.activity { Some(question) } else { None }
    }

    /// Asked, and not yet revealed.
    pub fn open_question(&self) -> Option<&Question> {
        self.question().filter(|question| question.revealed.is_none())
    }
}

impl Default for Live {
    fn default() -> Self {
        Self::new()
    }
}
