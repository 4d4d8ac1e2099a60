//! What the administrator decides for the whole server.

use serde::{Deserialize, Serialize};

use super::UserId;
use crate::store::{Key, Read, Record, StoreError};

pub const MOST_TEACHERS: usize = 1000;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Settings {
    /// Nobody can start without an account, or make one of their own.
    pub guests_off: bool,
}

/// The invited teachers, whom the administrator is not among.
#[derive(Default, Serialize, Deserialize)]
pub struct Staff(pub Vec<UserId>);

impl Record for Settings {}
impl Record for Staff {}

impl Settings {
    pub fn key() -> Key<Self> {
        Key::new("settings")
    }

    pub fn load(store: &impl Read) -> Result<Self, StoreError> {
        Ok(store.get(&Self::key())?.unwrap_or_default())
    }
}

impl Staff {
    pub fn key() -> Key<Self> {
        Key::new("teachers")
    }
}
