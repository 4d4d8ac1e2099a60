//! Three levels of hint, all derived from the best answer.

use super::{Answer, Choice, Judgement, Run, Unjudged};
use crate::rules::{Move, Square, Squares};

pub const HINT_LEVELS: u8 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// How to think about this goal, and where to look.
    Idea(Squares),
    MovePiece(Square),
    /// With one piece to move: the file or rank that it should go to.
    ToFile(u8),
    ToRank(u8),
    SomeSquares {
        shown: Squares,
        total: usize,
    },
    NotChoice(Choice),
    Answer(Answer),
    /// The goal cannot be reached from here.
    GoBack,
}

impl Hint {
    pub fn squares(&self) -> Squares {
        match *self {
            Self::Idea(squares)
            | Self::SomeSquares { shown: squares, .. }
            | Self::Answer(Answer::Squares(squares)) => squares,
            Self::MovePiece(square) => square.into(),
            Self::ToFile(file) => Squares::file(file),
            Self::ToRank(rank) => Squares::rank(rank),
            Self::Answer(Answer::Move(mv)) => mv.squares(),
            _ => Squares::NONE,
        }
    }
}

impl Run<'_> {
    /// Levels count from 1, and the third is the answer itself.
    pub fn hint(&self, level: u8) -> Result<Hint, Unjudged> {
        if self.is_solved() {
            return Err(Unjudged::AlreadySolved);
        }
        let Some(best) = self.task().best(self)? else { return Ok(Hint::GoBack) };
        Ok(match best {
            _ if level <= 1 => Hint::Idea(self.task().clue(self)),
            _ if level >= HINT_LEVELS => Hint::Answer(best),
            Answer::Move(mv) => self.part_of_move(mv),
            Answer::Squares(squares) => part_of_squares(squares),
            Answer::Choice(_) => self.wrong_choice().map_or(Hint::Answer(best), Hint::NotChoice),
        })
    }

    fn part_of_move(&self, mv: Move) -> Hint {
        if self.position().side(self.learner()).len() > 1 {
            Hint::MovePiece(mv.from)
        } else if mv.from.file() == mv.to.file() {
            Hint::ToRank(mv.to.rank())
        } else {
            Hint::ToFile(mv.to.file())
        }
    }

    fn wrong_choice(&self) -> Option<Choice> {
        let is_wrong = |choice: &Choice| {
            matches!(self.judge(&Answer::Choice(choice.id())), Ok(Judgement::Wrong { .. }))
        };
        self.choices().into_iter().find(is_wrong)
    }
}

fn part_of_squares(squares: Squares) -> Hint {
    match squares.first() {
        Some(only) if squares.len() == 1 => Hint::ToFile(only.file()),
        _ => Hint::SomeSquares {
            shown: squares.iter().skip(1).step_by(2).collect(),
            total: squares.len(),
        },
    }
}
