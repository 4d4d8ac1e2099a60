//! One piece of homework. Whether it is done is read from the pupil's marks, and never stored.

use std::cmp::Reverse;

use jiff::civil::Date;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_with::{DisplayFromStr, serde_as};

use super::{Class, ClassId, Pupil};
use crate::accounts::{Id, UserId};
use crate::clock::Seconds;
use crate::store::{Batch, Key, Read, Record, StoreError};

/// In one class at a time.
pub const MOST_ASSIGNMENTS: usize = 300;
pub const MOST_EXERCISES: usize = 200;

pub type AssignmentId = Id<'h'>;

#[serde_as]
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Assignment {
    pub id: AssignmentId,
    pub title: String,
    pub set_at: Seconds,
    /// Counts up within the class, for the order of those set in one second.
    pub number: usize,
    #[serde_as(as = "Option<DisplayFromStr>")]
    pub due: Option<Date>,
    /// None for the whole class, later arrivals included.
    pub pupils: Option<Vec<UserId>>,
    /// Those set whole, so that their text is read too: `lesson/rook` or `class/ID/ID`.
    pub lessons: Vec<String>,
    /// The same for every pupil; the lessons' exercises come first.
    pub exercises: Vec<String>,
    pub puzzles: Option<Levelled>,
}

/// Puzzles that are dealt to each pupil, at their level, when they begin.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Levelled {
    pub count: usize,
    pub mate_in: Option<u8>,
}

#[derive(Serialize, Deserialize)]
struct Dealt(Vec<String>);

impl Record for Assignment {}
impl Record for Dealt {}

impl Assignment {
    pub fn key(class: ClassId, id: impl std::fmt::Display) -> Key<Self> {
        class.class_key(format_args!("assignment/{id}"))
    }

    /// Newest first.
    pub fn all(store: &impl Read, class: ClassId) -> Result<Vec<Self>, StoreError> {
        let mut all: Vec<_> =
            store.scan(&Self::key(class, ""))?.into_iter().map(|(_, found)| found).collect();
        all.sort_by_key(|assignment| Reverse(assignment.number));
        Ok(all)
    }

    pub fn is_for(&self, pupil: UserId) -> bool {
        self.pupils.as_ref().is_none_or(|pupils| pupils.contains(&pupil))
    }

    pub fn pupils_in<'a>(&self, class: &'a Class) -> Vec<&'a Pupil> {
        class.pupils().filter(|pupil| self.is_for(pupil.id)).collect()
    }

    /// How many exercises each pupil has.
    pub fn size(&self) -> usize {
        self.exercises.len() + self.puzzles.map_or(0, |puzzles| puzzles.count)
    }

    /// Fewer than [`Self::size`] until the pupil's puzzles are dealt.
    pub fn exercises_of(
        &self,
        store: &impl Read,
        pupil: UserId,
    ) -> Result<Vec<String>, StoreError> {
        let dealt = self.puzzles.map_or(Ok(None), |_| store.get(&self.dealt_key(pupil)))?;
        let dealt = dealt.into_iter().flat_map(|Dealt(puzzles)| puzzles);
        Ok(self.exercises.iter().cloned().chain(dealt).collect())
    }

    /// The first deal stands.
    pub fn deal(
        &self,
        batch: &mut Batch,
        pupil: UserId,
        puzzles: Vec<String>,
    ) -> Result<(), StoreError> {
        let key = self.dealt_key(pupil);
        if batch.has(&key)? { Ok(()) } else { batch.put(&key, &Dealt(puzzles)) }
    }

    /// Keeps up with a lesson whose exercises are now `names`, so that the work can still be finished.
    /// False if the lesson is no part of it.
    pub fn follow_edit(&mut self, lesson: &str, names: &[String]) -> bool {
        let prefix = format!("{lesson}/");
        let present: Vec<_> = names.iter().map(|name| format!("{prefix}{name}")).collect();
        let is_whole = self.lessons.iter().any(|set| set == lesson);
        let first = self.exercises.iter().position(|id| id.starts_with(&prefix));
        self.exercises.retain(|id| !id.starts_with(&prefix) || (!is_whole && present.contains(id)));
        if is_whole {
            let at = first.unwrap_or(0);
            self.exercises.splice(at..at, present);
        }
        is_whole || first.is_some()
    }

    pub fn delete(&self, batch: &mut Batch, class: &Class) {
        batch.delete(&Self::key(class.id, self.id));
        for pupil in class.roll.iter().filter(|_| self.puzzles.is_some()) {
            batch.delete(&self.dealt_key(pupil.id));
        }
    }

    fn dealt_key(&self, pupil: UserId) -> Key<Dealt> {
        pupil.key(format_args!("dealt/{}", self.id))
    }
}
