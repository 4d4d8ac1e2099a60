//! Puzzles into and out of files.
