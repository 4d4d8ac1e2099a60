//! One pupil's part in a live lesson. It lies under the pupil's keys, and is erased with them.

use serde::{Deserialize, Serialize};

use super::{Live, LiveId, Round};
use crate::accounts::UserId;
use crate::exercise::{Answer, Verdict};
use crate::play::GameId;
use crate::progress::{Action, Attempt, AttemptId};
use crate::store::{Batch, Key, Read, Record, StoreError};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Attendance {
    lesson: LiveId,
    reply: Option<Reply>,
    game: Option<(Round, GameId)>,
}

impl Record for Attendance {}

/// What came of one question.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Reply {
    round: Round,
    /// None in a poll.
    pub attempt: Option<AttemptId>,
    exercise: Option<String>,
    /// The first answer, which is the one that the tally counts.
    pub given: Option<Given>,
    pub solved: bool,
    pub helped: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Given {
    pub answer: Answer,
    /// None in a poll.
    pub verdict: Option<Verdict>,
}

fn key(pupil: UserId) -> Key<Attendance> {
    pupil.key("live")
}

impl Attendance {
    /// None for a pupil who has not come to this lesson.
    pub fn of(store: &impl Read, pupil: UserId, live: &Live) -> Result<Option<Self>, StoreError> {
        Ok(store.get(&key(pupil))?.filter(|attendance| attendance.lesson == live.id))
    }

    /// Marks the pupil present, too.
    pub fn update(
        batch: &mut Batch,
        pupil: UserId,
        live: &Live,
        change: impl FnOnce(&mut Self),
    ) -> Result<(), StoreError> {
        let arrived = Self { lesson: live.id, reply: None, game: None };
        let mut attendance = Self::of(batch, pupil, live)?.unwrap_or(arrived);
        change(&mut attendance);
        batch.put(&key(pupil), &attendance)
    }

    /// To the question that is being asked.
    pub fn reply(&self, live: &Live) -> Option<&Reply> {
        self.reply.as_ref().filter(|reply| reply.round == live.round)
    }

    /// Of the latest pairing.
    pub fn game(&self, live: &Live) -> Option<GameId> {
        let (round, game) = self.game?;
        (live.pairing.as_ref()?.round == round).then_some(game)
    }

    /// The first attempt stands, if two tabs bring one each.
    pub fn take_question(&mut self, live: &Live, attempt: &Attempt) {
        if self.reply(live).is_none() {
            let (attempt, exercise) = (Some(attempt.id), Some(attempt.exercise.id.clone()));
            self.reply = Some(Reply { attempt, exercise, ..Reply::blank(live.round) });
        }
    }

    /// A vote replaces the one before it.
    pub fn vote(&mut self, live: &Live, answer: Answer) {
        let given = Some(Given { answer, verdict: None });
        self.reply = Some(Reply { given, ..Reply::blank(live.round) });
    }

    pub fn seat(&mut self, pairing: Round, game: GameId) {
        self.game = Some((pairing, game));
    }

    /// Counts an attempt's last step, if it answers the question that the pupil was asked.
    pub fn note_step(batch: &mut Batch, user: UserId, attempt: &Attempt) -> Result<(), StoreError> {
        let Some(mut attendance) = batch.get(&key(user))? else { return Ok(()) };
        let is_asked = |reply: &&mut Reply| reply.exercise.as_ref() == Some(&attempt.exercise.id);
        let Some(reply) = attendance.reply.as_mut().filter(is_asked) else { return Ok(()) };
        reply.attempt = Some(attempt.id);
        match attempt.steps.last().map(|step| &step.action) {
            Some(Action::Answer { given, verdict, .. }) => {
                reply.given.get_or_insert(Given { answer: given.clone(), verdict: Some(*verdict) });
                reply.solved |= *verdict == Verdict::Solved;
            }
            Some(Action::Hint(_)) => reply.helped |= !reply.solved,
            _ => {}
        }
        batch.put(&key(user), &attendance)
    }
}

impl Reply {
    fn blank(round: Round) -> Self {
        Self { round, attempt: None, exercise: None, given: None, solved: false, helped: false }
    }
}
