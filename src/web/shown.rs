//! A board as the API shows it, shared by attempts, games and the free board.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;

use crate::explain::{self, Marks};
use crate::i18n::Language;
use crate::rules::{Color, History, Move, Position, Refusal, Square, Squares};

#[derive(Serialize, JsonSchema)]
pub struct BoardState {
    fen: Position,
    last_move: Option<Move>,
    /// The square of a king that is in check.
    check: Option<Square>,
    /// Where each piece may go; none where that would be the answer.
    dots: Option<BTreeMap<Square, Squares>>,
    captured: Captured,
}

/// The letters of the pieces that each side has lost.
#[derive(Serialize, JsonSchema)]
struct Captured {
    white: String,
    black: String,
}

/// A move, and the position after it.
#[derive(Serialize, JsonSchema)]
pub struct Frame {
    #[serde(rename = "move")]
    mv: Move,
    fen: Position,
    check: Option<Square>,
}

#[derive(Serialize, JsonSchema)]
pub struct Refused {
    legal: bool,
    reason: &'static str,
    squares: Squares,
    message: String,
    marks: Marks,
}

impl BoardState {
    pub fn of(history: &History, with_dots: bool) -> Self {
        let position = history.now();
        let lost = |color| {
            history
                .captured()
                .filter(|piece| piece.color == color)
                .map(|piece| piece.role.letter())
                .collect()
        };
        Self {
            fen: *position,
            last_move: history.last_move(),
            check: king_in_check(position),
            dots: with_dots
                .then(|| position.legal_targets().filter(|(_, targets)| targets.any()).collect()),
            captured: Captured { white: lost(Color::White), black: lost(Color::Black) },
        }
    }

    /// For a question that a glowing king would answer.
    pub fn hiding_check(self) -> Self {
        Self { check: None, ..self }
    }
}

/// On a teaching board it may be the waiting side's.
fn king_in_check(position: &Position) -> Option<Square> {
    let checked = [position.turn(), !position.turn()]
        .into_iter()
        .find(|&color| position.king_attackers(color).any());
    position.king(checked?)
}

/// Legal moves, played in turn from `start`. A side that moves twice has had the move passed to it.
pub fn frames(start: &Position, moves: impl IntoIterator<Item = Move>) -> Vec<Frame> {
    let frame = |position: &mut Position, mv: Move| {
        *position = position.with_turn(position.piece_at(mv.from)?.color).play(mv);
        Some(Frame { mv, fen: *position, check: king_in_check(position) })
    };
    moves.into_iter().scan(*start, frame).collect()
}

impl Frame {
    /// As [`BoardState::hiding_check`].
    pub fn hiding_check(self) -> Self {
        Self { check: None, ..self }
    }
}

impl Refused {
    pub fn of(position: &Position, refusal: &Refusal, language: Language) -> Self {
        let explanation = explain::refusal(position, refusal);
        Self {
            legal: false,
            reason: refusal.reason.code(),
            squares: refusal.squares,
            message: explanation.words(language),
            marks: explanation.marks,
        }
    }
}
