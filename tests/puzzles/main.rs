//! Puzzles: their ids, themes and ratings, and the library.

mod generate;
mod ids;
mod library;
mod patterns;

use ratsu::notation::{Letters, fen, san};
use ratsu::puzzles::{Kind, Puzzle};

/// A mate, from its position and its line in SAN.
fn mate(position: &str, moves: &str) -> Puzzle {
    let start = fen::parse(position).unwrap();
    let mut now = start;
    let mut line = Vec::new();
    for text in moves.split(' ') {
        let mv = san::parse(&now, text, Letters::ENGLISH).expect(text);
        now = now.play(mv);
        line.push(mv);
    }
    assert!(now.is_checkmate(), "{moves} is no mate in {position}");
    let kind = Kind::Mate(line.len().div_ceil(2) as u8);
    Puzzle::new(start, None, line, kind)
}
