//! A move in sixteen bits.

use chess::Piece::{self, Bishop, King, Knight, Pawn, Queen, Rook};
use chess::Square;

use super::squares::first;

/// A move that names its piece, so that it can be tried in another position without generating
/// moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Step(u16);

const PROMOTES: u16 = 1 << 15;

impl Step {
    /// From a1 to a1, which no position allows.
    pub const NONE: Self = Self(0);

    #[inline(always)]
    pub fn new(piece: Piece, from: Square, to: Square) -> Self {
        Self(u16::from(from.to_int()) | u16::from(to.to_int()) << 6 | (piece as u16) << 12)
    }

    #[inline(always)]
    pub fn promoting(piece: Piece, from: Square, to: Square) -> Self {
        Self(Self::new(piece, from, to).0 | PROMOTES)
    }

    #[inline(always)]
    pub fn from(self) -> Square {
        first(1 << (self.0 & 63))
    }

    #[inline(always)]
    pub fn to(self) -> Square {
        first(1 << (self.0 >> 6 & 63))
    }

    #[inline(always)]
    pub fn promotes(self) -> bool {
        self.0 & PROMOTES != 0
    }

    /// The piece that leaves `from`.
    #[inline(always)]
    pub fn piece(self) -> Piece {
        if self.promotes() { Pawn } else { self.placed() }
    }

    /// The piece that arrives on `to`.
    #[inline(always)]
    pub fn placed(self) -> Piece {
        [Pawn, Knight, Bishop, Rook, Queen, King, King, King][usize::from(self.0 >> 12 & 7)]
    }

    /// How many values `arrival` has.
    pub const ARRIVALS: usize = 512;

    /// The piece placed and its square, as an index.
    #[inline(always)]
    pub fn arrival(self) -> usize {
        usize::from(self.0 >> 6) % Self::ARRIVALS
    }
}
