//! Coming and going. A class lists its people, and each of them lists their classes; only this file changes either.

use serde::{Deserialize, Serialize};

use super::{Class, ClassId, Pupil};
use crate::accounts::{User, UserId};
use crate::store::{Batch, Key, Read, Record, StoreError};

/// That one user teaches, or attends.
pub const MOST_CLASSES: usize = 100;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Memberships {
    pub teaches: Vec<ClassId>,
    pub attends: Vec<ClassId>,
}

impl Record for Memberships {}

impl Memberships {
    pub fn of(store: &impl Read, user: UserId) -> Result<Self, StoreError> {
        Ok(store.get(&key(user))?.unwrap_or_default())
    }
}

fn key(user: UserId) -> Key<Memberships> {
    user.key("classes")
}

/// None of these saves the class itself.
impl Class {
    pub fn add_teacher(&mut self, batch: &mut Batch, teacher: UserId) -> Result<(), StoreError> {
        if self.teachers.contains(&teacher) {
            return Ok(());
        }
        self.teachers.push(teacher);
        batch.update(&key(teacher), |classes| classes.teaches.push(self.id))
    }

    pub fn enrol(
        &mut self,
        batch: &mut Batch,
        id: UserId,
        name: String,
        own_account: bool,
    ) -> Result<(), StoreError> {
        let namesake = self.free_namesake(id, &name);
        self.roll.push(Pupil { id, name, namesake, own_account, archived: false });
        batch.update(&key(id), |classes| classes.attends.push(self.id))?;
        self.copy_rules_to(batch, id)
    }

    /// A teacher or a pupil. Their account and their work stay.
    pub fn remove(&mut self, batch: &mut Batch, user: UserId) -> Result<(), StoreError> {
        self.teachers.retain(|&teacher| teacher != user);
        self.roll.retain(|pupil| pupil.id != user);
        batch.update(&key(user), |classes| {
            classes.teaches.retain(|&class| class != self.id);
            classes.attends.retain(|&class| class != self.id);
        })?;
        self.copy_rules_to(batch, user)
    }

    /// Whoever is no longer a pupil here is freed of them.
    pub fn copy_rules_to(&self, batch: &mut Batch, id: UserId) -> Result<(), StoreError> {
        let Some(mut user) = User::load(batch, id)? else { return Ok(()) };
        user.account.class_rules = self.pupil(id).map(|_| self.rules.clone());
        user.save(batch)
    }

    /// Signs out the accounts that the class made, on every computer.
    pub fn end_sign_ins(&self, batch: &mut Batch) -> Result<(), StoreError> {
        self.pupils().try_for_each(|pupil| pupil.end_sign_ins(batch))
    }
}

impl Pupil {
    /// An account of the pupil's own is left alone.
    pub fn end_sign_ins(&self, batch: &mut Batch) -> Result<(), StoreError> {
        let user = User::load(batch, self.id)?.filter(|_| !self.own_account);
        user.map_or(Ok(()), |mut user| user.end_sign_ins(batch))
    }
}

/// For a user who is being erased.
pub fn leave_all(batch: &mut Batch, user: UserId) -> Result<(), StoreError> {
    let Memberships { teaches, attends } = Memberships::of(batch, user)?;
    for id in teaches.into_iter().chain(attends) {
        if let Some(mut class) = Class::load(batch, id)? {
            class.remove(batch, user)?;
            class.save(batch)?;
        }
    }
    Ok(())
}
