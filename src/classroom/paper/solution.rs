//! Every right answer to an exercise, as the judge sees it.

use serde::{Deserialize, Serialize};

use crate::exercise::{Answer, Exercise, Flaw, HINT_LEVELS, Hint, Input, Run, Unjudged};
use crate::rules::Move;

/// Keeps a fault in a goal from looping.
const MOST_TURNS: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solution {
    /// One for each right first answer.
    pub ways: Vec<Vec<Turn>>,
    /// There may be more: the goal takes any route, or a search ran out of its budget.
    pub is_open: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    pub answer: Answer,
    pub reply: Option<Move>,
}

impl Solution {
    pub fn of(exercise: &Exercise) -> Result<Self, Flaw> {
        let run = exercise.start()?;
        let best = finish(run.clone(), None)?.ok_or(Flaw::Unsolvable)?;
        let takes_any_route = exercise.par().is_some();
        if takes_any_route && best.len() > 1 {
            return Ok(Self { ways: vec![best], is_open: true });
        }
        let (first, mut ways, mut is_open) = (best[0].answer.clone(), vec![best], false);
        for answer in offered(&run).into_iter().filter(|answer| *answer != first) {
            match finish(run.clone(), Some(answer)) {
                Ok(Some(way)) if takes_any_route && way.len() > 1 => is_open = true,
                Ok(way) => ways.extend(way),
                Err(_) => is_open = true,
            }
        }
        Ok(Self { ways, is_open })
    }

    pub fn first_answers(&self) -> impl Iterator<Item = &Answer> {
        self.ways.iter().filter_map(|way| Some(&way.first()?.answer))
    }
}

/// A set of squares has one right answer, so there is nothing to try.
fn offered(run: &Run) -> Vec<Answer> {
    match run.input() {
        Input::Move => run.position().legal_moves().into_iter().map(Answer::Move).collect(),
        Input::Choice => run.choices().iter().map(|choice| Answer::Choice(choice.id())).collect(),
        Input::Squares => Vec::new(),
    }
}

/// Plays `first`, then the best answers. None if `first` is wrong.
fn finish(mut run: Run, mut first: Option<Answer>) -> Result<Option<Vec<Turn>>, Unjudged> {
    let mut way = Vec::new();
    while !run.is_solved() && way.len() < MOST_TURNS {
        let next = first.take().map_or_else(|| run.hint(HINT_LEVELS), |it| Ok(Hint::Answer(it)))?;
        let Hint::Answer(answer) = next else { return Ok(None) };
        let judgement = run.answer(answer.clone())?;
        if !judgement.verdict().is_accepted() {
            return Ok(None);
        }
        way.push(Turn { answer, reply: judgement.reply() });
    }
    Ok(run.is_solved().then_some(way))
}
