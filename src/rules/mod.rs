//! The Laws of Chess, on any teaching board: positions, the referee and the endings.

mod attacks;
mod castling;
mod check;
mod ending;
mod generate;
mod history;
mod moves;
mod piece;
mod position;
mod referee;
mod remarks;
mod searchable;
mod setup;
mod square;

pub use attacks::{Pin, between, reach};
pub use castling::{Castle, LostRight, Wing};
pub use check::{CheckAnswer, CheckReport, Flight};
pub use ending::Ending;
pub use history::{History, Play};
pub use moves::Move;
pub use piece::{Color, Piece, Role};
pub use position::{Position, PositionKey};
pub use referee::{Reason, Refusal};
pub use remarks::Remark;
pub use searchable::Unsearchable;
pub use setup::{Setup, SetupFault};
pub use square::{NotASquare, Square, Squares};
