//! How a game ends.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Color, Position, Role, Squares};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::EnumIter,
    JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Ending {
    Checkmate,
    Stalemate,
    InsufficientMaterial,
    FivefoldRepetition,
    SeventyFiveMoves,
    ThreefoldRepetition,
    FiftyMoves,
    Resignation,
    Agreement,
}

impl Ending {
    pub fn code(self) -> &'static str {
        self.into()
    }

    pub fn is_draw(self) -> bool {
        !matches!(self, Self::Checkmate | Self::Resignation)
    }
}

impl Position {
    pub fn is_checkmate(&self) -> bool {
        self.in_check() && !self.can_move()
    }

    /// A side with no king is neither: it passes.
    pub fn mate_or_stalemate(&self) -> Option<Ending> {
        if self.king(self.turn).is_none() || self.can_move() {
            return None;
        }
        Some(if self.in_check() { Ending::Checkmate } else { Ending::Stalemate })
    }

    pub fn has_both_kings(&self) -> bool {
        Color::BOTH.into_iter().all(|color| self.king(color).is_some())
    }

    /// Besides the kings: nothing, one knight in all, or only bishops on squares of one colour.
    pub fn has_insufficient_material(&self) -> bool {
        let rest = self.occupied() - self.all(Role::King);
        let lone_knight = rest.len() == 1 && rest == self.all(Role::Knight);
        let one_colour = (rest & Squares::LIGHT).is_empty() || (rest - Squares::LIGHT).is_empty();
        self.has_both_kings() && (lone_knight || rest == self.all(Role::Bishop) && one_colour)
    }
}
