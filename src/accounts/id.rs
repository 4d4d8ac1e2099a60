//! Random ids and secret tokens.

use std::fmt;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};
use sha2::{Digest, Sha256};

use crate::store::Key;

/// 64 random bits, written as 16 hex digits. `KIND` keeps ids of different things apart.
#[derive(
    Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr,
)]
pub struct Id<const KIND: char>(pub u64);

pub type UserId = Id<'u'>;

impl<const KIND: char> Id<KIND> {
    pub fn random() -> Self {
        Self(rand::random())
    }
}

impl UserId {
    /// Everything that belongs to a user is stored under this, and is erased with them.
    pub fn prefix(self) -> String {
        format!("user/{self}/")
    }

    pub fn key<R>(self, rest: impl fmt::Display) -> Key<R> {
        Key::new(format!("user/{self}/{rest}"))
    }
}

impl<const KIND: char> fmt::Display for Id<KIND> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl<const KIND: char> fmt::Debug for Id<KIND> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl<const KIND: char> FromStr for Id<KIND> {
    type Err = hex::FromHexError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        hex::FromHex::from_hex(text).map(u64::from_be_bytes).map(Self)
    }
}

/// 128 secret bits.
pub fn random_token() -> String {
    hex::encode(rand::random::<[u8; 16]>())
}

/// What is stored in a token's place. A token is too random to guess, so a fast hash will do.
pub fn token_hash(token: &str) -> String {
    hex::encode(&Sha256::digest(token)[..16])
}
