//! The goals that meet a threat: get out of check, stop a mate, keep everything safe.

use serde::{Deserialize, Serialize};

use super::{Task, budget, in_range, mate, mate_in_one, one};
use crate::exercise::{Answer, Flaw, Judgement, Miss, Run, Unjudged};
use crate::rules::{CheckAnswer, Move, Position, Squares};
use crate::search::{Budget, OutOfBudget, exchange};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Escape {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by: Option<CheckAnswer>,
}

impl Task for Escape {
    fn judge(&self, run: &Run, answer: &Answer) -> Result<Judgement, Unjudged> {
        let way = run.position().check_answer(answer.as_move()?);
        Ok(if self.by.is_none_or(|by| by == way) {
            Judgement::Solved
        } else {
            Miss::OtherWayOut(way).into()
        })
    }

    fn inspect(&self, run: &Run) -> Result<(), Flaw> {
        if run.position().in_check() { Ok(()) } else { Err(Flaw::NotInCheck) }
    }

    fn clue(&self, run: &Run) -> Squares {
        run.position().checkers()
    }

    fn shows_dots(&self) -> bool {
        false
    }

    fn may_search(&self) -> bool {
        false
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct StopMate {
    /// The length of the mate that must not be allowed.
    #[serde(default = "one")]
    pub mate_in: u8,
}

impl Task for StopMate {
    fn judge(&self, run: &Run, answer: &Answer) -> Result<Judgement, Unjudged> {
        let (position, mv) = (run.position(), answer.as_move()?);
        if let Some(line) = mate::forced_line(&position.play(mv), self.mate_in)? {
            return Ok(Miss::AllowsMate.shown_by(line));
        }
        // Giving something up is right only where nothing else stops the mate.
        let Some(loss) = blunder(position, mv)? else { return Ok(Judgement::Solved) };
        for other in position.legal_moves() {
            if blunder(position, other)?.is_none()
                && mate::forced_line(&position.play(other), self.mate_in)?.is_none()
            {
                return Ok(loss);
            }
        }
        Ok(Judgement::Solved)
    }

    fn inspect(&self, run: &Run) -> Result<(), Flaw> {
        in_range("mate-in", self.mate_in, 3)?;
        mate::check_provable(run.position(), self.mate_in)?;
        some_move_fails(self, run)
    }

    fn clue(&self, run: &Run) -> Squares {
        let threat = mate::forced_line(&run.position().pass(), self.mate_in).ok().flatten();
        threat.and_then(|line| line.first().copied()).map_or(Squares::NONE, Move::squares)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Safe {}

impl Task for Safe {
    fn judge(&self, run: &Run, answer: &Answer) -> Result<Judgement, Unjudged> {
        Ok(blunder(run.position(), answer.as_move()?)?.unwrap_or(Judgement::Solved))
    }

    fn inspect(&self, run: &Run) -> Result<(), Flaw> {
        some_move_fails(self, run)
    }

    fn clue(&self, run: &Run) -> Squares {
        let threat = winning_capture(&run.position().pass(), 0, &mut budget());
        threat.ok().flatten().map_or(Squares::NONE, Move::squares)
    }
}

/// The judgement on a move that allows mate in one, or gives up more than it takes.
pub(super) fn blunder(position: &Position, mv: Move) -> Result<Option<Judgement>, OutOfBudget> {
    punishment(&position.play(mv), exchange::gain(position, mv), &mut budget())
}

/// As [`blunder`], for the position after a move that may lose up to `paid`.
pub(super) fn punishment(
    after: &Position,
    paid: i32,
    budget: &mut Budget,
) -> Result<Option<Judgement>, OutOfBudget> {
    if let Some(mate) = after.king(!after.turn()).and_then(|_| mate_in_one(after)) {
        return Ok(Some(Miss::AllowsMate.shown_by([mate])));
    }
    let capture = winning_capture(after, paid, budget)?;
    Ok(capture.map(|capture| Miss::LosesMaterial.shown_by([capture])))
}

/// A move by which the side to move wins more than `paid` pawns' worth.
fn winning_capture(
    position: &Position,
    paid: i32,
    budget: &mut Budget,
) -> Result<Option<Move>, OutOfBudget> {
    let (gain, capture) = exchange::best(position, budget)?;
    Ok(capture.filter(|_| gain > paid))
}

fn some_move_fails(task: &dyn Task, run: &Run) -> Result<(), Flaw> {
    for mv in run.position().legal_moves() {
        if task.judge(run, &Answer::Move(mv))? != Judgement::Solved {
            return Ok(());
        }
    }
    Err(Flaw::NoThreat)
}
