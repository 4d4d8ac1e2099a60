//! A game with its variations and notes.

use super::Note;
use crate::rules::{Move, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// Where it starts in its file; 0 if it came from none.
    pub line: usize,
    /// In order. `FEN` and `SetUp` are not among them: `start` stands for both.
    pub tags: Vec<(String, String)>,
    pub start: Position,
    pub main: Variation,
}

/// Moves in turn: the main line, or an alternative to one of its moves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Variation {
    /// What is said before the first move.
    pub intro: Note,
    pub plies: Vec<Ply>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ply {
    /// A legal move, or `None` for a null move.
    pub mv: Option<Move>,
    /// Numeric annotation glyphs: 1 is `!`, 2 is `?`.
    pub nags: Vec<u8>,
    pub note: Note,
    /// What could have been played instead.
    pub variations: Vec<Variation>,
}

impl Game {
    /// A game of legal moves, with no tags yet.
    pub fn new(start: Position, moves: impl IntoIterator<Item = Move>) -> Self {
        let plies = moves.into_iter().map(|mv| Ply { mv: Some(mv), ..Ply::default() }).collect();
        Self { line: 0, tags: Vec::new(), start, main: Variation { intro: Note::default(), plies } }
    }

    #[must_use]
    pub fn with_tag(mut self, name: &str, value: impl Into<String>) -> Self {
        self.tags.push((name.to_owned(), value.into()));
        self
    }

    /// A tag's value, unless it is a placeholder such as `?` or `????.??.??`.
    pub fn tag(&self, name: &str) -> Option<&str> {
        let (_, value) = self.tags.iter().find(|(other, _)| other.eq_ignore_ascii_case(name))?;
        value.contains(|sign| !"?.-* ".contains(sign)).then_some(value.trim())
    }
}

impl Variation {
    /// The moves up to the first null move.
    pub fn moves(&self) -> Vec<Move> {
        self.plies.iter().map_while(|ply| ply.mv).collect()
    }

    /// Each ply with the position that it is played in.
    pub fn steps(&self, start: Position) -> impl Iterator<Item = (Position, &Ply)> {
        self.plies.iter().scan(start, |position, ply| {
            Some((std::mem::replace(position, ply.after(position)), ply))
        })
    }

    pub fn end(&self, start: Position) -> Position {
        self.plies.iter().fold(start, |position, ply| ply.after(&position))
    }
}

impl Ply {
    pub fn after(&self, position: &Position) -> Position {
        self.mv.map_or_else(|| position.pass(), |mv| position.play(mv))
    }
}
