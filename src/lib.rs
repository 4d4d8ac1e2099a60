//! Ratsu teaches the rules of chess. `docs/architecture.md` is the map of this crate.

pub mod accounts;
pub mod app;
pub mod classroom;
pub mod cli;
pub mod clock;
pub mod diagram;
pub mod drills;
pub mod exercise;
pub mod explain;
pub mod i18n;
pub mod lessons;
pub mod notation;
pub mod play;
pub mod progress;
pub mod puzzles;
pub mod rules;
pub mod search;
pub mod store;
pub mod web;
