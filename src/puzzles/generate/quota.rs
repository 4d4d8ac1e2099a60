//! How many puzzles of each sort a library needs.

use std::fmt;

use rand::Rng;
use rand::seq::IndexedRandom;

use crate::puzzles::line::turns;
use crate::puzzles::{Puzzle, Theme};
use crate::rules::Role;

/// The length of a mate, whether it is gentle, and how many end with the queen and with another piece.
const MATES: [(u8, bool, usize, usize); 8] = [
    (1, true, 250, 350),
    (2, true, 200, 200),
    (3, true, 50, 50),
    (1, false, 1100, 1300),
    (2, false, 1650, 1450),
    (3, false, 1100, 800),
    (4, false, 640, 360),
    (5, false, 340, 160),
];
const EACH_PATTERN: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    /// Left to themselves, most games end with the queen; she gets a share of each length.
    Mate { moves: u8, gentle: bool, by_queen: bool },
    /// A puzzle that cannot be solved without showing this.
    Pattern(Theme),
}

#[derive(Clone, Copy, Debug)]
pub struct Quota {
    pub sort: Sort,
    pub wanted: usize,
    pub found: usize,
}

#[derive(Clone, Debug)]
pub struct Quotas(Vec<Quota>);

impl Quotas {
    /// So many percent of what the built-in library needs, rounded up.
    pub fn percent(percent: usize) -> Self {
        let mates = MATES.into_iter().flat_map(|(moves, gentle, queens, others)| {
            let sort = |by_queen| Sort::Mate { moves, gentle, by_queen };
            [(sort(true), queens), (sort(false), others)]
        });
        let patterns = Theme::patterns().map(|theme| (Sort::Pattern(theme), EACH_PATTERN));
        Self::new(
            mates.chain(patterns).map(|(sort, count)| (sort, (count * percent).div_ceil(100))),
        )
    }

    pub fn new(wanted: impl IntoIterator<Item = (Sort, usize)>) -> Self {
        Self(wanted.into_iter().map(|(sort, wanted)| Quota { sort, wanted, found: 0 }).collect())
    }

    pub fn open(&self) -> impl Iterator<Item = &Quota> {
        self.0.iter().filter(|quota| quota.found < quota.wanted)
    }

    pub fn missing(&self) -> usize {
        self.open().map(|quota| quota.wanted - quota.found).sum()
    }

    /// How much `puzzle` is needed, by how rare and how empty a quota it fits; none if it fits no open one.
    pub(super) fn need(&self, puzzle: &Puzzle) -> Option<usize> {
        let sorts = Sort::all_of(puzzle);
        let need = |quota: &Quota| {
            let rarity = match quota.sort {
                Sort::Mate { moves, .. } => moves.into(),
                Sort::Pattern(_) => 20,
            };
            100 * rarity + 1000 * (quota.wanted - quota.found) / quota.wanted
        };
        self.open().filter(|quota| sorts.contains(&quota.sort)).map(need).max()
    }

    pub(super) fn count(&mut self, puzzle: &Puzzle) {
        let sorts = Sort::all_of(puzzle);
        for quota in self.0.iter_mut().filter(|quota| sorts.contains(&quota.sort)) {
            quota.found += 1;
        }
    }

    /// The sort that the next game is steered towards.
    pub(super) fn choose(&self, rng: &mut impl Rng) -> Option<Sort> {
        let open: Vec<_> = self.open().collect();
        let chosen = open.choose_weighted(rng, |quota| quota.wanted - quota.found).ok()?;
        Some(chosen.sort)
    }

    /// The longest mate that is worth looking for.
    pub(super) fn longest(&self) -> u8 {
        let moves = |quota: &Quota| match quota.sort {
            Sort::Mate { moves, .. } => moves,
            Sort::Pattern(_) => 3,
        };
        self.open().map(moves).max().unwrap_or(0)
    }
}

impl Sort {
    fn all_of(puzzle: &Puzzle) -> Vec<Self> {
        let turns = turns(&puzzle.position(), &puzzle.line);
        let by_queen = turns.last().is_some_and(|last| last.role() == Some(Role::Queen));
        let mate = Self::Mate { moves: turns.len() as u8, gentle: puzzle.is_gentle(), by_queen };
        puzzle.themes.patterns().map(Self::Pattern).chain([mate]).collect()
    }
}

impl fmt::Display for Sort {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Pattern(theme) => theme.fmt(f),
            Self::Mate { moves, gentle, by_queen } => {
                let size = if gentle { "gentle" } else { "full-board" };
                let piece = if by_queen { "the queen" } else { "another piece" };
                write!(f, "{size} mate in {moves} by {piece}")
            }
        }
    }
}
