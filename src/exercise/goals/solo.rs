//! The goals in which the learner keeps the move: collect, capture everything, play a named move.

use serde::{Deserialize, Serialize};

use super::quest::Quest;
use super::{Kind, Task, in_range, one};
use crate::exercise::{Answer, Flaw, Judgement, Run, Unjudged};
use crate::rules::{Move, Play, Position, Role, Square, Squares};

const MOST_MOVES: u8 = 60;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Collect {
    pub stars: Squares,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub safe: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub within: Option<u8>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CaptureAll {
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub safe: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub within: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlayMove {
    pub kind: Kind,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub piece: Option<Role>,
    /// The piece to capture, attack or defend; for other kinds, the square to land on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub target: Option<Square>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub safe: bool,
    #[serde(default = "one")]
    pub within: u8,
}

/// A goal that is a [`Quest`].
trait Solo {
    fn targets(&self, run: &Run) -> Squares;
    fn advance(&self, position: &Position, mv: Move, targets: Squares) -> Option<Squares>;
    /// `safe` and `within`.
    fn limits(&self) -> (bool, Option<u8>);

    fn inspect(&self, run: &Run) -> Result<(), Flaw> {
        if self.targets(run).is_empty() { Err(Flaw::StartsSolved) } else { Ok(()) }
    }

    fn focus(&self) -> Squares {
        Squares::NONE
    }

    fn shows_dots(&self) -> bool {
        true
    }

    fn with_quest<T>(&self, run: &Run, job: impl FnOnce(&Quest) -> T) -> T {
        let (safe, within) = self.limits();
        let advance = &|position: &Position, mv, targets| self.advance(position, mv, targets);
        job(&Quest {
            targets: self.targets(run),
            advance,
            safe,
            moves_left: within.map(|moves| run.moves_left(moves)),
        })
    }
}

impl Collect {
    pub fn stars_left(&self, run: &Run) -> Squares {
        self.stars - run.played().map(|mv| mv.to).collect::<Squares>()
    }
}

impl Solo for Collect {
    fn targets(&self, run: &Run) -> Squares {
        self.stars_left(run)
    }

    fn advance(&self, _: &Position, mv: Move, stars: Squares) -> Option<Squares> {
        Some(stars - mv.to).filter(|left| left.any())
    }

    fn limits(&self) -> (bool, Option<u8>) {
        (self.safe, self.within)
    }
}

impl Solo for CaptureAll {
    fn targets(&self, run: &Run) -> Squares {
        run.position().side(!run.learner()) - run.position().all(Role::King)
    }

    fn advance(&self, position: &Position, mv: Move, pieces: Squares) -> Option<Squares> {
        Some(pieces - position.victim(mv)).filter(|left| left.any())
    }

    fn limits(&self) -> (bool, Option<u8>) {
        (self.safe, self.within)
    }
}

impl PlayMove {
    pub fn of_kind(kind: Kind) -> Self {
        Self { kind, piece: None, target: None, safe: false, within: 1 }
    }

    pub fn is_met_by(&self, position: &Position, mv: Move) -> bool {
        self.piece.is_none_or(|role| position.role_at(mv.from) == Some(role))
            && self.kind.describes(position, mv, self.target)
    }
}

impl Solo for PlayMove {
    fn targets(&self, _: &Run) -> Squares {
        Squares::NONE
    }

    fn advance(&self, position: &Position, mv: Move, _: Squares) -> Option<Squares> {
        (!self.is_met_by(position, mv)).then_some(Squares::NONE)
    }

    fn limits(&self) -> (bool, Option<u8>) {
        (self.safe, Some(self.within))
    }

    fn inspect(&self, _: &Run) -> Result<(), Flaw> {
        if self.kind == Kind::Defend && self.target.is_none() {
            Err(Flaw::Missing("target"))
        } else {
            Ok(())
        }
    }

    /// Finding a square by its name is the task of a plain move with a target.
    fn focus(&self) -> Squares {
        self.target.filter(|_| self.kind != Kind::Move).into()
    }

    fn shows_dots(&self) -> bool {
        self.within > 1 || !self.kind.is_given_away_by_dots()
    }
}

impl<S: Solo> Task for S {
    fn judge(&self, run: &Run, answer: &Answer) -> Result<Judgement, Unjudged> {
        self.with_quest(run, |quest| quest.judge(run, answer.as_move()?))
    }

    fn best(&self, run: &Run) -> Result<Option<Answer>, Unjudged> {
        self.with_quest(run, |quest| quest.best(run))
    }

    fn inspect(&self, run: &Run) -> Result<(), Flaw> {
        in_range("within", self.limits().1.unwrap_or(1), MOST_MOVES)?;
        Solo::inspect(self, run)
    }

    fn mode(&self) -> Play {
        if self.limits().1 == Some(1) { Play::Free } else { Play::Solo }
    }

    fn focus(&self, _: &Run) -> Squares {
        Solo::focus(self)
    }

    fn clue(&self, run: &Run) -> Squares {
        self.with_quest(run, |quest| quest.next_target(run)) | Solo::focus(self)
    }

    fn shows_dots(&self) -> bool {
        Solo::shows_dots(self)
    }

    fn is_plain(&self, run: &Run, mv: Move) -> bool {
        self.with_quest(run, |quest| quest.is_plain(run.position(), mv))
    }

    fn may_search(&self) -> bool {
        self.limits() != (false, Some(1))
    }

    fn par(&self, run: &Run) -> Option<usize> {
        (self.mode() == Play::Solo).then(|| self.with_quest(run, |quest| quest.par(run))).flatten()
    }
}
