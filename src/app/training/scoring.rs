//! Where the trainer writes: with the answer that decides a puzzle, and at the start of a sprint.

use crate::accounts::UserId;
use crate::app::{App, Kind, Result, users};
use crate::clock;
use crate::exercise::Exercise;
use crate::progress::Attempt;
use crate::progress::training::sprint::{self, Race, Sprint};
use crate::progress::training::{self, Try};
use crate::puzzles::{Puzzle, PuzzleId};
use crate::store::Batch;

/// A sprint warms up on so many gentle puzzles.
const GENTLE_RUNGS: usize = 4;

/// What a step means to the trainer, looked up before the write so that the writer need not wait.
pub struct Scored {
    tried: Try,
    puzzle: Option<Puzzle>,
}

impl Scored {
    /// Goes before the step's own record.
    pub fn record(&self, batch: &mut Batch, user: UserId, attempt: &Attempt) -> Result<()> {
        Ok(training::record(batch, user, attempt, self.tried, self.puzzle.as_ref())?)
    }
}

/// A puzzle, or a mate missed in a game.
pub fn is_trained(exercise: &Exercise) -> bool {
    exercise.id.starts_with("puzzle/")
        || exercise.id.starts_with("game/") && exercise.goal.mate_in().is_some()
}

impl App {
    /// None unless the attempt's last step decided a puzzle.
    pub fn score(&self, attempt: &Attempt) -> Result<Option<Scored>> {
        let tried = Try::just_made(attempt).filter(|_| is_trained(&attempt.exercise));
        let scored = |tried| Ok(Scored { tried, puzzle: self.puzzle_of(&attempt.exercise.id)? });
        tried.map(scored).transpose()
    }

    /// Only the library's mates are rungs, so that scores stay comparable whatever is imported.
    pub async fn start_sprint(
        &self,
        user: UserId,
        race: Race,
        key: Option<String>,
    ) -> Result<Sprint> {
        let content = self.content();
        let mut ladder: Vec<PuzzleId> = Vec::new();
        for rating in race.ratings() {
            let wanted = |puzzle: &Puzzle| {
                puzzle.mate_in().is_some()
                    && (ladder.len() >= GENTLE_RUNGS || puzzle.is_gentle())
                    && !ladder.contains(&puzzle.id)
            };
            let rung = content.puzzles.library().near(rating, wanted, &mut rand::rng());
            ladder.extend(rung.map(|puzzle| puzzle.id));
        }
        let begin = move |batch: &mut Batch| {
            users::current(batch, user)?;
            Ok(sprint::start(batch, user, race, ladder, key.as_deref(), clock::now())?)
        };
        self.store.write(begin).await
    }

    pub fn latest_sprint(&self, user: UserId) -> Result<Sprint> {
        sprint::get(&self.store, user)?.latest.ok_or_else(|| Kind::NotFound.error("no-sprint"))
    }
}
