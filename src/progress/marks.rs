//! A user's standing on each exercise that they have worked on.

use std::collections::BTreeMap;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_with::{As, Map, Same};
use sha2::{Digest, Sha256};

use super::{Attempt, AttemptId};
use crate::accounts::UserId;
use crate::clock::Seconds;
use crate::exercise::HINT_LEVELS;
use crate::store::{Batch, Key, Read, Record, StoreError};

/// How much it took to get to the first solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Help {
    None,
    /// A wrong answer or a hint.
    Some,
    /// The third hint.
    Shown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Packed", into = "Packed")]
pub struct Mark {
    /// The best so far; 0 while unsolved.
    pub stars: u8,
    pub help: Help,
    /// The one that first solved it, or else the latest.
    pub attempt: AttemptId,
    /// When it was last worked on.
    pub at: Seconds,
}

/// A class's report reads marks by the hundred thousand, so they are stored without field names.
type Packed = (u8, Help, AttemptId, Seconds);

impl From<Packed> for Mark {
    fn from((stars, help, attempt, at): Packed) -> Self {
        Self { stars, help, attempt, at }
    }
}

impl From<Mark> for Packed {
    fn from(mark: Mark) -> Self {
        (mark.stars, mark.help, mark.attempt, mark.at)
    }
}

/// By exercise id.
pub type Marks = BTreeMap<String, Mark>;

#[derive(Default, Serialize, Deserialize)]
struct Sheet(Marks);

impl Record for Sheet {}

/// A sheet, read without building a map or the rest of each mark.
#[derive(Deserialize)]
struct StarsOnly(#[serde(with = "As::<Map<Same, Same>>")] Vec<(String, PackedStars)>);

type PackedStars = (u8, IgnoredAny, IgnoredAny, IgnoredAny);

impl Record for StarsOnly {}

impl Serialize for StarsOnly {
    fn serialize<S: serde::Serializer>(&self, _: S) -> Result<S::Ok, S::Error> {
        Err(serde::ser::Error::custom("part of a sheet must not replace the whole"))
    }
}

/// A lesson's marks share a sheet. The endless kinds are spread over 32, so that each stays small.
fn sheet_key(user: UserId, exercise: &str) -> Key<Sheet> {
    match exercise.rsplit_once('/') {
        Some((lesson, _)) if exercise.starts_with("lesson/") => {
            user.key(format_args!("marks/{lesson}"))
        }
        _ => user.key(format_args!("marks/other/{:02}", Sha256::digest(exercise)[0] % 32)),
    }
}

/// True if this is the exercise's first solution.
pub(super) fn record(
    batch: &mut Batch,
    user: UserId,
    attempt: &Attempt,
) -> Result<bool, StoreError> {
    let effort = attempt.effort();
    let help = match (effort.hint_level, effort.wrong_answers) {
        (0, 0) => Help::None,
        (HINT_LEVELS, _) => Help::Shown,
        _ => Help::Some,
    };
    let now = Mark {
        stars: attempt.stars().unwrap_or(0),
        help,
        attempt: attempt.id,
        at: attempt.last_active(),
    };
    batch.update(&sheet_key(user, &attempt.exercise.id), |Sheet(marks)| {
        let mark = marks.entry(attempt.exercise.id.clone()).or_insert(Mark { stars: 0, ..now });
        let was_solved = mark.stars > 0;
        *mark = if was_solved {
            Mark { stars: mark.stars.max(now.stars), at: now.at, ..*mark }
        } else {
            Mark { help: mark.help.max(help), ..now }
        };
        !was_solved && now.stars > 0
    })
}

pub fn get(store: &impl Read, user: UserId, exercise: &str) -> Result<Option<Mark>, StoreError> {
    Ok(store.get(&sheet_key(user, exercise))?.and_then(|Sheet(marks)| marks.get(exercise).copied()))
}

pub fn all(store: &impl Read, user: UserId) -> Result<Marks, StoreError> {
    under(store, user, "")
}

/// The ids alone, in no particular order: far quicker than [`all`].
pub fn solved(store: &impl Read, user: UserId) -> Result<Vec<String>, StoreError> {
    let sheets = store.scan::<StarsOnly>(&user.key("marks/"))?;
    let marks = sheets.into_iter().flat_map(|(_, StarsOnly(marks))| marks);
    Ok(marks.filter(|(_, (stars, ..))| *stars > 0).map(|(exercise, _)| exercise).collect())
}

pub fn of_lessons(store: &impl Read, user: UserId) -> Result<Marks, StoreError> {
    under(store, user, "lesson/")
}

/// The marks of some exercises, reading each sheet once.
pub fn of<'a>(
    store: &impl Read,
    user: UserId,
    exercises: impl IntoIterator<Item = &'a str>,
) -> Result<Marks, StoreError> {
    let mut wanted: Vec<_> =
        exercises.into_iter().map(|exercise| (sheet_key(user, exercise), exercise)).collect();
    wanted.sort_by(|one, other| one.0.as_str().cmp(other.0.as_str()));
    let mut found = Marks::new();
    for group in wanted.chunk_by(|one, next| one.0.as_str() == next.0.as_str()) {
        let Sheet(mut marks) = store.get(&group[0].0)?.unwrap_or_default();
        found.extend(group.iter().filter_map(|(_, exercise)| marks.remove_entry(*exercise)));
    }
    Ok(found)
}

/// Forgets the lesson's stars. Its attempts and mistakes stay in the history.
pub fn reset_lesson(batch: &mut Batch, user: UserId, lesson: &str) -> Result<(), StoreError> {
    let key = sheet_key(user, &format!("lesson/{lesson}/"));
    let Sheet(marks) = batch.get(&key)?.unwrap_or_default();
    batch.delete(&key);
    super::tally::forget_solved(batch, user, marks.values().filter(|mark| mark.stars > 0).count())
}

fn under(store: &impl Read, user: UserId, prefix: &str) -> Result<Marks, StoreError> {
    let sheets = store.scan::<Sheet>(&user.key(format_args!("marks/{prefix}")))?;
    Ok(sheets.into_iter().flat_map(|(_, Sheet(marks))| marks).collect())
}
