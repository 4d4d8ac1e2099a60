//! Puzzles into and out of users' files.

mod export;
mod filter;
mod importer;
mod mine;
pub mod parallel;
mod shelf;
mod vet;

pub use export::{ExportError, Format};
pub use filter::{Filter, theme_named};
pub use importer::{Counts, Importer, Outcome, Report};
pub use mine::Mining;
pub use shelf::Shelf;
pub use vet::{MAX_PLIES, Remark, Skip, Vetted, puzzle, vet};
