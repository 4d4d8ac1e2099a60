//! The six levels: how far each looks, and how much it overlooks.

use serde::{Deserialize, Serialize};

use super::Terms;
use crate::rules::Position;

/// From 1, which a beginner can beat, to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Level(u8);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no level {0}; levels run from 1 to 6")]
pub struct NoSuchLevel(u8);

#[derive(Clone, Copy, Debug)]
pub(super) struct Style {
    /// In half-moves; captures are followed further.
    pub depth: i32,
    pub nodes: u64,
    /// The chance, in percent, of not seeing a move of ordinary difficulty.
    pub overlooks: u64,
    /// How much a move may be fancied for no reason, in hundredths of a pawn.
    pub whim: u64,
}

const STYLES: [Style; 6] = [
    Style { depth: 1, nodes: 1_000, overlooks: 85, whim: 80 },
    Style { depth: 2, nodes: 2_000, overlooks: 50, whim: 50 },
    Style { depth: 2, nodes: 3_000, overlooks: 22, whim: 30 },
    Style { depth: 3, nodes: 4_000, overlooks: 8, whim: 20 },
    Style { depth: 4, nodes: 6_000, overlooks: 1, whim: 14 },
    Style { depth: 24, nodes: 30_000, overlooks: 0, whim: 8 },
];

impl Style {
    pub const ADVISER: Self = Self { whim: 0, ..STYLES[5] };
}

impl Level {
    pub const FIRST: Self = Self(1);
    pub const TOP: Self = Self(6);

    pub fn all() -> impl Iterator<Item = Self> {
        (Self::FIRST.0..=Self::TOP.0).map(Self)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// A child with nothing left should be mated, not chased around, so every level then does its best.
    pub(super) fn style(self, position: &Position, terms: &Terms) -> Style {
        let us = position.turn();
        let resistance = position.material(!us);
        let won = resistance == 0 || resistance <= 3 && position.lead(us) >= 4;
        if won && terms.is_chess() { Style::ADVISER } else { STYLES[usize::from(self.0 - 1)] }
    }
}

impl TryFrom<u8> for Level {
    type Error = NoSuchLevel;

    fn try_from(number: u8) -> Result<Self, NoSuchLevel> {
        Self::all().find(|level| level.0 == number).ok_or(NoSuchLevel(number))
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> Self {
        level.0
    }
}
