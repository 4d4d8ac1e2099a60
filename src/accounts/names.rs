//! The names that people sign in with. Letter case and spacing do not tell two apart.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::{User, UserId, token_hash};
use crate::store::{Batch, Key, Read, Record, StoreError};

pub const MOST_LETTERS: usize = 80;

#[derive(Serialize, Deserialize)]
struct Owner(UserId);

impl Record for Owner {}

/// The name as it is shown; none if it is empty or too long.
pub fn tidy(name: &str) -> Option<String> {
    let is_invisible = |sign: char| matches!(sign, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}');
    let visible: String = name.nfc().filter(|&sign| !is_invisible(sign)).collect();
    let words: Vec<_> = visible
        .split(|sign: char| sign.is_whitespace() || sign.is_control())
        .filter(|word| !word.is_empty())
        .collect();
    Some(words.join(" ")).filter(|name| (1..=MOST_LETTERS).contains(&name.chars().count()))
}

/// Equal for names that count as the same.
pub fn folded(name: &str) -> String {
    tidy(name).unwrap_or_default().nfkc().collect::<String>().to_lowercase()
}

pub fn owner(store: &impl Read, name: &str) -> Result<Option<User>, StoreError> {
    store.get(&key(name))?.map_or(Ok(None), |Owner(id)| User::load(store, id))
}

/// False if somebody else has it.
pub fn claim(batch: &mut Batch, name: &str, user: UserId) -> Result<bool, StoreError> {
    if batch.get(&key(name))?.is_some_and(|Owner(owner)| owner != user) {
        return Ok(false);
    }
    batch.put(&key(name), &Owner(user))?;
    Ok(true)
}

pub(super) fn release(batch: &mut Batch, user: &User) -> Result<(), StoreError> {
    let key = key(user.account.name.as_deref().unwrap_or_default());
    if batch.get(&key)?.is_some_and(|Owner(owner)| owner == user.id) {
        batch.delete(&key);
    }
    Ok(())
}

fn key(name: &str) -> Key<Owner> {
    Key::new(format!("name/{}", token_hash(&folded(name))))
}
