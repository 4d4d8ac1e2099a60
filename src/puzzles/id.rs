//! A puzzle's name, which follows from its position alone.

use std::fmt;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};
use sha2::{Digest, Sha256};

use crate::rules::{Castle, Position};

/// The first 64 bits of a SHA-256 of the position, written as 16 hexadecimal digits.
#[derive(
    Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr,
)]
pub struct PuzzleId(pub u64);

impl PuzzleId {
    /// Move counters do not count, nor does an en passant square that no legal move can use.
    ///
    /// Everyone's progress hangs on these bytes: they must never change.
    pub fn of(position: &Position) -> Self {
        let mut bytes = [b'-'; 70];
        for square in position.occupied().iter() {
            bytes[square.index()] = position.piece_at(square).map_or('-', |it| it.letter()) as u8;
        }
        bytes[64] = position.turn().name().as_bytes()[0];
        for (byte, castle) in bytes[65..69].iter_mut().zip(Castle::all()) {
            *byte = b'0' + u8::from(position.has_right(castle));
        }
        if let Some(capture) = position.en_passant_captures().next() {
            bytes[69] = capture.to.file_letter() as u8;
        }
        let digest = Sha256::digest(bytes);
        Self(u64::from_be_bytes(std::array::from_fn(|index| digest[index])))
    }

    /// The id of the exercise, such as `puzzle/0f3a…`.
    pub fn exercise(self) -> String {
        format!("puzzle/{self}")
    }

    /// None for the id of any other kind of exercise.
    pub fn from_exercise(exercise: &str) -> Option<Self> {
        exercise.strip_prefix("puzzle/")?.parse().ok()
    }
}

impl fmt::Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl fmt::Debug for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a puzzle's id is 16 of the digits 0-9 and a-f")]
pub struct NotAPuzzleId;

impl FromStr for PuzzleId {
    type Err = NotAPuzzleId;

    /// Takes one spelling only, so that a puzzle cannot be solved under two names.
    fn from_str(text: &str) -> Result<Self, NotAPuzzleId> {
        let id = u64::from_str_radix(text, 16).map(Self).ok();
        id.filter(|id| id.to_string() == text).ok_or(NotAPuzzleId)
    }
}
