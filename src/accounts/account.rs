//! The record of one user.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::UserId;
use crate::clock::Seconds;
use crate::store::{Batch, Key, Read, Record, StoreError};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    /// Known only by a cookie.
    Guest,
    /// An account that a class made, which signs in by card.
    Pupil,
    /// A learner with a name and a password of their own.
    Member,
    Teacher,
    Administrator,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Account {
    pub standing: Standing,
    pub created: Seconds,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// An argon2id hash.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub password: Option<String>,
    /// The user's own choice.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    /// Raising it ends every sign-in made so far.
    #[serde(default)]
    pub generation: u32,
    /// The hash of a pupil's card.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub card: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub class_rules: Option<ClassRules>,
}

/// What a class sets for its pupils. Each has a copy, so that a request need not read the class.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ClassRules {
    pub language: Option<String>,
    /// Pupils are shown their homework and nothing else.
    pub work_only: bool,
}

impl Record for Account {}

impl Account {
    pub fn new(standing: Standing, now: Seconds) -> Self {
        Self {
            standing,
            created: now,
            name: None,
            password: None,
            language: None,
            generation: 0,
            card: None,
            class_rules: None,
        }
    }

    pub fn key(id: UserId) -> Key<Self> {
        id.key("account")
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct User {
    pub id: UserId,
    pub account: Account,
}

impl User {
    pub fn load(store: &impl Read, id: UserId) -> Result<Option<Self>, StoreError> {
        Ok(store.get(&Account::key(id))?.map(|account| Self { id, account }))
    }

    pub fn create(batch: &mut Batch, account: Account) -> Result<Self, StoreError> {
        let user = Self { id: UserId::random(), account };
        user.save(batch)?;
        Ok(user)
    }

    pub fn save(&self, batch: &mut Batch) -> Result<(), StoreError> {
        batch.put(&Account::key(self.id), &self.account)
    }

    /// Saves the account too.
    pub fn end_sign_ins(&mut self, batch: &mut Batch) -> Result<(), StoreError> {
        self.account.generation += 1;
        self.save(batch)
    }

    /// The user's own choice, else their class's.
    pub fn language(&self) -> Option<&str> {
        let of_class = || self.account.class_rules.as_ref()?.language.as_deref();
        self.account.language.as_deref().or_else(of_class)
    }

    pub fn sees_work_only(&self) -> bool {
        self.account.class_rules.as_ref().is_some_and(|rules| rules.work_only)
    }

    pub fn is_teacher(&self) -> bool {
        self.account.standing >= Standing::Teacher
    }

    /// Frees the name and the card, and deletes everything under the user's prefix. Their sign-ins then name nobody.
    pub fn erase(&self, batch: &mut Batch) -> Result<(), StoreError> {
        super::names::release(batch, self)?;
        super::card::withdraw(batch, self);
        batch.delete_under(&self.id.prefix())
    }
}
