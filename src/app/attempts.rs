//! Judging a step of an attempt, and saving it exactly once.

use super::{App, Caller, Error, Kind, Result, users};
use crate::accounts::UserId;
use crate::classroom::live::Attendance;
use crate::clock;
use crate::exercise::{Answer, Exercise, Hint, Input, Judgement, Run, Unjudged};
use crate::notation::Letters;
use crate::progress::{self, Action, Attempt, AttemptId, MOST_STEPS, Step, history, marks, tally};
use crate::store::Batch;

/// What the learner asks for.
#[derive(Clone, Debug)]
pub enum Request {
    /// A move as typed, which only the position can make sense of.
    Move(String, Letters),
    Answer(Answer),
    Hint,
    Undo,
}

/// What the attempt's last step came to.
#[derive(Clone, Debug)]
pub enum Outcome {
    Judged(Answer, Judgement),
    Hinted(Hint),
    Undone,
}

impl App {
    pub async fn start_attempt(
        &self,
        user: UserId,
        exercise: Exercise,
        key: Option<String>,
    ) -> Result<Attempt> {
        let (exercise, par) = self
            .off_the_workers(user, exercise.goal.may_search(), move || {
                let par = exercise.par();
                (exercise, par)
            })
            .await?;
        self.store
            .write(move |batch| {
                users::current(batch, user)?;
                Ok(history::start(batch, user, exercise, par, key.as_deref(), clock::now())?)
            })
            .await
            .inspect(|_| self.wake_teachers(user))
    }

    pub fn attempt(&self, user: UserId, id: AttemptId) -> Result<Attempt> {
        history::load(&self.store, user, id)?.ok_or_else(Error::not_found)
    }

    /// The attempt up to and including the step. A repeated `seq` adds nothing, and gets the same again.
    pub async fn step(
        &self,
        user: UserId,
        id: AttemptId,
        seq: Option<u64>,
        request: Request,
    ) -> Result<(Attempt, Outcome)> {
        // The verdict is reached outside the writer, so another tab may get in first; then it is reached anew.
        loop {
            let (mut attempt, stamp) =
                history::load_stamped(&self.store, user, id)?.ok_or_else(Error::not_found)?;
            if let Some(first) = attempt
                .steps
                .iter()
                .position(|step| seq.is_some() && step.seq == seq && request.made(&step.action))
            {
                attempt.steps.truncate(first + 1);
                return self.repeat(user, attempt).await;
            }
            let steps = attempt.steps.len();
            if steps >= MOST_STEPS {
                return Err(Kind::TooLarge.error("attempt-full").with("most", MOST_STEPS));
            }
            let (mut attempt, outcome) = self.decide(user, attempt, request.clone()).await?;
            let action = self.action(user, &attempt, &outcome)?;
            attempt.steps.push(Step {
                after: clock::now().saturating_sub(attempt.started),
                seq,
                action,
            });
            let scored = self.score(&attempt)?;
            let saved = self.store.write(move |batch| {
                if !history::is_unchanged(batch, user, id, steps, &stamp)? {
                    return Ok(None);
                }
                scored.map_or(Ok(()), |scored| scored.record(batch, user, &attempt))?;
                record(batch, user, &attempt).map(|()| Some(attempt))
            });
            if let Some(attempt) = saved.await? {
                self.wake_teachers(user);
                return Ok((attempt, outcome));
            }
        }
    }

    pub async fn reset_lesson(&self, user: UserId, lesson: String) -> Result<()> {
        self.store
            .write(move |batch| {
                users::current(batch, user)?;
                Ok(marks::reset_lesson(batch, user, &lesson)?)
            })
            .await
    }

    /// The same steps always get the same outcome, so the first response is worked out again rather than stored.
    async fn repeat(&self, user: UserId, mut attempt: Attempt) -> Result<(Attempt, Outcome)> {
        let step = attempt.steps.pop().ok_or_else(Error::not_found)?;
        let request = match &step.action {
            Action::Answer { given, .. } => Request::Answer(given.clone()),
            Action::Hint(_) => Request::Hint,
            Action::Undo => Request::Undo,
        };
        let (mut attempt, outcome) = self.decide(user, attempt, request).await?;
        attempt.steps.push(step);
        self.store.settle().await?;
        Ok((attempt, outcome))
    }

    async fn decide(
        &self,
        user: UserId,
        attempt: Attempt,
        request: Request,
    ) -> Result<(Attempt, Outcome)> {
        let (request, searches) = request.read(&attempt.run().map_err(Error::internal)?)?;
        let decide = move || request.outcome(&attempt).map(|outcome| (attempt, outcome));
        self.off_the_workers(user, searches, decide).await?
    }

    async fn off_the_workers<T: Send + 'static>(
        &self,
        user: UserId,
        searches: bool,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        if searches { self.judging.run(Caller::User(user), work).await } else { Ok(work()) }
    }

    fn action(&self, user: UserId, attempt: &Attempt, outcome: &Outcome) -> Result<Action> {
        let (given, judgement) = match outcome {
            Outcome::Judged(given, judgement) => (given.clone(), judgement),
            Outcome::Hinted(_) => return Ok(Action::Hint(attempt.next_hint_level())),
            Outcome::Undone => return Ok(Action::Undo),
        };
        let reason = judgement.reason();
        let habit = match reason {
            Some(reason) => tally::get(&self.store, user)?
                .mistakes
                .get(reason)
                .is_some_and(|made| made.is_habit(1, clock::now())),
            None => false,
        };
        Ok(Action::Answer {
            given,
            verdict: judgement.verdict(),
            reason: reason.map(str::to_owned),
            reply: judgement.reply(),
            habit,
        })
    }
}

/// Everything that follows from a step is written in its batch.
fn record(batch: &mut Batch, user: UserId, attempt: &Attempt) -> Result<()> {
    Attendance::note_step(batch, user, attempt)?;
    Ok(progress::record_step(batch, user, attempt)?)
}

impl Request {
    fn made(&self, action: &Action) -> bool {
        match self {
            Self::Move(..) | Self::Answer(_) => matches!(action, Action::Answer { .. }),
            Self::Hint => matches!(action, Action::Hint(_)),
            Self::Undo => *action == Action::Undo,
        }
    }

    /// What is asked, if it can be, and whether deciding it may need a search.
    fn read(self, run: &Run) -> Result<(Asked, bool)> {
        let answer = match self {
            _ if run.is_solved() => return Err(Unjudged::AlreadySolved.into()),
            Self::Move(..) if run.input() != Input::Move => {
                return Err(Unjudged::Expected(run.input()).into());
            }
            Self::Move(text, letters) => {
                Answer::Move(super::board::read_move(run.position(), &text, letters)?)
            }
            Self::Answer(answer) => answer,
            Self::Hint => return Ok((Asked::Hint, run.exercise().goal.may_search())),
            Self::Undo if run.accepted() == 0 => {
                return Err(Kind::Conflict.error("nothing-to-undo"));
            }
            Self::Undo => return Ok((Asked::Undo, false)),
        };
        let searches = run.may_search(&answer);
        Ok((Asked::Verdict(answer), searches))
    }
}

enum Asked {
    Verdict(Answer),
    Hint,
    Undo,
}

impl Asked {
    fn outcome(self, attempt: &Attempt) -> Result<Outcome> {
        let run = attempt.run().map_err(Error::internal)?;
        Ok(match self {
            Self::Verdict(answer) => run
                .judge(&answer)
                .map(|judgement| Outcome::Judged(run.normalised(answer), judgement))?,
            Self::Hint => Outcome::Hinted(run.hint(attempt.next_hint_level())?),
            Self::Undo => Outcome::Undone,
        })
    }
}
