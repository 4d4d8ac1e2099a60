//! Looking ahead: the mate prover and the computer player. Nothing here does I/O or reads a clock.

pub mod bot;
mod budget;
pub mod endgame;
pub mod exchange;
pub mod mate;

pub use budget::{Budget, OutOfBudget};
