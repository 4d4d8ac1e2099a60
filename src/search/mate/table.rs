//! What has been proved and disproved so far, in a table that starts small and doubles as it fills.

use super::node::Node;
use super::squares::{ATTACKER, DEFENDER};
use super::step::Step;
use super::width::Width;

/// Eighty bits of hash over the pieces, the rights and the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Key {
    low: u64,
    high: u16,
}

impl Key {
    #[inline(always)]
    pub fn of(node: &Node, to_move: bool) -> Self {
        // The kings are the pieces in no other set. The constants are digits of pi.
        let words = [
            node.side(ATTACKER) ^ 0x243f_6a88_85a3_08d3,
            node.side(DEFENDER) ^ 0x1319_8a2e_0370_7344,
            node.pawns ^ 0xa409_3822_299f_31d0,
            node.knights ^ 0x082e_fa98_ec4e_6c89,
            node.diagonal ^ 0x4528_21e6_38d0_1377,
            node.straight ^ 0xbe54_66cf_34e9_0c6c,
            node.rights ^ 0xc0ac_29b7_c97c_50dd,
        ];
        let (mut low, mut high) = (u64::from(to_move), 0);
        for word in words {
            let product = u128::from(low ^ word) * 0x9e37_79b9_7f4a_7c15;
            (low, high) = ((product >> 64) as u64 ^ product as u64 ^ high, product as u64);
        }
        Self { low, high: (high >> 48) as u16 }
    }
}

/// What is known about one position, in moves of the attacker.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Known {
    /// The key or the longest defence once a mate is proved; until then, the defence that last
    /// held.
    pub step: Step,
    /// Zero until a mate is proved.
    pub mate_in: u8,
    /// For each width, the most moves in which a search of that width finds no mate.
    safe_for: [u8; Width::COUNT],
}

impl Known {
    pub fn mates_within(&self, moves: u8) -> bool {
        (1..=moves).contains(&self.mate_in)
    }

    pub fn safe_for(&self, width: Width) -> u8 {
        self.safe_for[width as usize]
    }

    /// What a search misses, a narrower one misses too.
    pub fn note_safe(&mut self, moves: u8, width: Width, held: Step) {
        if self.mate_in == 0 {
            self.step = held;
        }
        for bound in &mut self.safe_for[..=width as usize] {
            *bound = moves.max(*bound);
        }
    }

    /// Roughly the logarithm of the work that this knowledge saves; zero when there is none.
    fn worth(&self) -> u8 {
        self.mate_in.max(self.safe_for[0])
    }
}

/// The key's parts stand apart so that an entry takes 16 bytes.
#[derive(Clone, Copy, Default)]
struct Entry {
    low: u64,
    high: u16,
    known: Known,
}

impl Entry {
    fn holds(&self, key: Key) -> bool {
        self.low == key.low && self.high == key.high
    }
}

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Entry; 4]);

const FIRST_BUCKETS: usize = 64;

pub struct Table {
    buckets: Vec<Bucket>,
    most_buckets: usize,
    filled: usize,
}

impl Table {
    /// Allocates nothing until `clear`.
    pub fn new(most_bytes: usize) -> Self {
        let most_buckets = 1 << (most_bytes / size_of::<Bucket>()).max(1).ilog2();
        Self { buckets: Vec::new(), most_buckets, filled: 0 }
    }

    /// Forgets everything, at a cost that does not depend on how large the table had grown.
    pub fn clear(&mut self) {
        self.buckets.clear();
        self.buckets.resize(FIRST_BUCKETS.min(self.most_buckets), Bucket::default());
        self.filled = 0;
    }

    #[inline(always)]
    fn index(&self, key: Key) -> usize {
        key.low as usize & (self.buckets.len() - 1)
    }

    #[inline(always)]
    pub fn get(&self, key: Key) -> Known {
        let entries = &self.buckets[self.index(key)].0;
        entries
            .iter()
            .find(|entry| entry.holds(key))
            .map_or_else(Known::default, |entry| entry.known)
    }

    pub fn put(&mut self, key: Key, known: Known) {
        if self.filled > 2 * self.buckets.len() && self.buckets.len() < self.most_buckets {
            self.double();
        }
        let index = self.index(key);
        let entries = &mut self.buckets[index].0;
        let claim = |slot: usize| {
            let worth = if entries[slot].holds(key) {
                0
            } else {
                1 + usize::from(entries[slot].known.worth())
            };
            worth << 2 | slot
        };
        let entry = &mut entries[claim(0).min(claim(1)).min(claim(2)).min(claim(3)) % 4];
        self.filled += usize::from(entry.known.worth() == 0);
        *entry = Entry { low: key.low, high: key.high, known };
    }

    fn double(&mut self) {
        let half = self.buckets.len();
        self.buckets.reserve_exact(half);
        self.buckets.extend_from_within(..);
        for (index, bucket) in self.buckets.iter_mut().enumerate() {
            for entry in &mut bucket.0 {
                *entry = if (entry.low as usize ^ index) & half == 0 {
                    *entry
                } else {
                    Entry::default()
                };
            }
        }
    }
}
