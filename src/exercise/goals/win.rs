//! Winning material against any defence.

use serde::{Deserialize, Serialize};

use super::{Task, budget, defend, in_range, mate_in_one, one};
use crate::exercise::{Answer, Flaw, Judgement, Miss, Run, Unjudged};
use crate::rules::{Ending, Move, Position};
use crate::search::{Budget, OutOfBudget, exchange};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Win {
    /// In pawns, once the captures are over. Mate counts too.
    #[serde(default = "one")]
    pub gain: u8,
    #[serde(default = "one")]
    pub within: u8,
}

/// The search for one lead in material.
struct Hunt {
    lead: i32,
    budget: Budget,
}

impl Hunt {
    /// The move that has just made `after` has the material in hand, and keeps it.
    fn is_done(&mut self, after: &Position) -> Result<bool, OutOfBudget> {
        self.budget.spend(1)?;
        if let Some(ending) = after.mate_or_stalemate() {
            return Ok(ending == Ending::Checkmate);
        }
        let spare = after.lead(!after.turn()) - self.lead;
        Ok(spare >= 0
            && exchange::best(after, &mut self.budget)?.0 <= spare
            && mate_in_one(after).is_none())
    }

    fn winning_move(
        &mut self,
        position: &Position,
        moves_left: u8,
    ) -> Result<Option<Move>, OutOfBudget> {
        for mv in greediest_first(position) {
            let after = position.play(mv);
            if self.is_done(&after)?
                || moves_left > 1
                    && after.mate_or_stalemate().is_none()
                    && self.defence(&after, moves_left - 1)?.is_none()
            {
                return Ok(Some(mv));
            }
        }
        Ok(None)
    }

    /// A reply that saves the material; an empty one where a side with no move saves it by passing.
    fn defence(
        &mut self,
        after: &Position,
        moves_left: u8,
    ) -> Result<Option<Option<Move>>, OutOfBudget> {
        let replies = greediest_first(after);
        if replies.is_empty() {
            return Ok(self.winning_move(&after.pass(), moves_left)?.is_none().then_some(None));
        }
        for reply in replies {
            if self.winning_move(&after.play(reply), moves_left)?.is_none() {
                return Ok(Some(Some(reply)));
            }
        }
        Ok(None)
    }

    /// Among replies that all lose, the one that loses least.
    fn best_reply(&mut self, after: &Position) -> Result<Option<Move>, OutOfBudget> {
        let mut replies = Vec::new();
        for reply in greediest_first(after) {
            let allows_mate = mate_in_one(&after.play(reply)).is_some();
            replies.push((
                (allows_mate, -exchange::settled_gain(after, reply, &mut self.budget)?),
                reply,
            ));
        }
        Ok(replies.into_iter().min_by_key(|&(loss, _)| loss).map(|(_, reply)| reply))
    }
}

fn greediest_first(position: &Position) -> Vec<Move> {
    let mut moves = position.legal_moves();
    moves.sort_by_key(|&mv| -exchange::gain(position, mv));
    moves
}

impl Win {
    fn hunt(&self, run: &Run) -> Hunt {
        Hunt {
            lead: run.first_position().lead(run.learner()) + i32::from(self.gain),
            budget: budget(),
        }
    }
}

impl Task for Win {
    fn judge(&self, run: &Run, answer: &Answer) -> Result<Judgement, Unjudged> {
        let (mv, mut hunt) = (answer.as_move()?, self.hunt(run));
        let after = run.position().play(mv);
        if hunt.is_done(&after)? {
            return Ok(Judgement::Solved);
        }
        if after.mate_or_stalemate().is_some() {
            return Ok(Miss::Stalemate.into());
        }
        let defence = match run.moves_left(self.within) {
            0 | 1 => exchange::best(&after, &mut hunt.budget)?.1,
            left => match hunt.defence(&after, left - 1)? {
                Some(defence) => defence,
                None => return Ok(Judgement::Continue { reply: hunt.best_reply(&after)? }),
            },
        };
        Ok(defend::blunder(run.position(), mv)?.unwrap_or_else(|| Miss::NoGain.shown_by(defence)))
    }

    fn best(&self, run: &Run) -> Result<Option<Answer>, Unjudged> {
        for moves in 1..=run.moves_left(self.within) {
            if let Some(mv) = self.hunt(run).winning_move(run.position(), moves)? {
                return Ok(Some(Answer::Move(mv)));
            }
        }
        Ok(None)
    }

    fn inspect(&self, _: &Run) -> Result<(), Flaw> {
        in_range("gain", self.gain, 39)?;
        in_range("within", self.within, 3)
    }
}
