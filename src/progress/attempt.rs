//! One go at one exercise, with everything that was tried.

use serde::{Deserialize, Serialize};

use crate::accounts::Id;
use crate::clock::Seconds;
use crate::exercise::{Answer, Effort, Exercise, Flaw, HINT_LEVELS, Run, Verdict};
use crate::rules::Move;
use crate::store::Record;

/// Answers, hints and take-backs in one attempt.
pub const MOST_STEPS: usize = 300;

/// The user's count of attempts in the high half, which says where it is stored, and chance in the low half.
pub type AttemptId = Id<'a'>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub id: AttemptId,
    /// As it was when the attempt began, so that an edit never changes a replay.
    pub exercise: Exercise,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub par: Option<usize>,
    pub started: Seconds,
    pub steps: Vec<Step>,
}

impl Record for Attempt {}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    /// Seconds since the attempt began.
    pub after: Seconds,
    /// The client's number for this write, by which a repeat is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seq: Option<u64>,
    pub action: Action,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    Answer {
        given: Answer,
        verdict: Verdict,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        reason: Option<String>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        reply: Option<Move>,
        /// The learner has made this mistake again and again lately.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        habit: bool,
    },
    Hint(u8),
    Undo,
}

impl Step {
    pub fn verdict(&self) -> Option<Verdict> {
        match self.action {
            Action::Answer { verdict, .. } => Some(verdict),
            _ => None,
        }
    }

    pub fn reason(&self) -> Option<&str> {
        match &self.action {
            Action::Answer { reason, .. } => reason.as_deref(),
            _ => None,
        }
    }

    fn hint_level(&self) -> Option<u8> {
        match self.action {
            Action::Hint(level) => Some(level),
            _ => None,
        }
    }
}

impl Attempt {
    /// The exercise as it stands now. Nothing is judged again.
    pub fn run(&self) -> Result<Run<'_>, Flaw> {
        self.run_after(self.steps.len())
    }

    /// The exercise as it stood after the first `count` steps.
    pub fn run_after(&self, count: usize) -> Result<Run<'_>, Flaw> {
        let mut run = self.exercise.start()?;
        for (answer, verdict, reply) in self.standing(count) {
            run.accept(answer, reply, verdict == Verdict::Solved);
        }
        Ok(run)
    }

    /// The accepted answers among the first `count` steps that were not taken back.
    fn standing(&self, count: usize) -> Vec<(&Answer, Verdict, Option<Move>)> {
        let mut standing = Vec::new();
        for step in self.steps.iter().take(count) {
            match &step.action {
                Action::Answer { given, verdict, reply, .. } if verdict.is_accepted() => {
                    standing.push((given, *verdict, *reply))
                }
                Action::Undo => drop(standing.pop()),
                _ => {}
            }
        }
        standing
    }

    pub fn is_solved(&self) -> bool {
        self.steps.last().and_then(Step::verdict) == Some(Verdict::Solved)
    }

    /// The level of the last hint given for the present position.
    pub fn hints_here(&self) -> u8 {
        let stays = |step: &&Step| {
            step.action != Action::Undo && !step.verdict().is_some_and(Verdict::is_accepted)
        };
        self.steps.iter().rev().take_while(stays).find_map(Step::hint_level).unwrap_or(0)
    }

    pub fn next_hint_level(&self) -> u8 {
        (self.hints_here() + 1).min(HINT_LEVELS)
    }

    pub fn effort(&self) -> Effort {
        Effort {
            wrong_answers: self
                .steps
                .iter()
                .filter(|step| step.verdict() == Some(Verdict::Wrong))
                .count(),
            hint_level: self.steps.iter().filter_map(Step::hint_level).max().unwrap_or(0),
            moves: self.standing(self.steps.len()).len(),
            par: self.par,
        }
    }

    pub fn stars(&self) -> Option<u8> {
        self.is_solved().then(|| self.effort().stars(&self.exercise.goal))
    }

    pub fn last_active(&self) -> Seconds {
        self.started + self.steps.last().map_or(0, |step| step.after)
    }

    /// A `seq` that no step has used.
    pub fn next_seq(&self) -> u64 {
        self.steps.iter().filter_map(|step| step.seq).max().map_or(1, |seq| seq.saturating_add(1))
    }
}
