//! The puzzle library.

pub mod difficulty;
mod id;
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
