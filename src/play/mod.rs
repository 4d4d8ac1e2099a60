//! Whole games: their endings, mini-games, the review afterwards, and the store of them.

mod game;
pub mod minigames;
mod outcome;
mod pgn;
mod review;

pub use game::{Denied, Game, Kind};
pub use outcome::{Cause, Outcome};
pub use pgn::Heading;
pub use review::{Moment, Slip, review};
