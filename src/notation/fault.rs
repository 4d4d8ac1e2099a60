//! What can be wrong with a record of a file.

use super::fen::{self, FenFault};
use super::san::SanError;
use crate::rules::Position;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Counted from 1.
    pub line: usize,
    pub cause: Cause,
}

/// Each text is a short excerpt of the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The system's words for why the rest of the file could not be read.
    Unreadable(String),
    /// It unpacks to far more than any chess file would.
    Overpacked,
    UnknownFormat,
    LineTooLong,
    NoPosition(String),
    Fen(Vec<FenFault>),
    /// A game with other rules, by its name.
    Variant(String),
    BadTag(String),
    UnclosedComment,
    UnclosedVariation,
    /// A bracket that closes nothing, or a variation that follows no move.
    StrayBracket(char),
    TooDeep,
    GameTooLong,
    Move {
        text: String,
        position: Box<Position>,
        error: SanError,
    },
    /// German and Estonian letters both make the game legal, with different moves.
    AmbiguousLetters,
    MateLength(String),
    Rating(String),
    /// A Lichess row starts with the opponent's move and ends with the solver's.
    UnpairedMoves,
}

impl Cause {
    pub fn at(self, line: usize) -> Fault {
        Fault { line, cause: self }
    }

    pub(super) fn bad_move(text: &str, position: &Position, error: SanError) -> Self {
        Self::Move { text: excerpt(text), position: Box::new(*position), error }
    }
}

/// Enough of a user's text to find it by, and safe to print on a terminal.
pub fn excerpt(text: &str) -> String {
    let mut signs = text.trim().chars().map(|sign| if sign.is_control() { ' ' } else { sign });
    let mut start: String = signs.by_ref().take(40).collect();
    start.extend(signs.next().map(|_| '…'));
    start
}

/// A file's FEN. Castling rights given as files are how Chess960 writes them.
pub(super) fn read_fen(text: &str) -> Result<Position, Cause> {
    let names_files = |fault: &FenFault| {
        matches!(fault, FenFault::Castling(rights)
            if rights.chars().all(|file| matches!(file, 'a'..='h' | 'A'..='H')))
    };
    fen::parse(text).map_err(|faults| match faults.iter().any(names_files) {
        true => Cause::Variant("Chess960".to_owned()),
        false => Cause::Fen(faults),
    })
}
