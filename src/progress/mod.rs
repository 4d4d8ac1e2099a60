//! What each user has tried and earned. It is handed an exercise, and never looks one up.
//!
//! The summaries (marks, tally, days) are written in the same batch as the answer, so that no page scans history.

mod attempt;
pub mod history;
pub mod marks;
pub mod tally;
pub mod training;

pub use attempt::{Action, Attempt, AttemptId, MOST_STEPS, Step};

use crate::accounts::UserId;
use crate::exercise::Verdict;
use crate::store::{Batch, StoreError};

/// Stores an attempt that has just gained a step, with all that follows from that step.
pub fn record_step(batch: &mut Batch, user: UserId, attempt: &Attempt) -> Result<(), StoreError> {
    history::save(batch, user, attempt)?;
    let is_news = |step: &Step| {
        !matches!(step.action, Action::Undo | Action::Answer { verdict: Verdict::Continue, .. })
    };
    if attempt.steps.last().is_some_and(is_news) {
        let newly_solved = marks::record(batch, user, attempt)?;
        let since = attempt.steps.iter().rev().skip(1).take_while(|step| !is_news(step)).count();
        tally::record(batch, user, attempt, since + 1, newly_solved)?;
    }
    Ok(())
}
