//! The puzzle library.

pub mod transfer;
