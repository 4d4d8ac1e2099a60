//! Puzzles into and out of users' files.

pub mod parallel;
