//! Users' chess files: read, written, solved and imported.

mod command;
mod encodings;
mod epd;
mod fuzz;
mod import;
mod pgn;
mod shelf;
mod solve;
mod study;
mod tables;
mod vetting;

use ratsu::notation::{Cause, Entry, Fault, positions};
use ratsu::rules::Move;

const BACK_RANK: &str = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";
const MATE_IN_2: &str = "2r3k1/5ppp/8/8/8/8/4R3/4R1K1 w - - 0 1";

fn records(file: impl AsRef<[u8]>) -> Vec<Result<Entry, Fault>> {
    positions::read(file.as_ref()).collect()
}

fn entry(file: impl AsRef<[u8]>) -> Entry {
    let mut records = records(file);
    assert_eq!(records.len(), 1, "{records:?}");
    records.remove(0).unwrap()
}

fn cause(file: impl AsRef<[u8]>) -> Cause {
    records(file).remove(0).unwrap_err().cause
}

fn uci(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}
