//! What follows from the first try at a puzzle: the rating, the review deck and a sprint's score.

pub mod deck;
pub mod sprint;
pub mod trainee;

use super::marks::{self, Help, Mark};
use super::{Action, Attempt, Step};
use crate::accounts::UserId;
use crate::exercise::Verdict;
use crate::puzzles::Puzzle;
use crate::store::{Batch, StoreError};

/// The first thing that counts in an attempt. An illegal try does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Try {
    Solved,
    Hinted,
    Missed,
}

impl Try {
    /// None unless the attempt's last step is the one that decided it.
    pub fn just_made(attempt: &Attempt) -> Option<Self> {
        let (last, earlier) = attempt.steps.split_last()?;
        Self::of(last).filter(|_| earlier.iter().all(|step| Self::of(step).is_none()))
    }

    fn of(step: &Step) -> Option<Self> {
        match step.action {
            Action::Answer { verdict: Verdict::Solved, .. } => Some(Self::Solved),
            Action::Answer { verdict: Verdict::Wrong, .. } => Some(Self::Missed),
            Action::Hint(_) => Some(Self::Hinted),
            _ => None,
        }
    }
}

/// Whether the exercise has had its first try.
pub fn was_tried(mark: &Mark) -> bool {
    mark.stars > 0 || mark.help != Help::None
}

/// Call it before the step's mark is written. A mate from the user's own game has no `puzzle`, and so no rating.
pub fn record(
    batch: &mut Batch,
    user: UserId,
    attempt: &Attempt,
    tried: Try,
    puzzle: Option<&Puzzle>,
) -> Result<(), StoreError> {
    let (exercise, now) = (&attempt.exercise.id, attempt.last_active());
    deck::record(batch, user, exercise, tried, now)?;
    let Some(puzzle) = puzzle else { return Ok(()) };
    let in_sprint = sprint::record(batch, user, puzzle.id, tried, now)?;
    if in_sprint || marks::get(batch, user, exercise)?.as_ref().is_some_and(was_tried) {
        return Ok(());
    }
    batch.update(&trainee::key(user), |trainee| trainee.rate(puzzle, attempt.id, tried, now))
}
