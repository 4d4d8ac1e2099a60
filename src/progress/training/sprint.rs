//! A streak or a rush: a ladder of ever harder puzzles, with the score and the time kept here.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Try;
use crate::accounts::UserId;
use crate::clock::{MINUTE, Seconds};
use crate::puzzles::PuzzleId;
use crate::store::{Batch, Key, Read, Record, StoreError};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "lowercase")]
pub enum Race {
    Streak,
    Rush,
}

impl Race {
    /// How many misses end it.
    pub fn lives(self) -> usize {
        if self == Self::Rush { 3 } else { 1 }
    }

    pub fn time_limit(self) -> Option<Seconds> {
        (self == Self::Rush).then_some(3 * MINUTE)
    }

    /// The rating of each rung.
    pub fn ratings(self) -> impl Iterator<Item = u16> {
        let step = if self == Self::Rush { 18 } else { 25 };
        (0..100).map(move |rung| 550 + rung * step)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sprint {
    pub race: Race,
    started: Seconds,
    ladder: Vec<PuzzleId>,
    /// For each rung so far, whether it was solved.
    results: Vec<bool>,
    /// The user's best when it began.
    pub to_beat: usize,
    /// The hash of the `Idempotency-Key` that began it.
    key: Option<String>,
}

/// A user's latest sprint, and their best scores.
#[derive(Default, Serialize, Deserialize)]
pub struct Sprints {
    pub latest: Option<Sprint>,
    best: BTreeMap<Race, usize>,
}

impl Record for Sprints {}

fn key(user: UserId) -> Key<Sprints> {
    user.key("puzzles/sprints")
}

pub fn get(store: &impl Read, user: UserId) -> Result<Sprints, StoreError> {
    Ok(store.get(&key(user))?.unwrap_or_default())
}

/// Ends any other. A repeated `request` key gets the sprint that it began.
pub fn start(
    batch: &mut Batch,
    user: UserId,
    race: Race,
    ladder: Vec<PuzzleId>,
    request: Option<&str>,
    now: Seconds,
) -> Result<Sprint, StoreError> {
    let request = request.map(crate::accounts::token_hash);
    batch.update(&key(user), |sprints| {
        sprints.latest.take_if(|latest| request.is_none() || latest.key != request);
        let to_beat = sprints.best(race);
        let new = Sprint { race, started: now, ladder, results: Vec::new(), to_beat, key: request };
        sprints.latest.get_or_insert(new).clone()
    })
}

/// False unless a sprint was waiting for this puzzle.
pub(super) fn record(
    batch: &mut Batch,
    user: UserId,
    puzzle: PuzzleId,
    tried: Try,
    now: Seconds,
) -> Result<bool, StoreError> {
    let mut sprints = get(batch, user)?;
    let Some(sprint) = sprints.latest.as_mut().filter(|it| it.current(now) == Some(puzzle)) else {
        return Ok(false);
    };
    sprint.results.push(tried == Try::Solved);
    sprints.best.insert(sprint.race, sprint.to_beat.max(sprint.score()));
    batch.put(&key(user), &sprints).map(|()| true)
}

impl Sprints {
    pub fn best(&self, race: Race) -> usize {
        self.best.get(&race).copied().unwrap_or(0)
    }
}

impl Sprint {
    /// None once it is over.
    pub fn current(&self, now: Seconds) -> Option<PuzzleId> {
        let goes_on = self.lives_left() > 0 && self.seconds_left(now) != Some(0);
        self.ladder.get(self.results.len()).copied().filter(|_| goes_on)
    }

    pub fn score(&self) -> usize {
        self.results.iter().filter(|&&solved| solved).count()
    }

    pub fn lives_left(&self) -> usize {
        self.race.lives().saturating_sub(self.results.len() - self.score())
    }

    pub fn seconds_left(&self, now: Seconds) -> Option<Seconds> {
        self.race.time_limit().map(|limit| (self.started + limit).saturating_sub(now))
    }

    /// Each puzzle so far, and whether it was solved.
    pub fn played(&self) -> impl Iterator<Item = (PuzzleId, bool)> {
        self.ladder.iter().copied().zip(self.results.iter().copied())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sprint(race: Race, results: &[bool]) -> Sprint {
        let ladder = (0..5).map(PuzzleId).collect();
        Sprint { race, started: 1000, ladder, results: results.into(), to_beat: 0, key: None }
    }

    #[test]
    fn a_rush_ends_after_three_minutes_or_three_misses() {
        assert_eq!(sprint(Race::Rush, &[false, true, false]).current(1179), Some(PuzzleId(3)));
        assert_eq!(sprint(Race::Rush, &[false, true, false]).current(1180), None);
        assert_eq!(sprint(Race::Rush, &[false, true, false, false]).current(1001), None);
    }

    #[test]
    fn a_streak_ends_at_a_miss_or_the_top_but_never_by_the_clock() {
        assert_eq!(sprint(Race::Streak, &[true]).current(1_000_000), Some(PuzzleId(1)));
        assert_eq!(sprint(Race::Streak, &[true, false]).current(1001), None);
        assert_eq!(sprint(Race::Streak, &[true; 5]).current(1001), None);
    }
}
