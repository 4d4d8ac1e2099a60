//! Who won a game, and why.

use serde::{Deserialize, Serialize};

use crate::rules::{Color, Ending, History};
use crate::search::bot::{Stuck, Terms, Win};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    /// In a mini-game, this side had no move.
    NoMove(Color),
    #[serde(untagged)]
    Ending(Ending),
    /// A mini-game's own way to win.
    #[serde(untagged)]
    Win(Win),
}

impl Cause {
    pub fn code(self) -> &'static str {
        match self {
            Self::Ending(ending) => ending.code(),
            Self::Win(win) => win.into(),
            Self::NoMove(_) => "no-move",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub cause: Cause,
    /// None in a draw.
    pub winner: Option<Color>,
}

impl Outcome {
    pub fn draw(ending: Ending) -> Self {
        Self { cause: Cause::Ending(ending), winner: None }
    }

    /// The end that the moves have brought about by themselves.
    pub(super) fn on_board(history: &History, terms: &Terms) -> Option<Self> {
        if terms.is_chess() && history.now().has_both_kings() {
            return history.outcome().map(|ending| Self::by_rule(history, ending));
        }
        // The history passes for a stuck side with no king, so look at the board before that.
        let (before, mv) = history.steps().last()?;
        let after = before.play(*mv);
        if let Some(win) = terms.won_by(before, *mv, &after) {
            return Some(Self { cause: Cause::Win(win), winner: Some(before.turn()) });
        }
        if after.is_checkmate() {
            return Some(Self::by_rule(history, Ending::Checkmate));
        }
        if !after.can_move() {
            let winner = (terms.stuck == Stuck::Loss).then_some(before.turn());
            return Some(Self { cause: Cause::NoMove(after.turn()), winner });
        }
        // These hold with no kings too, so that every mini-game ends.
        if history.repetitions() >= 5 {
            return Some(Self::draw(Ending::FivefoldRepetition));
        }
        (after.halfmoves() >= 150).then_some(Self::draw(Ending::SeventyFiveMoves))
    }

    fn by_rule(history: &History, ending: Ending) -> Self {
        let winner = (!ending.is_draw()).then_some(!history.now().turn());
        Self { cause: Cause::Ending(ending), winner }
    }
}
