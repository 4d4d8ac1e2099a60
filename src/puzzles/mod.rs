//! The puzzle library.

pub mod difficulty;
pub mod generate;
mod id;
pub mod library;
mod line;
mod named_mates;
mod puzzle;
mod tactics;
mod theme;
pub mod transfer;

pub use id::{NotAPuzzleId, PuzzleId};
pub use named_mates::named_mate;
pub use puzzle::{Kind, Puzzle};
pub use tactics::themes_of;
pub use theme::{Theme, Themes};
