//! The answers that a question offers.

use std::collections::BTreeSet;

use super::{Ask, Question};
use crate::exercise::{Choice, Run};
use crate::notation::san;
use crate::rules::{Move, Position, Square};

impl Question {
    pub(super) fn offered(&self, run: &Run) -> Vec<Choice> {
        let sorted = |choices: Vec<Choice>| BTreeSet::from_iter(choices).into_iter().collect();
        let words: &[&str] = match (self.ask, self.of, self.mv) {
            (Ask::SquareName, Some(at), _) => {
                // The corners of a rectangle, so that the choices do not point at the right one.
                let (files, ranks) = ([at.file(), at.file() ^ 1], [at.rank(), at.rank() ^ 7]);
                return sorted(
                    files
                        .into_iter()
                        .flat_map(|file| ranks.map(|rank| Choice::Square(Square::at(file, rank))))
                        .collect(),
                );
            }
            (Ask::Notation, _, Some(mv)) => {
                return sorted(spellings(run.position(), run.history().judge(mv).unwrap_or(mv)));
            }
            (Ask::Value, ..) => return [1, 3, 5, 9].map(Choice::Number).into(),
            (Ask::SquareColour, ..) => &["light", "dark"],
            (Ask::Piece, ..) => &["king", "queen", "rook", "bishop", "knight", "pawn"],
            (Ask::Turn, ..) => &["white", "black"],
            (Ask::CastleShort | Ask::CastleLong, ..) => &[
                "yes",
                "castle-right-lost",
                "castle-blocked",
                "castle-in-check",
                "castle-through-check",
                "castle-into-check",
            ],
            (Ask::Status, ..) => &["no-check", "check", "checkmate", "stalemate"],
            (Ask::Draw, ..) => &[
                "play-on",
                "stalemate",
                "insufficient-material",
                "threefold-repetition",
                "fifty-moves",
            ],
            (Ask::Result, ..) => &["white-wins", "black-wins", "draw", "play-on"],
            (Ask::Ahead, ..) => &["white", "equal", "black"],
            (Ask::Trade, ..) => &["good-trade", "even-trade", "bad-trade"],
            _ => &["yes", "no"],
        };
        words
            .iter()
            .filter(|&word| !self.hide.iter().any(|hidden| hidden == word))
            .copied()
            .map(Choice::Word)
            .collect()
    }
}

/// The right spelling among the usual slips: no `x` or one too many, another letter, the first square.
fn spellings(position: &Position, mv: Move) -> Vec<Choice> {
    let right = san::write(position, mv);
    let (to, body) = (mv.to.to_string(), right.trim_end_matches(['+', '#']));
    let slips = if position.castle_of(mv).is_some() {
        ["O-O".to_owned(), "O-O-O".to_owned(), format!("K{to}")]
    } else {
        let letter = if body.starts_with('N') { 'K' } else { 'N' };
        let capture = match body.split_once('x') {
            Some((file, rest)) if file.starts_with(char::is_lowercase) => rest.to_owned(),
            Some((piece, rest)) => format!("{piece}{rest}"),
            None => body.replace(&to, &format!("x{to}")),
        };
        [
            capture,
            format!("{letter}{}", &body[1 - usize::from(body.starts_with(&to))..]),
            body.replace(&to, &mv.from.to_string()),
        ]
    };
    let mark = &right[body.len()..];
    slips.into_iter().map(|slip| slip + mark).chain([right.clone()]).map(Choice::Written).collect()
}
