//! An exercise for those who cannot try it out: as a picture, and with all its right answers.

mod solution;

pub use solution::{Solution, Turn};

use crate::diagram::Diagram;
use crate::exercise::{Goal, Run};
use crate::rules::Squares;

/// The task as it stands, with nothing of its answer.
pub fn picture(run: &Run) -> Diagram {
    let stars = match &run.exercise().goal {
        Goal::Collect(collect) => collect.stars_left(run),
        _ => Squares::NONE,
    };
    Diagram {
        side: run.learner(),
        last_move: run.history().last_move(),
        highlights: run.focus(),
        stars,
        ..Diagram::of(*run.position())
    }
}
