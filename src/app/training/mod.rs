//! The puzzle trainer: which puzzle comes next, from the library or from what was imported.

mod library;
mod scoring;

use rand::{Rng, RngExt};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

pub use self::library::{Puzzles, worded};
pub use self::scoring::{Scored, is_trained};
use super::{App, Result};
use crate::accounts::UserId;
use crate::clock;
use crate::progress::marks;
use crate::progress::training::trainee::{self, Trainee};
use crate::progress::training::{self, deck};
use crate::puzzles::{Puzzle, PuzzleId, Theme, Themes};

/// So many are solved before "right for me" goes beyond a mate in one.
const FIRST_MATES_IN_ONE: u32 = 5;
/// Ratings so close suit a solver equally well.
const AS_GOOD: u16 = 100;

/// What a solver asks for. The default is any mate at their level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
pub struct Wish {
    pub set: Set,
    pub mate_in: Option<u8>,
    pub theme: Option<Theme>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Set {
    #[default]
    Mates,
    /// Imported puzzles that win something other than the king.
    Tactics,
    Review,
    /// Mates missed in the user's own games.
    Games,
    Daily,
}

/// Why an exercise was picked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Reason {
    New,
    /// Every one that fits has been tried.
    Again,
    Review,
    Game,
    Daily,
}

impl Wish {
    pub fn mate_in(moves: u8) -> Self {
        Self { mate_in: Some(moves), ..Self::default() }
    }

    fn themes(self) -> Themes {
        let mate = (self.set != Set::Tactics).then_some(Theme::Mate);
        Themes::from(mate) | self.theme | self.mate_in.map(Theme::mate_in)
    }

    fn is_met_by(self, puzzle: &Puzzle) -> bool {
        puzzle.themes.contains_all(self.themes())
            && puzzle.mate_in().is_none() == (self.set == Set::Tactics)
    }
}

impl App {
    /// Built in or imported.
    pub fn puzzle(&self, id: PuzzleId) -> Result<Option<Puzzle>> {
        let own = self.content().puzzles.library().get(id).cloned();
        Ok(if own.is_some() { own } else { self.shelf.get(id)? })
    }

    /// None for any other kind of exercise.
    pub fn puzzle_of(&self, exercise: &str) -> Result<Option<Puzzle>> {
        PuzzleId::from_exercise(exercise).map_or(Ok(None), |id| self.puzzle(id))
    }

    /// The rating, its history and the record by pattern. A stranger is a beginner.
    pub fn trainee(&self, user: Option<UserId>) -> Result<Trainee> {
        Ok(user.map(|user| trainee::get(&self.store, user)).transpose()?.unwrap_or_default())
    }

    pub fn puzzle_of_the_day(&self) -> Option<Puzzle> {
        let date = clock::date(clock::now());
        let day =
            366 * date.year().unsigned_abs() as u64 + date.day_of_year().unsigned_abs() as u64;
        self.content().puzzles.library().of_the_day(day).cloned()
    }

    /// The id of an exercise other than `after`; none if the set has no more.
    pub fn next_puzzle(
        &self,
        user: Option<UserId>,
        wish: Wish,
        after: Option<&str>,
    ) -> Result<Option<(String, Reason)>> {
        let first = |exercises: Vec<String>, reason| {
            exercises.into_iter().find(|it| Some(it.as_str()) != after).map(|it| (it, reason))
        };
        Ok(match wish.set {
            Set::Review => first(self.due_reviews(user)?, Reason::Review),
            Set::Games => first(self.unsolved_mates_of_games(user)?, Reason::Game),
            Set::Daily => {
                let daily = self.puzzle_of_the_day().map(|puzzle| puzzle.id.exercise());
                first(daily.into_iter().collect(), Reason::Daily)
            }
            Set::Mates | Set::Tactics => {
                match first(self.reviews_among(user, wish)?, Reason::Review) {
                    Some(review) => Some(review),
                    None => {
                        let picks =
                            self.pick(user, wish, 1, after.and_then(PuzzleId::from_exercise))?;
                        picks.first().map(|(puzzle, reason)| (puzzle.id.exercise(), *reason))
                    }
                }
            }
        })
    }

    /// Up to `count` different puzzles at the user's level, those never tried first.
    pub fn puzzles_for(&self, user: UserId, wish: Wish, count: usize) -> Result<Vec<Puzzle>> {
        Ok(self
            .pick(Some(user), wish, count, None)?
            .into_iter()
            .map(|(puzzle, _)| puzzle)
            .collect())
    }

    /// Those that still exist, the longest overdue first.
    pub fn due_reviews(&self, user: Option<UserId>) -> Result<Vec<String>> {
        let Some(id) = user else { return Ok(Vec::new()) };
        let deck = deck::get(&self.store, id)?;
        let due = deck.due(clock::now()).into_iter();
        Ok(due
            .filter(|exercise| self.find_exercise(user, exercise).is_ok())
            .map(Into::into)
            .collect())
    }

    /// The latest game's first.
    pub fn unsolved_mates_of_games(&self, user: Option<UserId>) -> Result<Vec<String>> {
        let Some(user) = user else { return Ok(Vec::new()) };
        let mut missed: Vec<_> = self.missed_mates(user)?.into_iter().map(|it| it.id).collect();
        let marks = marks::of(&self.store, user, missed.iter().map(String::as_str))?;
        missed.retain(|exercise| marks.get(exercise).is_none_or(|mark| mark.stars == 0));
        Ok(missed)
    }

    /// In ordinary practice a due review that fits takes every other turn.
    fn reviews_among(&self, user: Option<UserId>, wish: Wish) -> Result<Vec<String>> {
        let deck = user.map(|user| deck::get(&self.store, user)).transpose()?.unwrap_or_default();
        let due = deck.due(clock::now()).into_iter().filter(|_| !deck.just_reviewed);
        let fits = |exercise: &&str| {
            self.puzzle_of(exercise).is_ok_and(|found| found.is_some_and(|it| wish.is_met_by(&it)))
        };
        Ok(due.filter(fits).take(2).map(Into::into).collect())
    }

    fn pick(
        &self,
        user: Option<UserId>,
        wish: Wish,
        count: usize,
        unwanted: Option<PuzzleId>,
    ) -> Result<Vec<(Puzzle, Reason)>> {
        let (trainee, tried) = (self.trainee(user)?, self.tried_puzzles(user)?);
        let is_first = wish == Wish::default() && trainee.score.solved < FIRST_MATES_IN_ONE;
        let eased = if is_first { Wish::mate_in(1) } else { wish };
        // Most patterns need more pieces than a gentle puzzle has.
        let gentle = trainee.is_beginner() && wish.theme.is_none() && wish.set == Set::Mates;
        let choices = [
            (eased, gentle, Reason::New),
            (wish, false, Reason::New),
            (wish, false, Reason::Again),
        ];
        let mut picks: Vec<(Puzzle, Reason)> = Vec::new();
        for (wish, gentle, reason) in choices {
            while picks.len() < count {
                let wanted = |puzzle: &Puzzle| {
                    wish.is_met_by(puzzle)
                        && (!gentle || puzzle.is_gentle())
                        && (reason == Reason::Again || !tried.contains(&puzzle.id))
                        && Some(puzzle.id) != unwanted
                        && picks.iter().all(|(picked, _)| picked.id != puzzle.id)
                };
                let found = self.near(trainee.level(), wish, gentle, wanted, &mut rand::rng())?;
                let Some(puzzle) = found else { break };
                picks.push((puzzle, reason));
            }
        }
        Ok(picks)
    }

    /// Imported puzzles take half the turns where they suit as well. Few are gentle, and looking would be slow.
    fn near(
        &self,
        rating: u16,
        wish: Wish,
        gentle: bool,
        wanted: impl Fn(&Puzzle) -> bool,
        rng: &mut impl Rng,
    ) -> Result<Option<Puzzle>> {
        let own = self.content().puzzles.library().near(rating, &wanted, rng).cloned();
        let imported =
            if gentle { None } else { self.shelf.near(rating, wish.themes(), wanted, rng)? };
        let misfit =
            |puzzle: &Puzzle| (puzzle.rating.abs_diff(rating).max(AS_GOOD), rng.random::<u8>());
        Ok(own.into_iter().chain(imported).min_by_key(misfit))
    }

    fn tried_puzzles(&self, user: Option<UserId>) -> Result<FxHashSet<PuzzleId>> {
        let marks = user.map(|user| marks::all(&self.store, user)).transpose()?.unwrap_or_default();
        let tried = marks.iter().filter(|(_, mark)| training::was_tried(mark));
        Ok(tried.filter_map(|(exercise, _)| PuzzleId::from_exercise(exercise)).collect())
    }
}
