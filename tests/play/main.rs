//! Whole games, with no server: the computer, the endings, mini-games and the review.

mod bot;

use ratsu::notation::fen;
use ratsu::rules::Position;

fn position(text: &str) -> Position {
    fen::parse(text).unwrap()
}
