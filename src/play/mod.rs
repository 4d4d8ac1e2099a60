//! Whole games: their endings, mini-games, the players, the review afterwards, and the store of them.

mod game;
pub mod minigames;
mod outcome;
mod pgn;
mod receipts;
mod review;
pub mod shelf;
pub mod stored;
mod table;

pub use game::{Denied, Game, Kind};
pub use outcome::{Cause, Outcome};
pub use pgn::Heading;
pub use receipts::Numbered;
pub use review::{Moment, Slip, review};
pub use table::{Action, GameId, Opponent, Seat, Table};
