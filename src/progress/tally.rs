//! A user's running totals: mistakes by reason, time spent, and work by day.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Attempt;
use crate::accounts::UserId;
use crate::clock::{self, DAY, MINUTE, Seconds};
use crate::store::{Batch, Key, Read, Record, StoreError};

/// A longer pause between two steps is a break, and counts as this much work.
const LONGEST_THINK: Seconds = 3 * MINUTE;
/// So many of one mistake within [`HABIT_WINDOW`] make a habit.
const HABIT: usize = 3;
const HABIT_WINDOW: Seconds = 14 * DAY;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    /// Distinct exercises.
    pub solved: usize,
    pub seconds: Seconds,
    pub last_active: Seconds,
    /// Mistakes and hints since the last solution, by which a teacher sees who is stuck.
    pub since_solved: u32,
    /// By reason code.
    pub mistakes: BTreeMap<String, Mistakes>,
    /// It moves to its month's record when another day begins, which spares each answer a write.
    latest_day: Option<(String, Day)>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Mistakes {
    pub count: u32,
    /// The last few times, newest first.
    pub latest: Vec<Seconds>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Day {
    pub solved: u32,
    pub mistakes: u32,
    pub seconds: Seconds,
}

/// By date.
#[derive(Default, Serialize, Deserialize)]
struct Month(BTreeMap<String, Day>);

impl Record for Tally {}
impl Record for Month {}

impl Day {
    fn add(&mut self, more: Self) {
        self.solved += more.solved;
        self.mistakes += more.mistakes;
        self.seconds += more.seconds;
    }
}

impl Mistakes {
    /// `more` counts mistakes that are not recorded yet.
    pub fn is_habit(&self, more: usize, now: Seconds) -> bool {
        more + self.latest.iter().filter(|&&at| at + HABIT_WINDOW > now).count() >= HABIT
    }
}

fn key(user: UserId) -> Key<Tally> {
    user.key("tally")
}

pub fn get(store: &impl Read, user: UserId) -> Result<Tally, StoreError> {
    Ok(store.get(&key(user))?.unwrap_or_default())
}

/// The days with any work, from the last `months` months that had some, oldest first, as `YYYY-MM-DD`.
pub fn days(
    store: &impl Read,
    user: UserId,
    months: usize,
) -> Result<Vec<(String, Day)>, StoreError> {
    let earlier = store
        .scan_last::<Month>(&user.key("days/"), months)?
        .into_iter()
        .flat_map(|(_, Month(days))| days);
    let mut days = BTreeMap::from_iter(earlier);
    if let Some((date, work)) = get(store, user)?.latest_day {
        days.entry(date).or_default().add(work);
    }
    Ok(days.into_iter().collect())
}

/// Counts the attempt's last step, and the time of its last `steps`.
pub(super) fn record(
    batch: &mut Batch,
    user: UserId,
    attempt: &Attempt,
    steps: usize,
    newly_solved: bool,
) -> Result<(), StoreError> {
    let times: Vec<Seconds> =
        [0].into_iter().chain(attempt.steps.iter().map(|step| step.after)).collect();
    let seconds: Seconds = times
        .windows(2)
        .rev()
        .take(steps)
        .map(|pair| pair[1].saturating_sub(pair[0]).min(LONGEST_THINK))
        .sum();
    let (now, reason) =
        (attempt.last_active(), attempt.steps.last().and_then(|step| step.reason()));
    let work =
        Day { solved: attempt.is_solved().into(), mistakes: reason.is_some().into(), seconds };
    let finished_day = batch.update(&key(user), |tally| {
        tally.solved += usize::from(newly_solved);
        tally.seconds += seconds;
        tally.last_active = now;
        tally.since_solved = if attempt.is_solved() { 0 } else { tally.since_solved + 1 };
        if let Some(reason) = reason {
            let mistakes = tally.mistakes.entry(reason.to_owned()).or_default();
            mistakes.count += 1;
            mistakes.latest.insert(0, now);
            mistakes.latest.truncate(HABIT);
        }
        let today = clock::date(now).to_string();
        let finished_day = tally.latest_day.take_if(|(date, _)| *date != today);
        tally.latest_day.get_or_insert((today, Day::default())).1.add(work);
        finished_day
    })?;
    let Some((date, work)) = finished_day else { return Ok(()) };
    let month = user.key(format_args!("days/{}", &date[.."YYYY-MM".len()]));
    batch.update(&month, |Month(days)| days.entry(date).or_default().add(work))
}

pub(super) fn forget_solved(
    batch: &mut Batch,
    user: UserId,
    count: usize,
) -> Result<(), StoreError> {
    batch.update(&key(user), |tally| tally.solved = tally.solved.saturating_sub(count))
}
