//! The one gate to the chess crate's `Board`, which is unsafe on positions that no game can reach.

use chess::{Board, BoardBuilder, CastleRights};

use super::{Castle, Color, Piece, Position, Role, Square};

/// Why a teaching board is not a position of a real game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsearchable {
    #[error("{} has no king", .0.name())]
    NoKing(Color),
    #[error("{} has more than 16 pieces", .0.name())]
    TooManyPieces(Color),
    #[error("{} is in check but is not to move", .0.name())]
    WaitingSideInCheck(Color),
    #[error("no double step from a valid position explains the en passant square {0}")]
    EnPassant(Square),
}

impl Position {
    /// Whether a full game can be played, and a mate proved, from here.
    pub fn check_searchable(&self) -> Result<(), Unsearchable> {
        for color in Color::BOTH {
            if self.king(color).is_none() {
                return Err(Unsearchable::NoKing(color));
            }
            if self.side(color).len() > 16 {
                return Err(Unsearchable::TooManyPieces(color));
            }
        }
        if self.king_attackers(!self.turn).any() {
            return Err(Unsearchable::WaitingSideInCheck(!self.turn));
        }
        match self.en_passant {
            Some(square) if self.was_in_check_before_double_step(square) => {
                Err(Unsearchable::EnPassant(square))
            }
            _ => Ok(()),
        }
    }

    pub fn to_board(&self) -> Result<Board, Unsearchable> {
        self.check_searchable()?;
        let mut builder = BoardBuilder::new();
        for square in self.occupied().iter() {
            builder[square.into()] =
                self.piece_at(square).map(|piece| (piece.role.into(), piece.color.into()));
        }
        for color in Color::BOTH {
            let [short, long] =
                Castle::both(color).map(|castle| usize::from(self.has_right(castle)));
            builder.castle_rights(color.into(), CastleRights::from_index(short + 2 * long));
        }
        builder.side_to_move(self.turn.into());
        builder.en_passant(self.en_passant.map(|square| chess::Square::from(square).get_file()));
        // The crate's own test adds only adjacent kings, which is a check to the waiting side.
        Board::try_from(&builder).map_err(|_| Unsearchable::WaitingSideInCheck(!self.turn))
    }

    fn was_in_check_before_double_step(&self, passed: Square) -> bool {
        let mover = !self.turn;
        let (home, landed) =
            (Square::at(passed.file(), mover.rank(1)), Square::at(passed.file(), mover.rank(3)));
        let mut before = self.without(landed.into());
        before.put(home, Piece::new(mover, Role::Pawn));
        before.in_check()
    }
}
