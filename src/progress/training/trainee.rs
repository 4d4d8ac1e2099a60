//! A user's puzzle rating, its history, and their record by pattern.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};

use super::Try;
use crate::accounts::UserId;
use crate::clock::{DAY, Seconds};
use crate::progress::AttemptId;
use crate::puzzles::{Puzzle, Theme};
use crate::store::{Key, Read, Record, StoreError};

/// Low, since most users are children; the wide deviation lets a strong player climb in a few puzzles.
const START: Glicko2Rating = Glicko2Rating { rating: 750.0, deviation: 250.0, volatility: 0.06 };
const LOWEST: f64 = 400.0;
/// A puzzle's rating is an estimate, and is trusted only so far.
const PUZZLE_DEVIATION: f64 = 150.0;
/// Puzzles this far below the solver are solved two times in three.
const COMFORT: u16 = 120;
/// A beginner is one who has solved fewer, or is rated lower.
const BEGINNER: (u32, u16) = (8, 800);
const MOST_POINTS: usize = 120;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trainee {
    rating: f64,
    deviation: f64,
    volatility: f64,
    pub score: Score,
    /// For each length of mate, and each of [`Theme::patterns`].
    pub by_theme: BTreeMap<Theme, Score>,
    /// The rating after each try, oldest first. Old points are thinned out.
    pub history: Vec<Point>,
    /// The attempt that was rated last, and what it changed.
    last: Option<(AttemptId, i32)>,
}

/// First tries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub tried: u32,
    pub solved: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point {
    pub at: Seconds,
    /// How many puzzles had been rated.
    pub tried: u32,
    pub rating: u16,
}

impl Record for Trainee {}

impl Default for Trainee {
    fn default() -> Self {
        let Glicko2Rating { rating, deviation, volatility } = START;
        let (score, by_theme, history, last) = Default::default();
        Self { rating, deviation, volatility, score, by_theme, history, last }
    }
}

pub(super) fn key(user: UserId) -> Key<Trainee> {
    user.key("puzzles/rating")
}

pub fn get(store: &impl Read, user: UserId) -> Result<Trainee, StoreError> {
    Ok(store.get(&key(user))?.unwrap_or_default())
}

impl Trainee {
    pub fn rating(&self) -> u16 {
        self.rating.round() as u16
    }

    /// The rating of the puzzles that suit them.
    pub fn level(&self) -> u16 {
        self.rating().saturating_sub(COMFORT)
    }

    pub fn is_beginner(&self) -> bool {
        self.score.solved < BEGINNER.0 || self.rating() < BEGINNER.1
    }

    /// None unless `attempt` is the one that was rated last.
    pub fn change_by(&self, attempt: AttemptId) -> Option<i32> {
        self.last.filter(|&(last, _)| last == attempt).map(|(_, change)| change)
    }

    /// A hint is a draw: asking costs less than guessing, and still leads to easier puzzles.
    pub(super) fn rate(&mut self, puzzle: &Puzzle, attempt: AttemptId, tried: Try, now: Seconds) {
        let outcome = match tried {
            Try::Solved => Outcomes::WIN,
            Try::Hinted => Outcomes::DRAW,
            Try::Missed => Outcomes::LOSS,
        };
        let opponent =
            Glicko2Rating { rating: puzzle.rating.into(), deviation: PUZZLE_DEVIATION, ..START };
        let before = self.rating();
        let (after, _) = glicko2(&self.as_of(now), &opponent, &outcome, &Glicko2Config::new());
        (self.rating, self.deviation) = (after.rating.max(LOWEST), after.deviation);
        self.volatility = after.volatility;
        self.last = Some((attempt, i32::from(self.rating()) - i32::from(before)));
        self.score.count(tried);
        for theme in puzzle.themes.patterns().chain(puzzle.mate_in().map(Theme::mate_in)) {
            self.by_theme.entry(theme).or_default().count(tried);
        }
        self.plot(before, now);
    }

    /// Each idle day, for up to a year, makes the rating less certain.
    fn as_of(&self, now: Seconds) -> Glicko2Rating {
        let Self { rating, deviation, volatility, .. } = *self;
        let idle_days = self.history.last().map_or(0, |last| now.saturating_sub(last.at) / DAY);
        let known = Glicko2Rating { rating, deviation, volatility };
        (0..idle_days.min(365)).fold(known, |known, _| decay_deviation(&known))
    }

    fn plot(&mut self, before: u16, now: Seconds) {
        if self.history.is_empty() {
            self.history.push(Point { at: now, tried: 0, rating: before });
        }
        self.history.push(Point { at: now, tried: self.score.tried, rating: self.rating() });
        if self.history.len() > MOST_POINTS {
            // The point whose neighbours are closest is missed least.
            let gap = |at: &usize| self.history[at + 1].tried - self.history[at - 1].tried;
            let crowded = (1..MOST_POINTS).min_by_key(gap).unwrap_or(1);
            self.history.remove(crowded);
        }
    }
}

impl Score {
    fn count(&mut self, tried: Try) {
        self.tried += 1;
        self.solved += u32::from(tried == Try::Solved);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::accounts::Id;
    use crate::puzzles::Kind;
    use crate::rules::Position;

    fn after(mut trainee: Trainee, rating: u16, tried: Try, now: Seconds) -> Trainee {
        let puzzle = Puzzle::rated(Position::START, None, Vec::new(), Kind::Mate(1), rating);
        trainee.rate(&puzzle, Id(1), tried, now);
        trainee
    }

    /// Someone who solves whatever is rated below `strength`, and nothing else.
    fn trained(strength: u16, puzzles: usize) -> Trainee {
        (0..puzzles).fold(Trainee::default(), |trainee, _| {
            let level = trainee.level();
            after(trainee, level, if level < strength { Try::Solved } else { Try::Missed }, 0)
        })
    }

    #[test]
    fn a_hint_costs_less_than_a_miss() {
        let rating = |tried| after(Trainee::default(), 630, tried, 0).rating();
        assert!(rating(Try::Missed) < rating(Try::Hinted));
        assert!(rating(Try::Hinted) < Trainee::default().rating());
        assert!(Trainee::default().rating() < rating(Try::Solved));
    }

    #[test]
    fn the_level_finds_the_solver() {
        assert!(trained(1300, 40).level().abs_diff(1300) < 100, "{:?}", trained(1300, 40));
        assert!(trained(500, 40).is_beginner());
        assert_eq!(trained(0, 200).rating(), 400);
    }

    #[test]
    fn a_rating_moves_more_after_a_holiday() {
        let loss = |now| after(trained(1000, 60), 1000, Try::Missed, now).change_by(Id(1));
        assert!(loss(90 * DAY) < loss(0));
    }

    #[test]
    fn a_long_history_keeps_both_ends_and_stays_evenly_spread() {
        let history = trained(1000, 2000).history;
        assert_eq!(history.len(), MOST_POINTS);
        assert_eq!((history[0].tried, history[MOST_POINTS - 1].tried), (0, 2000));
        assert!(history.windows(2).all(|pair| pair[1].tried - pair[0].tried <= 40));
    }
}
