//! Pieces placed freely, and the checks that make a position of them.

use super::{Castle, Color, Piece, Position, Role, Square, Squares};

/// A board that nobody has checked yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// By [`Square::index`].
    pub board: [Option<Piece>; 64],
    pub turn: Color,
    pub castling: Vec<Castle>,
    pub en_passant: Option<Square>,
    pub halfmoves: u16,
    pub fullmoves: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupFault {
    ManyKings(Color, Squares),
    PawnsOnEndRank(Squares),
    /// The king or the rook is not at home.
    CastlingRight(Castle),
    /// No pawn can just have passed this square.
    EnPassant(Square),
}

impl Default for Setup {
    fn default() -> Self {
        Self::from(&Position::EMPTY)
    }
}

impl From<&Position> for Setup {
    fn from(position: &Position) -> Self {
        let mut board = [None; 64];
        for square in position.occupied().iter() {
            board[square.index()] = position.piece_at(square);
        }
        Self {
            board,
            turn: position.turn,
            castling: Castle::all().filter(|&castle| position.has_right(castle)).collect(),
            en_passant: position.en_passant,
            halfmoves: position.halfmoves,
            fullmoves: position.fullmoves,
        }
    }
}

impl Setup {
    /// The position, or all of its faults.
    pub fn check(&self) -> Result<Position, Vec<SetupFault>> {
        let mut position = Position {
            turn: self.turn,
            castling: self.castling.iter().map(|castle| castle.rook_from()).collect(),
            halfmoves: self.halfmoves,
            fullmoves: self.fullmoves.max(1),
            ..Position::EMPTY
        };
        for (square, piece) in Squares::ALL.iter().zip(self.board) {
            if let Some(piece) = piece {
                position.put(square, piece);
            }
        }
        let faults = self.faults(&position);
        position.offer_en_passant(self.en_passant);
        if faults.is_empty() { Ok(position) } else { Err(faults) }
    }

    fn faults(&self, position: &Position) -> Vec<SetupFault> {
        let kings = Color::BOTH.into_iter().filter_map(|color| {
            let kings = position.pieces(color, Role::King);
            (kings.len() > 1).then_some(SetupFault::ManyKings(color, kings))
        });
        let stranded = position.all(Role::Pawn) & Squares::END_RANKS;
        let rights = self.castling.iter().filter(|&&castle| !is_at_home(position, castle));
        let passed = self.en_passant.filter(|&square| !was_just_passed(position, square));
        kings
            .chain(stranded.any().then_some(SetupFault::PawnsOnEndRank(stranded)))
            .chain(rights.map(|&castle| SetupFault::CastlingRight(castle)))
            .chain(passed.map(SetupFault::EnPassant))
            .collect()
    }
}

fn is_at_home(position: &Position, castle: Castle) -> bool {
    position.pieces(castle.color, Role::King).contains(castle.king_move().from)
        && position.pieces(castle.color, Role::Rook).contains(castle.rook_from())
}

fn was_just_passed(position: &Position, square: Square) -> bool {
    let mover = !position.turn;
    let on_file = |rank| Square::at(square.file(), mover.rank(rank));
    square == on_file(2)
        && (position.occupied() & (Squares::from(on_file(1)) | square)).is_empty()
        && position.pieces(mover, Role::Pawn).contains(on_file(3))
}
