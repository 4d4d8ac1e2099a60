//! Proof that an exercise starts unsolved and can be solved.

use super::{Answer, Exercise, Input, Run, Unjudged};
use crate::rules::{Square, Unsearchable};

/// What makes an exercise unfit to set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// The lead-in move of this index is illegal.
    LeadIn(usize),
    GameOver,
    StartsSolved,
    Unsolvable,
    OutOfBudget,
    ShorterMate(u8),
    NoPiece(Square),
    /// The goal needs this key.
    Missing(&'static str),
    /// This key's number is zero or above the limit.
    Range {
        key: &'static str,
        most: u8,
    },
    IllegalMove,
    NotInCheck,
    NoThreat,
    NotAtHome,
    NoTable,
    Unsearchable(Unsearchable),
}

/// No goal's solution is longer; it keeps a fault in a goal from looping.
const MOST_ANSWERS: usize = 200;

impl Exercise {
    /// The faults that show without a long search.
    pub fn inspect(&self) -> Result<Run<'_>, Flaw> {
        let run = self.start()?;
        if run.input() == Input::Move && run.position().mate_or_stalemate().is_some() {
            return Err(Flaw::GameOver);
        }
        run.task().inspect(&run)?;
        Ok(run)
    }

    /// The learner's answers at par, each of which the judge has accepted.
    pub fn prove(&self) -> Result<Vec<Answer>, Flaw> {
        let mut run = self.inspect()?;
        let mut solution = Vec::new();
        while !run.is_solved() {
            let answer = run
                .task()
                .best(&run)?
                .filter(|_| solution.len() < MOST_ANSWERS)
                .ok_or(Flaw::Unsolvable)?;
            if !run.answer(answer.clone())?.verdict().is_accepted() {
                return Err(Flaw::Unsolvable);
            }
            solution.push(answer);
        }
        match self.goal.mate_in() {
            Some(stated) if solution.len() < usize::from(stated) => {
                Err(Flaw::ShorterMate(solution.len() as u8))
            }
            _ => Ok(solution),
        }
    }

    /// The fewest moves that solve it, where the learner may also take a longer way.
    pub fn par(&self) -> Option<usize> {
        let run = self.start().ok()?;
        run.task().par(&run)
    }
}

impl From<Unjudged> for Flaw {
    fn from(cause: Unjudged) -> Self {
        if cause == Unjudged::OutOfBudget { Self::OutOfBudget } else { Self::Unsolvable }
    }
}
