//! Codes that a child can type: a sign-in card's, and a projector's. Only a card's hash is stored.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha20Rng;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

use super::{User, UserId, random_token, token_hash};
use crate::store::{Batch, Key, Read, Record, StoreError};

/// None looks like another, and with no A, E, I, O or U they spell no words.
const SIGNS: &[u8] = b"CDFHJKMNPRTWXY34679";
/// Nineteen to this power is above 2^50.
pub const LENGTH: usize = 12;

#[derive(Serialize, Deserialize)]
struct Holder(UserId);

impl Record for Holder {}

/// Makes the secrets that one request hands out.
///
/// A repeated request must get the same cards, which are not stored. So they are derived from the
/// request's key and its sender's session token, of which the store holds only hashes.
#[derive(Clone)]
pub struct Mint(String);

impl Mint {
    pub fn random() -> Self {
        Self(random_token())
    }

    pub fn repeatable(session_token: &str, request_key: &str) -> Self {
        Self(format!("{session_token}/{request_key}"))
    }

    /// Each `subject` gets a different code.
    pub fn code(&self, subject: impl std::fmt::Display) -> String {
        let mut chance = ChaCha20Rng::from_seed(self.seed(subject));
        (0..LENGTH).map(|_| char::from(SIGNS[chance.random_range(0..SIGNS.len())])).collect()
    }

    /// 128 bits, for a link.
    pub fn token(&self, subject: impl std::fmt::Display) -> String {
        hex::encode(&self.seed(subject)[..16])
    }

    fn seed(&self, subject: impl std::fmt::Display) -> [u8; 32] {
        Sha256::digest(format!("{subject}/{}", self.0)).into()
    }
}

/// A code however it was typed: in small letters, or with spaces and dashes.
pub fn as_typed(text: &str) -> String {
    text.nfkc().filter(|sign| sign.is_alphanumeric()).collect::<String>().to_uppercase()
}

/// With a dash after every `size` signs.
pub fn grouped(code: &str, size: usize) -> String {
    code.as_bytes().chunks(size).map(String::from_utf8_lossy).collect::<Vec<_>>().join("-")
}

pub fn holder(store: &impl Read, typed: &str) -> Result<Option<User>, StoreError> {
    let holder = store.get(&key(&token_hash(&as_typed(typed))))?;
    holder.map_or(Ok(None), |Holder(id)| User::load(store, id))
}

/// The old card stops working, and every sign-in ends.
pub fn issue(batch: &mut Batch, user: &mut User, code: &str) -> Result<(), StoreError> {
    withdraw(batch, user);
    let hash = token_hash(code);
    batch.put(&key(&hash), &Holder(user.id))?;
    user.account.card = Some(hash);
    user.end_sign_ins(batch)
}

pub(super) fn withdraw(batch: &mut Batch, user: &User) {
    if let Some(hash) = &user.account.card {
        batch.delete(&key(hash));
    }
}

fn key(hash: &str) -> Key<Holder> {
    Key::new(format!("card/{hash}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_card_has_fifty_bits() {
        assert!((SIGNS.len() as f64).log2() * LENGTH as f64 >= 50.0);
    }

    #[test]
    fn only_the_same_session_and_key_mint_the_same_code() {
        let code = |token, key, subject| Mint::repeatable(token, key).code(subject);
        assert_eq!(code("t", "k", 1), code("t", "k", 1));
        for other in [code("u", "k", 1), code("t", "l", 1), code("t", "k", 2)] {
            assert_ne!(other, code("t", "k", 1));
        }
    }
}
