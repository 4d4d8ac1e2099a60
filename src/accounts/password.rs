//! Passwords, hashed with argon2id. Hashing is slow on purpose: keep it off the async workers.

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use unicode_normalization::UnicodeNormalization;

use super::Standing;

pub const MOST_LETTERS: usize = 200;

/// A teacher's password guards a whole class.
pub fn fewest_letters(standing: Standing) -> usize {
    if standing >= Standing::Teacher { 8 } else { 6 }
}

/// None only if the system has no randomness to give.
pub fn hash(password: &str) -> Option<String> {
    Argon2::default().hash_password(&bytes(password)).ok().map(|hash| hash.to_string())
}

/// With no stored hash it takes just as long, so that timing does not tell which names exist.
pub fn verify(password: &str, stored: Option<&str>) -> bool {
    let Some(stored) = stored.and_then(|stored| PasswordHash::new(stored).ok()) else {
        std::hint::black_box(hash(password));
        return false;
    };
    Argon2::default().verify_password(&bytes(password), &stored).is_ok()
}

/// Keyboards differ in how they compose a letter such as õ.
fn bytes(password: &str) -> Vec<u8> {
    password.nfc().collect::<String>().into_bytes()
}
