//! Typed reasons turned into phrases and board marks, still in no particular language.

mod check;
pub mod exercise;
mod files;
pub mod game;
pub mod import;
mod legal;
mod notation;
pub mod patterns;
mod refusal;

use schemars::JsonSchema;
use serde::Serialize;

pub use check::{check, check_given, stalemate};
pub use files::file_fault;
pub use legal::{ending, last_move, situation};
pub use notation::{fen_fault, fen_faults, san_error, unsearchable};
pub use refusal::refusal;

use crate::i18n::{Arg, Language, Phrase};
use crate::notation::{Letters, san};
use crate::phrase;
use crate::rules::{Color, Move, Position, Role, Square, Squares};

/// What the board draws beside the words.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
pub struct Marks {
    pub arrows: Vec<Move>,
    /// Where a piece may go.
    pub crosses: Squares,
    /// Where a king may not go.
    pub barred: Squares,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Explanation {
    pub sentences: Vec<Phrase>,
    pub marks: Marks,
}

impl Explanation {
    pub fn words(&self, language: Language) -> String {
        language.say_all(&self.sentences)
    }

    pub fn say(&mut self, sentence: Phrase) {
        self.sentences.push(sentence);
    }

    /// Draws an arrow from each of `attackers` to `target`.
    pub fn aim(&mut self, attackers: Squares, target: Square) {
        self.marks.arrows.extend(attackers.iter().map(|attacker| Move::new(attacker, target)));
    }

    #[must_use]
    pub fn and(mut self, more: impl Into<Self>) -> Self {
        let more = more.into();
        self.sentences.extend(more.sentences);
        self.marks.arrows.extend(more.marks.arrows);
        self.marks.crosses |= more.marks.crosses;
        self.marks.barred |= more.marks.barred;
        self
    }
}

impl From<Phrase> for Explanation {
    fn from(sentence: Phrase) -> Self {
        Self { sentences: vec![sentence], marks: Marks::default() }
    }
}

pub fn letters(language: Language) -> Letters {
    Letters(language.piece_letters())
}

/// A legal move, to be shown in the reader's piece letters.
pub fn written(position: &Position, mv: Move) -> Arg {
    Arg::San(san::write(position, mv))
}

/// The kind of piece on a square, as a noun.
pub fn piece_on(position: &Position, square: Square) -> Arg {
    position.role_at(square).map_or("piece", Role::name).into()
}

/// Gives a sentence its subject: `$who` is "the bishop on b4 and the rook on e8", `$count` is 2.
pub fn about(sentence: Phrase, position: &Position, squares: Squares) -> Phrase {
    let named =
        |square| phrase!("piece-on", piece = piece_on(position, square), square = square).into();
    sentence
        .with("who", Arg::List(squares.iter().map(named).collect()))
        .with("count", squares.len())
}

impl From<Role> for Arg {
    fn from(role: Role) -> Self {
        role.name().into()
    }
}

impl From<Color> for Arg {
    fn from(color: Color) -> Self {
        color.name().into()
    }
}

impl From<Square> for Arg {
    fn from(square: Square) -> Self {
        square.to_string().into()
    }
}

impl From<Squares> for Arg {
    fn from(squares: Squares) -> Self {
        Self::List(squares.iter().map(Self::from).collect())
    }
}
