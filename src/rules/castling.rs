//! Castling: its squares, and its four conditions.

use serde::{Deserialize, Serialize};

use super::{Color, Move, Position, Reason, Square, Squares, between};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Wing {
    Short,
    Long,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Castle {
    pub color: Color,
    pub wing: Wing,
}

/// How a side lost the right to castle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum LostRight {
    KingMoved,
    RookMoved,
    RookTaken,
    /// Before the known moves.
    Earlier,
}

impl Castle {
    pub const fn both(color: Color) -> [Self; 2] {
        [Self { color, wing: Wing::Short }, Self { color, wing: Wing::Long }]
    }

    /// All four, in the order of FEN.
    pub fn all() -> impl Iterator<Item = Self> {
        Color::BOTH.into_iter().flat_map(Self::both)
    }

    pub const fn king_move(self) -> Move {
        Move::new(self.square(4, 4), self.square(6, 2))
    }

    pub const fn rook_from(self) -> Square {
        self.square(7, 0)
    }

    /// Also the square that the king crosses.
    pub const fn rook_to(self) -> Square {
        self.square(5, 3)
    }

    const fn square(self, short_file: u8, long_file: u8) -> Square {
        let file = match self.wing {
            Wing::Short => short_file,
            Wing::Long => long_file,
        };
        Square::at(file, self.color.rank(0))
    }

    /// Each condition that fails, in the referee's order, with its culprits.
    pub fn obstacles(self, position: &Position) -> impl Iterator<Item = (Reason, Squares)> {
        let king = self.king_move();
        let lost = (!position.has_right(self)).then_some((Reason::CastleRightLost, Squares::NONE));
        let blockers =
            (Reason::CastleBlocked, between(king.from, self.rook_from()) & position.occupied());
        let attacks = [Reason::CastleInCheck, Reason::CastleThroughCheck, Reason::CastleIntoCheck]
            .into_iter()
            .zip([king.from, self.rook_to(), king.to])
            .map(move |(reason, square)| (reason, position.attackers(square, !self.color)));
        lost.into_iter()
            .chain([blockers].into_iter().chain(attacks).filter(|(_, culprits)| culprits.any()))
    }
}
