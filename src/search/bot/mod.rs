//! The computer player: one search for full games and mini-games, on any teaching board.

mod evaluate;
mod level;
mod lookahead;
mod order;
mod sight;
mod table;
mod terms;

pub use level::{Level, NoSuchLevel};
pub use terms::{Stuck, Terms, Win};

use crate::rules::{History, Move};
use level::Style;
use lookahead::Lookahead;

/// The move that the computer plays, or none if it has none. The same game and seed always get
/// the same move.
///
/// ```
/// use ratsu::rules::{History, Play};
/// use ratsu::search::bot::{self, Level, Terms};
///
/// let start = ratsu::notation::fen::parse("6k1/5ppp/8/8/8/8/8/R3K3 w").unwrap();
/// let mate = bot::choose(&History::new(start, Play::Game), &Terms::CHESS, Level::TOP, 7);
/// assert_eq!(mate.unwrap().to_string(), "a1a8");
/// ```
pub fn choose(game: &History, terms: &Terms, level: Level, seed: u64) -> Option<Move> {
    let style = level.style(game.now(), terms);
    let seed = table::mix(seed, game.steps().len() as u64);
    Lookahead::new(game, terms, style, seed).best_move()
}

/// The best move that the top level finds, with no whim in it: what a hint shows.
pub fn advise(game: &History, terms: &Terms) -> Option<Move> {
    Lookahead::new(game, terms, Style::ADVISER, 0).best_move()
}
