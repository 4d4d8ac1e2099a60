//! Mating a bare king that defends as well as it can.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Task, in_range};
use crate::exercise::{Answer, Flaw, Judgement, Miss, Run, Unjudged};
use crate::rules::{Ending, Move, Position, Squares};
use crate::search::endgame;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlayOut {
    #[serde(default = "fifty_move_rule")]
    pub within: u8,
}

fn fifty_move_rule() -> u8 {
    50
}

/// Stands for "never": the bare king has taken the last piece, or is stalemated.
const NO_MATE: u8 = u8::MAX;

/// The reply that delays mate longest, and the moves that mate then takes.
fn best_defence(after: &Position) -> (Option<Move>, u8) {
    let delay =
        |reply| (Some(reply), endgame::moves_to_mate(&after.play(reply)).unwrap_or(NO_MATE));
    let longest =
        after.legal_moves().into_iter().map(delay).min_by_key(|&(_, moves)| Reverse(moves));
    longest.unwrap_or((None, if after.in_check() { 0 } else { NO_MATE }))
}

impl Task for PlayOut {
    fn judge(&self, run: &Run, answer: &Answer) -> Result<Judgement, Unjudged> {
        let after = run.position().play(answer.as_move()?);
        Ok(match (after.mate_or_stalemate(), best_defence(&after)) {
            (Some(Ending::Checkmate), _) => Judgement::Solved,
            (Some(_), _) => Miss::Stalemate.into(),
            (None, (reply, NO_MATE)) => Miss::LosesMaterial.shown_by(reply),
            (None, (_, moves)) if moves >= run.moves_left(self.within) => Miss::TooSlow.into(),
            (None, (reply, _)) => Judgement::Continue { reply },
        })
    }

    fn best(&self, run: &Run) -> Result<Option<Answer>, Unjudged> {
        let position = run.position();
        Ok(position
            .legal_moves()
            .into_iter()
            .min_by_key(|&mv| best_defence(&position.play(mv)).1)
            .map(Answer::Move))
    }

    fn inspect(&self, run: &Run) -> Result<(), Flaw> {
        in_range("within", self.within, fifty_move_rule())?;
        run.position().check_searchable().map_err(Flaw::Unsearchable)?;
        if endgame::has_table(run.position()) { Ok(()) } else { Err(Flaw::NoTable) }
    }

    fn clue(&self, run: &Run) -> Squares {
        run.position()
            .king(!run.learner())
            .map_or(Squares::NONE, |king| run.position().targets_of(king))
    }

    fn par(&self, run: &Run) -> Option<usize> {
        endgame::moves_to_mate(run.position()).map(usize::from)
    }

    /// The method that people learn takes about twice as long as the table's.
    fn slack(&self, par: usize) -> usize {
        par
    }
}
