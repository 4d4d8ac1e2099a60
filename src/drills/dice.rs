//! The one source of chance. It uses only ChaCha's raw output, which no release of a library changes.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::rules::{Color, Square, Squares};

pub struct Dice(ChaCha8Rng);

impl Dice {
    /// The name keeps one seed from drawing the same case and colour in every drill.
    pub fn new(name: &str, seed: u64) -> Self {
        let mut key = [0; 32];
        for (slot, byte) in key.iter_mut().zip(seed.to_le_bytes().into_iter().chain(name.bytes())) {
            *slot = byte;
        }
        Self(ChaCha8Rng::from_seed(key))
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.0.next_u32() as usize % count.max(1)
    }

    /// An option that is listed twice is twice as likely.
    pub fn pick<T: Copy, const N: usize>(&mut self, options: [T; N]) -> T {
        options[self.below(N)]
    }

    pub fn color(&mut self) -> Color {
        self.pick(Color::BOTH)
    }

    pub fn square(&mut self, among: Squares) -> Option<Square> {
        among.iter().nth(self.below(among.len()))
    }

    /// Any option that fits, testing no more of them than it must.
    pub fn find<T>(&mut self, mut options: Vec<T>, fits: impl Fn(&T) -> bool) -> Option<T> {
        while !options.is_empty() {
            let option = options.swap_remove(self.below(options.len()));
            if fits(&option) {
                return Some(option);
            }
        }
        None
    }

    /// Drafts until one is kept.
    pub fn until<T>(&mut self, draft: impl Fn(&mut Self) -> Option<T>) -> T {
        loop {
            if let Some(kept) = draft(self) {
                return kept;
            }
        }
    }
}
