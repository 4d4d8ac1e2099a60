//! How many stars a solution earns.

use super::{Goal, HINT_LEVELS};

/// What a solved exercise took. Illegal tries are not here: they cost nothing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Effort {
    pub wrong_answers: usize,
    /// The highest level of hint asked for, at any step.
    pub hint_level: u8,
    pub moves: usize,
    pub par: Option<usize>,
}

impl Effort {
    /// Three for a clean solution at par; one after the answer was shown, three wrong answers or a long detour.
    pub fn stars(self, goal: &Goal) -> u8 {
        let par = self.par.map_or(self.moves, |par| par + goal.task().slack(par));
        if self.hint_level >= HINT_LEVELS
            || self.wrong_answers >= 3
            || self.moves > par + par.div_ceil(2).max(2)
        {
            1
        } else if self.hint_level > 0 || self.wrong_answers > 0 || self.moves > par {
            2
        } else {
            3
        }
    }
}
