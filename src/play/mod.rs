//! Games and mini-games.
