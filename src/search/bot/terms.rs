//! What wins a game, as data, so that a mini-game is content.

use serde::{Deserialize, Serialize};

use crate::rules::{Color, Move, Position, Role};

/// A way to win besides checkmate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Win {
    /// A pawn reaches the last rank.
    Promotion,
    /// The other side has nothing left, or only its king.
    CaptureAll,
    FirstCapture,
    FirstCheck,
}

/// The result for a side that cannot move and is not in check.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Stuck {
    Draw,
    Loss,
}

/// How each side wins. Checkmate always does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub white: Vec<Win>,
    pub black: Vec<Win>,
    pub stuck: Stuck,
}

impl Terms {
    pub const CHESS: Self = Self { white: Vec::new(), black: Vec::new(), stuck: Stuck::Draw };

    pub fn is_chess(&self) -> bool {
        self.white.is_empty() && self.black.is_empty() && self.stuck == Stuck::Draw
    }

    pub fn wins_of(&self, color: Color) -> &[Win] {
        match color {
            Color::White => &self.white,
            Color::Black => &self.black,
        }
    }

    /// The condition that a legal move meets, if any. `after` is `before.play(mv)`.
    pub fn won_by(&self, before: &Position, mv: Move, after: &Position) -> Option<Win> {
        self.wins_of(before.turn()).iter().copied().find(|win| match win {
            Win::Promotion => mv.promotion.is_some(),
            Win::CaptureAll => (after.side(after.turn()) - after.all(Role::King)).is_empty(),
            Win::FirstCapture => before.victim(mv).is_some(),
            Win::FirstCheck => after.in_check(),
        })
    }
}
