//! Positions, moves and games as text. Nothing here opens a file: readers are handed their bytes.

mod entry;
pub mod epd;
mod fault;
pub mod fen;
mod letters;
mod lines;
mod packed;
pub mod pgn;
pub mod positions;
pub mod san;
pub mod table;
pub mod text;

pub use entry::{Entry, Kind};
pub use fault::{Cause, Fault, excerpt};
pub use letters::Letters;
pub use lines::MAX_LINE_BYTES;
pub use packed::MOST_GROWTH;
