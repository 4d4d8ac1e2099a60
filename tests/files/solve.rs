use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::json;

use crate::command::ratsu;
use crate::{BACK_RANK, MATE_IN_2};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -";

#[test]
fn a_fen_is_answered_in_san() {
    let run = ratsu(&["solve", MATE_IN_2], "");
    assert_eq!((run.status, run.out.as_str()), (0, "White mates in 2: 1. Re8+ Rxe8 2. Rxe8#\n"));
    let run = ratsu(&["solve", "6k1/5ppp/8/8/8/8/8/RR2K3 w"], "");
    assert_eq!(run.out, "White mates in 1: 1. Ra8#\n2 keys: Ra8# and Rb8#\n");
}

#[test]
fn json_has_the_shortest_mate_its_keys_and_line() {
    let expected = json!({
        "fen": MATE_IN_2, "status": "mate", "mate_in": 2, "keys": ["e2e8"], "line": ["e2e8", "c8e8", "e1e8"],
        "input_line": 1, "within": 4,
    });
    assert_eq!(ratsu(&["solve", MATE_IN_2, "--mate", "4", "--json"], "").json(), [expected]);
    assert_eq!(
        ratsu(&["solve", MATE_IN_2, "--mate", "2", "--any", "--json"], "").each("keys"),
        json!([["e2e8"]])
    );
}

#[test]
fn the_call_overrides_the_records_length() {
    let file = format!("{MATE_IN_2} dm 1;\n{MATE_IN_2} bm #2;");
    assert_eq!(ratsu(&["solve", "-", "--json"], &file).each("status"), json!(["none", "mate"]));
    assert_eq!(
        ratsu(&["solve", "-", "--json", "--mate", "2"], &file).each("status"),
        json!(["mate", "mate"])
    );
}

#[test]
fn bad_lines_are_named_and_the_rest_follow_in_order() {
    let file = format!("{START} dm 40;\n8/8/8/8/8 w\n8/8/8/8/8/8/8/R3K3 w\n{BACK_RANK}");
    let run = ratsu(&["solve", "-", "--json", "--threads", "3", "--seconds", "0.05"], &file);
    assert_eq!(run.each("status"), json!(["unknown", "invalid", "invalid", "mate"]));
    assert_eq!((run.status, run.each("input_line")), (1, json!([1, 2, 3, 4])));
    assert!(run.json()[2]["message"].as_str().unwrap().starts_with("Black has no king"));
}

#[test]
fn a_game_is_solved_where_it_stops() {
    let run = ratsu(&["solve", "-", "--json"], "1. f3 e5 2. g4 *");
    assert_eq!(run.each("keys"), json!([["d8h4"]]));
}

#[test]
fn a_wrong_call_exits_with_2_and_an_empty_file_with_1() {
    for call in [
        &["missing.epd"][..],
        &["."],
        &[BACK_RANK, "--mate", "0"],
        &[BACK_RANK, "--seconds", "nan"],
    ] {
        let run = ratsu(&[&["solve"], call].concat(), "");
        assert!(run.status == 2 && !run.err.is_empty(), "{call:?}");
    }
    assert_eq!(ratsu(&["solve", "-"], "").status, 1);
}

#[test]
fn a_pipe_is_answered_line_by_line() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ratsu"));
    command.args(["solve", "-", "--json"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for fen in [BACK_RANK, MATE_IN_2] {
        writeln!(child.stdin.as_ref().unwrap(), "{fen}").unwrap();
        assert!(answers.next().unwrap().unwrap().contains(fen));
    }
    assert!(child.wait().unwrap().success());
}
