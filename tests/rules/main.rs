//! The rules and notation, held to written cases and to the chess crate's generator.

mod cases;
mod endings;
mod fen;
mod generator;
mod perft;
mod san;
mod words;

use ratsu::notation::Letters;
use ratsu::rules::{History, Play, Position};

fn position(fen: &str) -> Position {
    ratsu::notation::fen::parse(fen).unwrap()
}

fn history(fen: &str, mode: Play, moves: &str) -> History {
    let mut history = History::new(position(fen), mode);
    for text in moves.split_whitespace() {
        let mv = ratsu::notation::san::parse(history.now(), text, Letters::ENGLISH).unwrap();
        history.play(mv).unwrap();
    }
    history
}
