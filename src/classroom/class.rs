//! A class: who teaches it, who is in it, and what is set for them all.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

use super::opening::Opening;
use crate::accounts::{ClassRules, Id, UserId, names};
use crate::store::{Batch, Key, Read, Record, StoreError};

/// Archived ones included.
pub const MOST_PUPILS: usize = 200;
pub const MOST_TEACHERS: usize = 20;

pub type ClassId = Id<'c'>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Class {
    pub id: ClassId,
    pub name: String,
    pub rules: ClassRules,
    pub teachers: Vec<UserId>,
    /// In the order of the teacher's list. Most callers want [`Self::pupils`].
    pub roll: Vec<Pupil>,
    pub opening: Option<Opening>,
}

impl Record for Class {}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pupil {
    pub id: UserId,
    pub name: String,
    /// 1, or higher for each further child of the same name.
    pub namesake: usize,
    /// They joined with an account of their own, which the class's teachers have no say over.
    pub own_account: bool,
    pub archived: bool,
}

impl Pupil {
    /// The name as pages and cards show it, which no classmate shares.
    pub fn label(&self) -> String {
        match self.namesake {
            1 => self.name.clone(),
            number => format!("{} ({number})", self.name),
        }
    }
}

impl ClassId {
    /// Everything that belongs to a class is stored under this, and is deleted with it.
    pub fn class_key<R>(self, rest: impl Display) -> Key<R> {
        Key::new(format!("class/{self}/{rest}"))
    }
}

impl Class {
    pub fn new(name: String, rules: ClassRules) -> Self {
        let id = ClassId::random();
        Self { id, name, rules, teachers: Vec::new(), roll: Vec::new(), opening: None }
    }

    pub fn load(store: &impl Read, id: ClassId) -> Result<Option<Self>, StoreError> {
        store.get(&id.class_key("class"))
    }

    pub fn save(&self, batch: &mut Batch) -> Result<(), StoreError> {
        batch.put(&self.id.class_key("class"), self)
    }

    /// Those who are not archived.
    pub fn pupils(&self) -> impl Iterator<Item = &Pupil> {
        self.roll.iter().filter(|pupil| !pupil.archived)
    }

    /// Not an archived one.
    pub fn pupil(&self, id: UserId) -> Option<&Pupil> {
        self.pupils().find(|pupil| pupil.id == id)
    }

    /// Archived or not.
    pub fn on_roll(&self, id: UserId) -> Option<&Pupil> {
        self.roll.iter().find(|pupil| pupil.id == id)
    }

    /// The lowest number that tells pupil `id` from the others called `name`.
    pub fn free_namesake(&self, id: UserId, name: &str) -> usize {
        let name = names::folded(name);
        let others = self.roll.iter().filter(|other| other.id != id);
        let taken: Vec<usize> = others
            .filter(|other| names::folded(&other.name) == name)
            .map(|other| other.namesake)
            .collect();
        (1..=taken.len()).find(|number| !taken.contains(number)).unwrap_or(taken.len() + 1)
    }
}
