//! Whole games, with no server: the computer, the endings, mini-games and the review.

mod bot;
mod endings;
mod minigames;
mod random_games;
mod review;
mod shelf;

use ratsu::notation::{Letters, fen, san};
use ratsu::play::{Game, Kind};
use ratsu::rules::{Color, Position};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq";

fn position(text: &str) -> Position {
    fen::parse(text).unwrap()
}

fn play(game: &mut Game, moves: &str) {
    for text in moves.split_whitespace() {
        game.play(san::parse(game.now(), text, Letters::ENGLISH).unwrap()).unwrap();
    }
}

fn chess(fen: &str, moves: &str) -> Game {
    let mut game = Game::new(Kind::Chess, position(fen));
    play(&mut game, moves);
    game
}

/// Why the game ended, and who won.
fn end(game: &Game) -> Option<(&'static str, Option<Color>)> {
    game.outcome().map(|outcome| (outcome.cause.code(), outcome.winner))
}
