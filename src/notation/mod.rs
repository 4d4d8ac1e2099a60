//! Positions and moves as text. Nothing here does I/O of its own.

pub mod fen;
mod letters;
pub mod san;

pub use letters::Letters;
