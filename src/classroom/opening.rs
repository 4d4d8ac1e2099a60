//! The few minutes in which a code on the projector lets each child pick their own name.

use serde::{Deserialize, Serialize};

use super::{Class, ClassId};
use crate::accounts::card::Mint;
use crate::accounts::{UserId, token_hash};
use crate::clock::{MINUTE, Seconds};
use crate::store::{Batch, Key, Read, Record, StoreError};

pub const MINUTES: u64 = 10;
/// The short code is this many signs from the start of the long one.
pub const SHORT: usize = 6;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Opening {
    /// As long as a card's, so it works even while the short one is being guessed at.
    pub code: String,
    pub until: Seconds,
    pub picked: Vec<UserId>,
}

#[derive(Serialize, Deserialize)]
struct Opened(ClassId);

impl Record for Opened {}

impl Opening {
    pub fn short_code(&self) -> &str {
        &self.code[..SHORT]
    }
}

impl Class {
    pub fn opening_at(&self, now: Seconds) -> Option<&Opening> {
        self.opening.as_ref().filter(|opening| now < opening.until)
    }

    /// A class that is open already keeps its code and its picks, and gets the full time again.
    pub fn open(&mut self, batch: &mut Batch, now: Seconds) -> Result<(), StoreError> {
        let until = now + MINUTES * MINUTE;
        if let Some(opening) = self.opening_at(now) {
            self.opening = Some(Opening { until, ..opening.clone() });
            return Ok(());
        }
        self.close(batch);
        loop {
            let opening = Opening { code: Mint::random().code(self.id), until, picked: Vec::new() };
            if !batch.has(&key(opening.short_code()))? {
                batch.put(&key(opening.short_code()), &Opened(self.id))?;
                self.opening = Some(opening);
                return Ok(());
            }
        }
    }

    pub fn close(&mut self, batch: &mut Batch) {
        if let Some(opening) = self.opening.take() {
            batch.delete(&key(opening.short_code()));
        }
    }

    /// The class that is open under this code, short or long.
    pub fn opened_by(
        store: &impl Read,
        code: &str,
        now: Seconds,
    ) -> Result<Option<Self>, StoreError> {
        let Some(short) = code.get(..SHORT) else { return Ok(None) };
        let Some(Opened(id)) = store.get(&key(short))? else { return Ok(None) };
        let fits =
            |opening: &Opening| code == short || token_hash(code) == token_hash(&opening.code);
        Ok(Self::load(store, id)?.filter(|class| class.opening_at(now).is_some_and(fits)))
    }
}

fn key(short_code: &str) -> Key<Opened> {
    Key::new(format!("opening/{short_code}"))
}
