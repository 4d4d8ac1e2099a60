use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::json;
use tempfile::TempDir;

use crate::MATE_IN_2;
use crate::command::{Run, ratsu};
use crate::tables::ROW;

fn puzzles(data: &TempDir, arguments: &[&str], input: &str) -> Run {
    ratsu(&[&["puzzles"], arguments, &["--data", data.path().to_str().unwrap()]].concat(), input)
}

/// Tactics that differ in where two pawns and a knight stand.
fn many_rows() -> impl Iterator<Item = String> {
    let rank =
        |piece: char, file: usize| format!("{}{piece}{}", "1".repeat(file), "1".repeat(7 - file));
    (0..8 * 8 * 8 * 8 * 8).map(move |n| {
        let ranks = [('p', n), ('p', n / 8), ('P', n / 64), ('P', n / 512), ('P', n / 4096)]
            .map(|(piece, file)| rank(piece, file % 8));
        format!("{n},7k/{}/8/7K b - - 0 1,h8g8 h1g1,900,,,,endgame\n", ranks.join("/"))
    })
}

#[test]
fn each_record_is_reported_and_a_second_import_adds_nothing() {
    let data = TempDir::new().unwrap();
    let file = format!("{ROW}\n{}\n", ROW.replace("a1a8", "a1b8"));
    let first = puzzles(&data, &["import", "-", "--json"], &file);
    assert_eq!(
        (first.status, first.each("status"), first.each("line")),
        (1, json!(["imported", "skipped"]), json!([1, 2]))
    );
    assert!(first.json()[1]["message"].as_str().unwrap().starts_with("White cannot play “a1b8”"));
    let mut expected = first.json()[0].clone();
    assert_eq!(
        [&expected["fen"], &expected["mate_in"], &expected["rating"]],
        [&json!("6k1/5ppp/8/8/8/8/8/R3K3 w - - 1 2"), &json!(1), &json!(1103)]
    );
    expected["status"] = "duplicate".into();
    let second = puzzles(&data, &["import", "-", "--json"], &ROW.replace("1103", "2000"));
    assert_eq!((second.status, second.json()), (0, vec![expected]));
}

#[test]
fn the_built_in_library_exports_as_its_own_duplicates() {
    let data = TempDir::new().unwrap();
    for format in ["csv", "epd", "pgn"] {
        let file = puzzles(
            &data,
            &["export", "--format", format, "--theme", "matein2", "--count", "40"],
            "",
        )
        .out;
        let run = puzzles(&data, &["import", "-"], &file);
        assert_eq!(run.out, "No new puzzles. 40 were already in the library.\n");
    }
}

#[test]
fn an_export_takes_its_format_from_the_name_and_overwrites_nothing() {
    let data = TempDir::new().unwrap();
    puzzles(&data, &["import", "-"], MATE_IN_2);
    let path = data.path().join("mine.EPD");
    let call = ["export", path.to_str().unwrap(), "--imported"];
    assert_eq!([puzzles(&data, &call, "").status, puzzles(&data, &call, "").status], [0, 2]);
    assert!(
        std::fs::read_to_string(path)
            .unwrap()
            .starts_with("2r3k1/5ppp/8/8/8/8/4R3/4R1K1 w - - bm Re8+; dm 2;")
    );
}

#[test]
fn mining_lists_and_keeps_the_mates() {
    let data = TempDir::new().unwrap();
    let run = puzzles(&data, &["mine", "-"], "1. f3 e6 2. g4 a6 *");
    assert!(run.out.ends_with("b KQkq - 0 2  2... Qh4#\n1 new puzzle.\n"), "{}", run.out);
}

#[test]
fn a_wrong_call_changes_nothing() {
    let data = TempDir::new().unwrap();
    for call in [
        &["-", "missing.pgn"][..],
        &["-", "--theme", "frok"],
        &["-", "--min-rating", "9", "--max-rating", "8"],
    ] {
        assert_eq!(puzzles(&data, &[&["import"], call].concat(), MATE_IN_2).status, 2);
    }
    assert_eq!(data.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_killed_import_keeps_what_it_reported_and_the_next_adds_the_rest() {
    let (data, file) = (TempDir::new().unwrap(), many_rows().take(20_000).collect::<String>());
    let mut command = Command::new(env!("CARGO_BIN_EXE_ratsu"));
    command.args(["puzzles", "import", "-", "--json", "--data"]).arg(data.path());
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut stdin, copy) = (child.stdin.take().unwrap(), file.clone());
    // Handing the pipe back keeps it open, so the import cannot end by itself.
    let feeder = std::thread::spawn(move || (stdin.write_all(copy.as_bytes()), stdin));
    assert!(
        BufReader::new(child.stdout.take().unwrap())
            .lines()
            .take(5000)
            .all(|line| line.unwrap().contains("imported"))
    );
    child.kill().unwrap();
    child.wait().unwrap();
    drop(feeder.join());
    let statuses = puzzles(&data, &["import", "-", "--json"], &file).each("status");
    let kept =
        statuses.as_array().unwrap().iter().take_while(|status| *status == "duplicate").count();
    assert!((5000..20_000).contains(&kept), "{kept}");
    assert_eq!(puzzles(&data, &["export", "--imported"], "").out.lines().count(), 1 + 20_000);
}
