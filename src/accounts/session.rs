//! Sign-ins. Only the hash of a token is stored.

use serde::{Deserialize, Serialize};

use super::{User, UserId, random_token, token_hash};
use crate::clock::{DAY, HOUR, Seconds};
use crate::store::{Batch, Key, Read, Record, StoreError};

pub const PREFIX: &str = "session/";

/// How long a sign-in may lie unused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Keep {
    /// On a computer that others may use next: an idle hour, or until the browser closes.
    Shared,
    /// Long enough for a guest's stars to outlast the summer holidays.
    Remembered,
}

impl Keep {
    pub fn idle_limit(self) -> Seconds {
        match self {
            Self::Shared => HOUR,
            Self::Remembered => 180 * DAY,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Session {
    pub user: UserId,
    generation: u32,
    pub keep: Keep,
    seen: Seconds,
}

impl Record for Session {}

/// A sign-in as its cookie carries it.
#[derive(Clone, Debug)]
pub struct Ticket {
    pub token: String,
    pub keep: Keep,
}

impl Session {
    pub fn is_expired(&self, now: Seconds) -> bool {
        now > self.seen + self.keep.idle_limit()
    }

    /// Use is written down only now and then, so that reading a page writes nothing.
    pub fn needs_renewal(&self, now: Seconds) -> bool {
        now > self.seen + self.keep.idle_limit() / 60
    }
}

pub fn open(
    batch: &mut Batch,
    user: &User,
    keep: Keep,
    now: Seconds,
) -> Result<Ticket, StoreError> {
    let token = random_token();
    batch.put(
        &key(&token),
        &Session { user: user.id, generation: user.account.generation, keep, seen: now },
    )?;
    Ok(Ticket { token, keep })
}

/// The user whom a token still signs in.
pub fn find(
    store: &impl Read,
    token: &str,
    now: Seconds,
) -> Result<Option<(User, Session)>, StoreError> {
    let Some(session) = store.get(&key(token))?.filter(|session| !session.is_expired(now)) else {
        return Ok(None);
    };
    let user = User::load(store, session.user)?
        .filter(|user| user.account.generation == session.generation);
    Ok(user.map(|user| (user, session)))
}

pub fn renew(batch: &mut Batch, token: &str, now: Seconds) -> Result<(), StoreError> {
    let Some(session) = batch.get(&key(token))? else { return Ok(()) };
    batch.put(&key(token), &Session { seen: now, ..session })
}

pub fn close(batch: &mut Batch, token: &str) {
    batch.delete(&key(token));
}

fn key(token: &str) -> Key<Session> {
    Key::new(format!("{PREFIX}{}", token_hash(token)))
}
