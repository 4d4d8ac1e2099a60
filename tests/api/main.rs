//! The real program, over HTTP.

mod access;
mod accounts;
mod attempts;
mod board;
mod care;
mod classes;
mod crashes;
mod demo;
mod drills;
mod fixtures;
mod games;
mod guard;
mod import;
mod limits;
mod live;
mod openapi;
mod paper;
mod plans;
mod puzzles;
mod server;
mod start;
