//! Each goal says when an answer meets it. `docs/goals.md` is the authors' reference.

mod choices;
mod claim;
mod defend;
mod kind;
mod line;
mod mark;
mod mate;
mod play_out;
mod quest;
mod question;
mod setup;
mod solo;
mod win;

use serde::{Deserialize, Serialize};

pub use claim::Claim;
pub use defend::{Escape, Safe, StopMate};
pub use kind::Kind;
pub use line::Line;
pub use mark::{Mark, What};
pub use mate::Mate;
pub use play_out::PlayOut;
pub use question::{Ask, Event, Question};
pub use setup::SetUp;
pub use solo::{CaptureAll, Collect, PlayMove};
pub use win::Win;

use super::{Answer, Choice, Flaw, Input, Judgement, Run, Unjudged};
use crate::rules::{Move, Play, Position, Squares};
use crate::search::Budget;

#[derive(
    Clone, Debug, PartialEq, Serialize, Deserialize, strum::IntoStaticStr, strum::VariantNames,
)]
#[serde(tag = "goal", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Goal {
    Collect(Collect),
    CaptureAll(CaptureAll),
    Play(PlayMove),
    Mark(Mark),
    Question(Question),
    Escape(Escape),
    Mate(Mate),
    StopMate(StopMate),
    Safe(Safe),
    Win(Win),
    Claim(Claim),
    Line(Line),
    SetUp(SetUp),
    PlayOut(PlayOut),
}

impl Goal {
    pub fn name(&self) -> &'static str {
        self.into()
    }

    pub fn mate_in(&self) -> Option<u8> {
        match self {
            Self::Mate(mate) => Some(mate.mate_in),
            _ => None,
        }
    }

    /// Whether judging an answer can take more than a few microseconds.
    pub fn may_search(&self) -> bool {
        self.task().may_search()
    }

    pub(super) fn task(&self) -> &dyn Task {
        match self {
            Self::Collect(task) => task,
            Self::CaptureAll(task) => task,
            Self::Play(task) => task,
            Self::Mark(task) => task,
            Self::Question(task) => task,
            Self::Escape(task) => task,
            Self::Mate(task) => task,
            Self::StopMate(task) => task,
            Self::Safe(task) => task,
            Self::Win(task) => task,
            Self::Claim(task) => task,
            Self::Line(task) => task,
            Self::SetUp(task) => task,
            Self::PlayOut(task) => task,
        }
    }
}

/// What the judge needs of a goal. The defaults suit one that a single move meets.
pub(super) trait Task {
    /// A move has already passed the referee.
    fn judge(&self, run: &Run, answer: &Answer) -> Result<Judgement, Unjudged>;

    /// The next answer of a solution at par; none if the goal is out of reach.
    fn best(&self, run: &Run) -> Result<Option<Answer>, Unjudged> {
        let choices = run.choices().into_iter().map(|choice| Answer::Choice(choice.id()));
        let moves = (run.input() == Input::Move).then(|| run.position().legal_moves());
        for answer in moves.into_iter().flatten().map(Answer::Move).chain(choices) {
            if self.judge(run, &answer)?.verdict().is_accepted() {
                return Ok(Some(answer));
            }
        }
        Ok(None)
    }

    fn inspect(&self, run: &Run) -> Result<(), Flaw>;

    fn mode(&self) -> Play {
        Play::Free
    }

    fn input(&self, _: &Run) -> Input {
        Input::Move
    }

    fn choices(&self, _: &Run) -> Vec<Choice> {
        Vec::new()
    }

    fn focus(&self, _: &Run) -> Squares {
        Squares::NONE
    }

    /// Where the first hint says to look.
    fn clue(&self, run: &Run) -> Squares {
        self.focus(run)
    }

    fn shows_dots(&self) -> bool {
        true
    }

    fn may_search(&self) -> bool {
        true
    }

    /// Whether this legal move is judged without a search, though others may need one.
    fn is_plain(&self, _: &Run, _: Move) -> bool {
        false
    }

    /// Only for goals that also accept a longer way.
    fn par(&self, _: &Run) -> Option<usize> {
        None
    }

    /// The moves over par that still earn three stars.
    fn slack(&self, _par: usize) -> usize {
        0
    }

    /// Only for goals where marking squares changes the board.
    fn position_after_marks(&self, _: &Run) -> Option<Position> {
        None
    }
}

/// For each search on a teaching board: some tens of milliseconds.
fn budget() -> Budget {
    Budget::nodes(400_000)
}

fn one() -> u8 {
    1
}

fn in_range(key: &'static str, value: u8, most: u8) -> Result<(), Flaw> {
    if (1..=most).contains(&value) { Ok(()) } else { Err(Flaw::Range { key, most }) }
}

fn mate_in_one(position: &Position) -> Option<Move> {
    position.legal_moves().into_iter().find(|&mv| position.play(mv).is_checkmate())
}
