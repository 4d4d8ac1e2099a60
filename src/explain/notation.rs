//! Words for a position or a move that cannot be read or used.

use super::about;
use crate::i18n::Phrase;
use crate::notation::fen::{self, FenFault};
use crate::notation::san::SanError;
use crate::phrase;
use crate::rules::{Position, SetupFault, Unsearchable};

pub fn fen_faults(faults: &[FenFault]) -> Vec<Phrase> {
    faults.iter().map(fen_fault).collect()
}

pub fn fen_fault(fault: &FenFault) -> Phrase {
    match fault.clone() {
        FenFault::Empty => phrase!("fen-empty"),
        FenFault::TooLong => phrase!("fen-too-long", most = fen::MAX_LENGTH),
        FenFault::RankCount(count) => phrase!("fen-rank-count", count = count),
        FenFault::RankWidth { rank, squares } => {
            phrase!("fen-rank-width", rank = rank, count = squares)
        }
        FenFault::UnknownPiece(letter) => phrase!("fen-unknown-piece", text = letter.to_string()),
        FenFault::Turn(text) => phrase!("fen-turn", text = text),
        FenFault::Castling(text) => phrase!("fen-castling", text = text),
        FenFault::EnPassant(text) => phrase!("fen-en-passant", text = text),
        FenFault::Counter(text) => phrase!("fen-counter", text = text),
        FenFault::ExtraField(text) => phrase!("fen-extra-field", text = text),
        FenFault::Setup(SetupFault::ManyKings(side, kings)) => {
            phrase!("setup-many-kings", side = side, squares = kings)
        }
        FenFault::Setup(SetupFault::PawnsOnEndRank(pawns)) => {
            phrase!("setup-pawns-on-end-rank", squares = pawns)
        }
        FenFault::Setup(SetupFault::CastlingRight(castle)) => phrase!(
            "setup-castling-right",
            side = castle.color,
            wing = <&str>::from(castle.wing),
            king = castle.king_move().from,
            rook = castle.rook_from(),
        ),
        FenFault::Setup(SetupFault::EnPassant(square)) => {
            phrase!("setup-en-passant", square = square)
        }
    }
}

pub fn san_error(position: &Position, text: &str, error: &SanError) -> Vec<Phrase> {
    let text: String = text.chars().take(20).collect();
    vec![match *error {
        SanError::Unreadable => phrase!("san-unreadable", text = text),
        SanError::NoSuchPiece(role) => {
            phrase!("san-no-such-piece", text = text, piece = role, side = position.turn())
        }
        SanError::Ambiguous(pieces) => {
            about(phrase!("san-ambiguous", text = text), position, pieces)
        }
        SanError::Illegal(refusal) => return super::refusal(position, &refusal).sentences,
    }]
}

pub fn unsearchable(cause: Unsearchable) -> Phrase {
    match cause {
        Unsearchable::NoKing(side) => phrase!("unsearchable-no-king", side = side),
        Unsearchable::TooManyPieces(side) => phrase!("unsearchable-too-many-pieces", side = side),
        Unsearchable::WaitingSideInCheck(side) => {
            phrase!("unsearchable-waiting-side-in-check", side = side)
        }
        Unsearchable::EnPassant(square) => phrase!("setup-en-passant", square = square),
    }
}
