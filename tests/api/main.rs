//! The real program, over HTTP.

mod accounts;
mod attempts;
mod board;
mod guard;
mod server;
mod start;
