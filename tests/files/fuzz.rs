//! Good files, damaged at random: no reader may panic, pass an illegal move or lose the records after the damage.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use ratsu::notation::{Entry, epd, pgn, text};

use crate::{BACK_RANK, entry, records};

const ROUNDS: usize = 3000;
const SPLINTERS: [&str; 18] = [
    "{",
    "}",
    "(",
    ")",
    "[",
    "]",
    "\"",
    "\\",
    ";",
    ",",
    "\n",
    "\r",
    "é",
    "…",
    "--",
    "[%cal ",
    "#",
    "99999999999",
];

pub fn mutants(sample: &str, rounds: usize) -> impl Iterator<Item = Vec<u8>> {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    (0..rounds).map(move |_| {
        let mut bytes = sample.as_bytes().to_vec();
        for _ in 0..random.random_range(1..4) {
            let start = random.random_range(0..=bytes.len());
            let end = bytes.len().min(start + random.random_range(0..6));
            let patch = match random.random_range(0..4) {
                0 => vec![random.random()],
                1 => SPLINTERS[random.random_range(0..SPLINTERS.len())].into(),
                2 => bytes[random.random_range(0..=start)..start].to_vec(),
                _ => Vec::new(),
            };
            bytes.splice(start..end, patch);
        }
        bytes
    })
}

fn assert_legal(entry: &Entry) {
    let mut position = entry.position;
    for &mv in &entry.moves {
        position = position.play(position.judge(mv).unwrap());
    }
}

/// The sample stands whole before and after its damaged copy.
fn assert_survives(sample: &str) {
    let whole = entry(sample);
    for mutant in mutants(sample, ROUNDS) {
        let found =
            records([sample.as_bytes(), b"\n\n", &mutant, b"\n\n", sample.as_bytes()].concat());
        found.iter().flatten().for_each(assert_legal);
        let last = found.last().unwrap().clone().map(|entry| Entry { line: 1, ..entry });
        assert_eq!(last.as_ref(), Ok(&whole), "{}", text::decode(&mutant));
        records(mutant).iter().flatten().for_each(assert_legal);
    }
}

#[test]
fn damaged_pgn() {
    assert_survives(&format!(
        "[Event \"a\"]\n[FEN \"{BACK_RANK}\"]\n\n{{[%cal Ga1a7]}} 1. Ta7 (1. Ta8#) h6 $2 *"
    ));
}

#[test]
fn damaged_epd() {
    assert_survives(&format!("{BACK_RANK} bm Ra7; dm 3; pv Ra7 h6; id \"a b\"; rating 900;"));
}

#[test]
fn damaged_csv() {
    assert_survives(crate::tables::ROW);
}

#[test]
fn whatever_is_read_can_be_written_and_read_again() {
    let mut read = 0;
    for mutant in mutants(crate::pgn::ANNOTATED, ROUNDS) {
        for game in pgn::read(text::decode(&mutant).as_bytes()).flatten() {
            let written = pgn::write(&game);
            let again = pgn::read(written.as_bytes()).next().unwrap().unwrap();
            assert_eq!(again.main.moves(), game.main.moves(), "{written}");
            let entry = Entry::from(&game);
            assert_eq!(
                epd::parse(1, &epd::write(&entry)).unwrap().position.key(),
                entry.position.key()
            );
            read += 1;
        }
    }
    assert!(read > ROUNDS / 10);
}
