//! FEN, read strictly, with every fault listed. Trailing fields may be left out.

use std::fmt::Write;

use crate::rules::{Castle, Color, Piece, Position, Setup, SetupFault, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FenFault {
    Empty,
    TooLong,
    RankCount(usize),
    /// A rank, numbered as on the board, that does not have eight squares.
    RankWidth {
        rank: u8,
        squares: usize,
    },
    UnknownPiece(char),
    Turn(String),
    Castling(String),
    EnPassant(String),
    Counter(String),
    ExtraField(String),
    Setup(SetupFault),
}

/// In bytes; the longest real FEN has about 90.
pub const MAX_LENGTH: usize = 256;

/// ```
/// let rook = ratsu::notation::fen::parse("8/8/8/8/3R4/8/8/8").unwrap();
/// assert_eq!(rook.legal_moves().len(), 14);
/// ```
pub fn parse(text: &str) -> Result<Position, Vec<FenFault>> {
    let text = text.trim();
    if text.len() > MAX_LENGTH {
        return Err(vec![FenFault::TooLong]);
    }
    let mut fields = text.split_whitespace();
    let mut setup = Setup::default();
    let mut faults = read_board(fields.next().ok_or_else(|| vec![FenFault::Empty])?, &mut setup);
    // With a misread board or side, what the pieces contradict would only mislead.
    let mut understood = faults.is_empty();
    for (index, field) in fields.enumerate().take(6) {
        if let Err(fault) = read_field(index, field, &mut setup) {
            understood &= index != 0;
            faults.push(fault(field.to_owned()));
        }
    }
    match setup.check() {
        Ok(position) if faults.is_empty() => return Ok(position),
        Err(contradictions) if understood => {
            faults.extend(contradictions.into_iter().map(FenFault::Setup))
        }
        _ => {}
    }
    Err(faults)
}

fn read_board(text: &str, setup: &mut Setup) -> Vec<FenFault> {
    let mut faults = Vec::new();
    let ranks = text.split('/').count();
    if ranks != 8 {
        return vec![FenFault::RankCount(ranks)];
    }
    for (row, rank) in text.split('/').zip((0..8).rev()) {
        let mut squares = 0;
        for letter in row.chars() {
            if let Some(empty) = letter.to_digit(10).filter(|&count| count > 0) {
                squares += empty as usize;
                continue;
            }
            let piece = Piece::from_letter(letter);
            if piece.is_none() && !faults.contains(&FenFault::UnknownPiece(letter)) {
                faults.push(FenFault::UnknownPiece(letter));
            }
            if squares < 8 {
                setup.board[Square::at(squares as u8, rank).index()] = piece;
            }
            squares += 1;
        }
        if squares != 8 {
            faults.push(FenFault::RankWidth { rank: rank + 1, squares });
        }
    }
    faults
}

type FaultOf = fn(String) -> FenFault;

fn read_field(index: usize, field: &str, setup: &mut Setup) -> Result<(), FaultOf> {
    let counter = || field.parse().map_err(|_| FenFault::Counter as FaultOf);
    match (index, field) {
        (0, "w" | "W") => setup.turn = Color::White,
        (0, "b" | "B") => setup.turn = Color::Black,
        (0, _) => return Err(FenFault::Turn),
        // Word processors turn a lone hyphen into a dash.
        (1..=4, "-" | "–" | "—") => {}
        (1, _) => setup.castling = read_rights(field).ok_or(FenFault::Castling as FaultOf)?,
        (2, _) => {
            setup.en_passant = Some(field.parse().map_err(|_| FenFault::EnPassant as FaultOf)?)
        }
        (3, _) => setup.halfmoves = counter()?,
        (4, _) => setup.fullmoves = counter()?,
        _ => return Err(FenFault::ExtraField),
    }
    Ok(())
}

fn rights() -> impl Iterator<Item = (Castle, char)> {
    Castle::all().zip("KQkq".chars())
}

fn read_rights(field: &str) -> Option<Vec<Castle>> {
    let named: Vec<_> =
        rights().filter(|&(_, letter)| field.contains(letter)).map(|(castle, _)| castle).collect();
    (named.len() == field.len()).then_some(named)
}

/// All six fields. The en passant square is written when a pawn stands ready to capture on it.
pub fn write(position: &Position) -> String {
    let mut text = String::with_capacity(90);
    for rank in (0..8).rev() {
        let mut empty = b'0';
        for file in 0..8 {
            let piece = position.piece_at(Square::at(file, rank));
            empty += u8::from(piece.is_none());
            if empty > b'0' && (piece.is_some() || file == 7) {
                text.push(std::mem::replace(&mut empty, b'0').into());
            }
            text.extend(piece.map(Piece::letter));
        }
        text.push(if rank > 0 { '/' } else { ' ' });
    }
    text.push_str(if position.turn() == Color::White { "w " } else { "b " });
    text.extend(
        rights().filter(|&(castle, _)| position.has_right(castle)).map(|(_, letter)| letter),
    );
    if text.ends_with(' ') {
        text.push('-');
    }
    let passed = position.en_passant().map_or_else(|| "-".to_owned(), |square| square.to_string());
    // Writing to a string cannot fail.
    let _ = write!(text, " {passed} {} {}", position.halfmoves(), position.fullmoves());
    text
}

/// In JSON and TOML a position is its FEN.
impl serde::Serialize for Position {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&write(self))
    }
}

/// For text that Ratsu wrote itself. People's text goes through [`parse`], whose faults can be worded.
impl<'de> serde::Deserialize<'de> for Position {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        parse(&text)
            .map_err(|faults| serde::de::Error::custom(format!("bad FEN {text}: {faults:?}")))
    }
}
