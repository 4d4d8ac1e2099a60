//! Following stored lines. Any mate is accepted too.

use serde::{Deserialize, Serialize};

use super::{Task, defend};
use crate::exercise::{Answer, Flaw, Judgement, Miss, Run, Unjudged};
use crate::rules::{History, Move, Play, Position};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Line {
    /// Both sides' moves in turn, the learner's first. Where lines part at a reply, the earlier is played.
    pub lines: Vec<Vec<Move>>,
}

impl Line {
    /// What is left of each line that reaches the present position, in whatever order of moves.
    fn rests<'a>(&'a self, run: &'a Run) -> impl Iterator<Item = &'a [Move]> {
        let played = run.played().count();
        self.lines.iter().filter_map(move |line| {
            let (past, rest) = line.split_at_checked(played)?;
            let reached = past
                .iter()
                .fold(*run.first_position(), |position: Position, &mv| position.play(mv));
            (reached.key() == run.position().key()).then_some(rest)
        })
    }
}

impl Task for Line {
    fn judge(&self, run: &Run, answer: &Answer) -> Result<Judgement, Unjudged> {
        let mv = answer.as_move()?;
        let after = run.position().play(mv);
        if after.is_checkmate() {
            return Ok(Judgement::Solved);
        }
        Ok(match self.rests(run).find(|rest| rest.first() == Some(&mv)) {
            Some(&[_, reply, _, ..]) => Judgement::Continue { reply: Some(reply) },
            Some(_) => Judgement::Solved,
            None if after.mate_or_stalemate().is_some() => Miss::Stalemate.into(),
            // The move is wrong whether or not the search can show what it loses.
            None => {
                defend::blunder(run.position(), mv).ok().flatten().unwrap_or(Miss::OtherMove.into())
            }
        })
    }

    fn best(&self, run: &Run) -> Result<Option<Answer>, Unjudged> {
        Ok(self.rests(run).find_map(|rest| rest.first().copied()).map(Answer::Move))
    }

    fn inspect(&self, run: &Run) -> Result<(), Flaw> {
        if self.lines.is_empty() || self.lines.iter().any(Vec::is_empty) {
            return Err(Flaw::Missing("lines"));
        }
        let takes_turns = |history: History| {
            history.steps().windows(2).all(|pair| pair[0].0.turn() != pair[1].0.turn())
        };
        let is_legal = |line: &Vec<Move>| {
            History::replay(*run.position(), Play::Free, line).is_ok_and(takes_turns)
        };
        if self.lines.iter().all(is_legal) { Ok(()) } else { Err(Flaw::IllegalMove) }
    }
}
