//! Claiming a draw: make the move that brings it about, then name the rule.

use serde::{Deserialize, Serialize};

use super::Task;
use crate::exercise::{Answer, Choice, Flaw, Input, Judgement, Miss, Run, Unjudged};
use crate::rules::{Ending, Play};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Claim {
    /// Rules to leave out of the choices, because they have not been taught yet.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hide: Vec<String>,
}

impl Task for Claim {
    fn judge(&self, run: &Run, answer: &Answer) -> Result<Judgement, Unjudged> {
        if self.input(run) == Input::Move {
            let claims = run.history().then(answer.as_move()?).claims();
            return Ok(if claims.is_empty() {
                Miss::NoClaim.into()
            } else {
                Judgement::Continue { reply: None }
            });
        }
        let choice = answer.among(self.choices(run))?;
        let right =
            run.history().claims().into_iter().any(|claim| Choice::Word(claim.code()) == choice);
        Ok(if right { Judgement::Solved } else { Miss::WrongChoice.into() })
    }

    fn inspect(&self, run: &Run) -> Result<(), Flaw> {
        if run.history().outcome().is_some() { Err(Flaw::GameOver) } else { Ok(()) }
    }

    fn mode(&self) -> Play {
        Play::Game
    }

    fn input(&self, run: &Run) -> Input {
        if run.history().claims().is_empty() { Input::Move } else { Input::Choice }
    }

    fn choices(&self, run: &Run) -> Vec<Choice> {
        let offered = [Ending::Stalemate, Ending::ThreefoldRepetition, Ending::FiftyMoves];
        offered
            .into_iter()
            .filter(|_| self.input(run) == Input::Choice)
            .filter(|ending| !self.hide.iter().any(|hidden| hidden == ending.code()))
            .map(|ending| Choice::Word(ending.code()))
            .collect()
    }

    fn may_search(&self) -> bool {
        false
    }
}
