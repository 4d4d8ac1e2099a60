//! A diagram in words, for a screen reader.

use crate::diagram::Diagram;
use crate::i18n::{Arg, Language};
use crate::phrase;
use crate::rules::Squares;

pub fn described(diagram: &Diagram, language: Language) -> String {
    let standing = |square| {
        let piece = diagram.position.piece_at(square)?;
        let name = format!(
            "js-piece-{}{}",
            &piece.color.name()[..1],
            piece.role.letter().to_ascii_lowercase()
        );
        Some(phrase!("diagram-piece", piece = language.text(&name), square = square).into())
    };
    let pieces: Vec<Arg> = Squares::ALL.iter().filter_map(standing).collect();
    let mut sentences = vec![phrase!("diagram-board")];
    if !pieces.is_empty() {
        sentences.push(phrase!("diagram-pieces", pieces = Arg::List(pieces)));
    }
    let marks = [
        ("diagram-crosses", diagram.crosses),
        ("diagram-barred", diagram.barred),
        ("diagram-stars", diagram.stars),
        ("diagram-highlights", diagram.highlights),
    ];
    sentences.extend(
        marks
            .into_iter()
            .filter(|(_, squares)| squares.any())
            .map(|(id, squares)| phrase!(id, squares = squares)),
    );
    sentences.extend(
        diagram
            .arrows
            .iter()
            .map(|arrow| phrase!("diagram-arrow", from = arrow.from, to = arrow.to)),
    );
    language.say_all(&sentences)
}
