//! What a teacher learns from the pupils' summaries. Nothing here reads their history.

mod misconceptions;
pub mod spreadsheet;

use serde::Serialize;

use super::{Assignment, Pupil};
use crate::accounts::UserId;
use crate::clock::{DAY, Seconds};
use crate::progress::marks::{self, Help, Mark, Marks};
use crate::progress::tally::{self, Tally};
use crate::progress::{AttemptId, history};
use crate::store::{Read, StoreError};
pub use misconceptions::{Misconception, misconceptions};

/// What "lately" means.
pub const LATELY_DAYS: u64 = 14;
/// So many mistakes and hints in a row, with nothing solved.
const STUCK_AFTER: u32 = 5;

/// One pupil's summaries.
pub struct Learner<'a> {
    pub pupil: &'a Pupil,
    pub tally: Tally,
    pub lesson_marks: Marks,
    /// The latest attempts, newest first, each with its exercise.
    pub recent: Vec<(AttemptId, String)>,
}

/// How an exercise went the first time that it was solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Outcome {
    FirstTry,
    Helped,
    Shown,
    Unsolved,
    Untried,
}

impl Outcome {
    pub fn of(mark: Option<&Mark>) -> Self {
        match mark.map(|mark| (mark.stars, mark.help)) {
            None => Self::Untried,
            Some((0, _)) => Self::Unsolved,
            Some((_, Help::None)) => Self::FirstTry,
            Some((_, Help::Some)) => Self::Helped,
            Some((_, Help::Shown)) => Self::Shown,
        }
    }
}

/// How many of these exercises are solved.
pub fn solved<'a>(marks: &Marks, exercises: impl IntoIterator<Item = &'a String>) -> usize {
    exercises.into_iter().filter_map(|id| marks.get(id)).filter(|mark| mark.stars > 0).count()
}

/// How much of each assignment a pupil has solved; none where it was not set for them.
pub fn solved_in_each(
    store: &impl Read,
    pupil: UserId,
    assignments: &[Assignment],
) -> Result<Vec<Option<usize>>, StoreError> {
    let list =
        |it: &Assignment| it.is_for(pupil).then(|| it.exercises_of(store, pupil)).transpose();
    let lists: Vec<_> = assignments.iter().map(list).collect::<Result<_, _>>()?;
    let marks = marks::of(store, pupil, lists.iter().flatten().flatten().map(String::as_str))?;
    Ok(lists.iter().map(|list| Some(solved(&marks, list.as_ref()?))).collect())
}

fn is_lately(at: Seconds, now: Seconds) -> bool {
    at + LATELY_DAYS * DAY > now
}

impl<'a> Learner<'a> {
    pub fn load(store: &impl Read, pupil: &'a Pupil) -> Result<Self, StoreError> {
        Ok(Self {
            pupil,
            tally: tally::get(store, pupil.id)?,
            lesson_marks: marks::of_lessons(store, pupil.id)?,
            recent: history::recent(store, pupil.id)?,
        })
    }

    pub fn is_stuck(&self, now: Seconds) -> bool {
        self.tally.since_solved >= STUCK_AFTER && is_lately(self.tally.last_active, now)
    }
}
