//! What one search remembers of the positions that it has met.

use std::hash::{Hash, Hasher};

use crate::rules::{Move, Position};

/// Stirs `value` into `state`: every bit of either reaches every bit of the result.
pub(super) fn mix(state: u64, value: u64) -> u64 {
    let product = u128::from(state ^ value ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
    (product >> 64) as u64 ^ product as u64
}

/// Equal for positions that repeat. The usual quick hashers confuse pieces on the eighth rank,
/// whose bits a plain multiplication pushes out.
pub(super) fn fingerprint(position: &Position) -> u64 {
    let mut hasher = Mixer(0);
    position.key().hash(&mut hasher);
    hasher.finish()
}

struct Mixer(u64);

impl Hasher for Mixer {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u64(&mut self, value: u64) {
        self.0 = mix(self.0, value);
    }

    fn write_usize(&mut self, value: usize) {
        self.write_u64(value as u64);
    }
}

/// The true score lies between `at_least` and `at_most`, as far as `depth` shows.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub fingerprint: u64,
    pub best: Option<Move>,
    pub depth: i8,
    pub at_least: i16,
    pub at_most: i16,
}

pub(super) struct Table(Vec<Option<Entry>>);

impl Table {
    /// Most nodes are leaves, which are not stored.
    pub fn for_nodes(nodes: u64) -> Self {
        Self(vec![None; (nodes as usize / 2).next_power_of_two()])
    }

    pub fn get(&self, fingerprint: u64) -> Option<Entry> {
        self.0[self.slot(fingerprint)].filter(|entry| entry.fingerprint == fingerprint)
    }

    pub fn put(&mut self, entry: Entry) {
        let slot = self.slot(entry.fingerprint);
        self.0[slot] = Some(entry);
    }

    fn slot(&self, fingerprint: u64) -> usize {
        fingerprint as usize & (self.0.len() - 1)
    }
}
