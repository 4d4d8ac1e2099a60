//! Puzzles into and out of users' files.

mod export;
mod mine;
pub mod parallel;
mod vet;

pub use export::Format;
pub use mine::Mining;
pub use vet::{MAX_PLIES, Remark, Skip, Vetted, puzzle, vet};
