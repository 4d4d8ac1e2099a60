//! The puzzles that come with the program, or with a school's content folder.

mod files;
mod load;
mod prove;

use rand::Rng;
use rand::seq::IndexedRandom;
use rustc_hash::FxHashMap;

pub use self::files::{PuzzleFile, built_in_files, files_at};
pub use self::load::{Fault, Problem};
use super::{Puzzle, PuzzleId};

/// Among how many of the nearest puzzles chance decides.
const SHORTLIST: usize = 24;

#[derive(Default)]
pub struct Library {
    /// The easiest first.
    books: Vec<Book>,
    by_id: FxHashMap<PuzzleId, usize>,
    files: Vec<String>,
}

/// A puzzle, and where it was read.
struct Book {
    puzzle: Puzzle,
    file: usize,
    line: usize,
    /// Ratsu's own puzzles promise one key; other people's may have several.
    built_in: bool,
}

impl Library {
    pub fn get(&self, id: PuzzleId) -> Option<&Puzzle> {
        self.by_id.get(&id).map(|&index| &self.books[index].puzzle)
    }

    /// The easiest first.
    pub fn puzzles(&self) -> impl ExactSizeIterator<Item = &Puzzle> + Clone {
        self.books.iter().map(|book| &book.puzzle)
    }

    /// One of the wanted puzzles that are rated nearest to `rating`.
    pub fn near(
        &self,
        rating: u16,
        mut wanted: impl FnMut(&Puzzle) -> bool,
        rng: &mut impl Rng,
    ) -> Option<&Puzzle> {
        let middle = self.books.partition_point(|book| book.puzzle.rating < rating);
        let (easier, harder) = self.books.split_at(middle);
        let mut shortlist: Vec<_> =
            easier.iter().rev().filter(|book| wanted(&book.puzzle)).take(SHORTLIST).collect();
        shortlist.extend(harder.iter().filter(|book| wanted(&book.puzzle)).take(SHORTLIST));
        shortlist.sort_by_key(|book| book.puzzle.rating.abs_diff(rating));
        // Where a pattern has few puzzles, the far ones wait until the near ones are solved.
        let reach = shortlist.first()?.puzzle.rating.abs_diff(rating).saturating_add(100);
        shortlist.retain(|book| book.puzzle.rating.abs_diff(rating) <= reach);
        shortlist.choose(rng).map(|book| &book.puzzle)
    }

    /// The same for everyone on a given day: if it can be, a mate in two of middling difficulty with a pattern.
    pub fn of_the_day(&self, day: u64) -> Option<&Puzzle> {
        let charm = |puzzle: &Puzzle| {
            let named = puzzle.themes.patterns().next().is_some();
            (puzzle.mate_in() == Some(2), named && (900..1600).contains(&puzzle.rating))
        };
        let best = self.puzzles().map(charm).max()?;
        let mut worthy: Vec<_> = self.puzzles().filter(|puzzle| charm(puzzle) == best).collect();
        worthy.sort_by_key(|puzzle| puzzle.id);
        Some(worthy[(day % worthy.len() as u64) as usize])
    }
}
