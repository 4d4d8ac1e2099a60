//! Which moves may give check, known without playing them.

use chess::{Piece, Square};

use super::node::Node;
use super::squares::{self as sq, END_RANKS, Set, bit, when};

/// The squares from which one side's pieces would check the other's king.
pub struct Checks {
    king: Square,
    direct: [Set; 6],
    /// Pieces that uncover a check when they leave their line.
    pub discoverers: Set,
}

impl Checks {
    #[inline(always)]
    pub fn by(side: bool, node: &Node) -> Self {
        let king = node.king(!side);
        let diagonal = sq::diagonal(king, node.occupied());
        let straight = sq::straight(king, node.occupied());
        // Promotion, en passant and castling are rare: they count as checks until they are played.
        let pawn = sq::pawn_attacks(!side, bit(king)) | END_RANKS | node.en_passant();
        let castling =
            when(node.castling_rooks(side) != 0, sq::beside(sq::beside(bit(node.king(side)))));
        Self {
            king,
            direct: [pawn, sq::knight(king), diagonal, straight, diagonal | straight, castling],
            discoverers: node.shields(!side) & node.side(side),
        }
    }

    /// Where `piece` checks by itself.
    #[inline(always)]
    pub fn direct(&self, piece: Piece) -> Set {
        self.direct[piece as usize]
    }

    /// Holds every target on which the piece from `from` gives check, and seldom another.
    #[inline(always)]
    pub fn targets(&self, piece: Piece, from: Square) -> Set {
        self.direct(piece) | when(self.discoverers & bit(from) != 0, !sq::line(self.king, from))
    }
}
