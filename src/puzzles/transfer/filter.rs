//! Which puzzles a user wants from a file, or in one.

use std::ops::RangeInclusive;

use strum::VariantArray;

use super::vet::claimed_themes;
use crate::notation::Entry;
use crate::puzzles::{Puzzle, Theme, Themes};

#[derive(Clone, Debug)]
pub struct Filter {
    /// A puzzle needs one of them, unless there are none.
    pub themes: Themes,
    pub ratings: RangeInclusive<u16>,
    /// How many to take. Duplicates count, so that a second import ends where the first did.
    pub count: u64,
}

/// The theme of this name, in any case; or else the one that was probably meant.
pub fn theme_named(name: &str) -> Result<Theme, Theme> {
    let name = name.trim().to_lowercase();
    let distance = |theme: &Theme| strsim::damerau_levenshtein(&theme.name().to_lowercase(), &name);
    let nearest = Theme::VARIANTS.iter().copied().min_by_key(distance).unwrap_or(Theme::Mate);
    if distance(&nearest) == 0 { Ok(nearest) } else { Err(nearest) }
}

impl Default for Filter {
    fn default() -> Self {
        Self::new(Themes::NONE, None, None, None)
    }
}

impl Filter {
    /// What is left out sets no limit.
    pub fn new(
        themes: Themes,
        lowest: Option<u16>,
        highest: Option<u16>,
        count: Option<u64>,
    ) -> Self {
        Self {
            themes,
            ratings: lowest.unwrap_or(0)..=highest.unwrap_or(u16::MAX),
            count: count.unwrap_or(u64::MAX),
        }
    }

    pub fn wants(&self, puzzle: &Puzzle) -> bool {
        self.ratings.contains(&puzzle.rating) && self.wants_themes(puzzle.themes)
    }

    /// Whether the file's own rating or themes rule a record out, which saves proving it.
    pub(super) fn rules_out(&self, entry: &Entry) -> bool {
        entry.rating.is_some_and(|rating| !self.ratings.contains(&rating))
            || !(entry.themes.is_empty() || self.wants_themes(claimed_themes(entry)))
    }

    /// Whether passing [`Self::rules_out`] leaves nothing to decide.
    pub(super) fn is_decided_by(&self, entry: &Entry) -> bool {
        (entry.rating.is_some() || self.ratings == Self::default().ratings)
            && (!entry.themes.is_empty() || self.themes.is_empty())
    }

    fn wants_themes(&self, themes: Themes) -> bool {
        self.themes.is_empty() || !(self.themes & themes).is_empty()
    }
}
