//! A link that makes a teacher, or gives one a new password. It works once, and is stored hashed.

use serde::{Deserialize, Serialize};

use super::{UserId, token_hash};
use crate::clock::{DAY, Seconds};
use crate::store::{Batch, Key, Read, Record, StoreError};

pub const DAYS: u64 = 7;
const PREFIX: &str = "invitation/";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Invitation {
    /// The teacher whose password it sets; none for a new teacher.
    pub teacher: Option<UserId>,
    until: Seconds,
}

impl Record for Invitation {}

/// Clears away the expired ones, and any earlier one for the same teacher.
pub fn make(
    batch: &mut Batch,
    token: &str,
    teacher: Option<UserId>,
    now: Seconds,
) -> Result<(), StoreError> {
    for (hash, old) in batch.scan(&key(""))? {
        if old.until < now || (teacher.is_some() && old.teacher == teacher) {
            batch.delete(&key(&hash));
        }
    }
    batch.put(&key(&token_hash(token)), &Invitation { teacher, until: now + DAYS * DAY })
}

pub fn find(
    store: &impl Read,
    token: &str,
    now: Seconds,
) -> Result<Option<Invitation>, StoreError> {
    Ok(store.get(&key(&token_hash(token)))?.filter(|invitation| now <= invitation.until))
}

pub fn spend(batch: &mut Batch, token: &str) {
    batch.delete(&key(&token_hash(token)));
}

fn key(hash: &str) -> Key<Invitation> {
    Key::new(format!("{PREFIX}{hash}"))
}
