//! Ratsu teaches the rules of chess. `docs/architecture.md` is the map of this crate.
