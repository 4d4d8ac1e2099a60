use ratsu::notation::{Cause, Entry, fen, table};

use crate::{BACK_RANK, cause, entry, records, uci};

pub const ROW: &str = "aB3,7k/5ppp/8/8/8/8/8/R3K3 b - - 0 1,h8g8 a1a8,1103,74,88,598,mate mateIn1,https://example.org/a/b/c/d#3,";

fn header() -> String {
    table::LICHESS_HEADER.join(",")
}

#[test]
fn a_lichess_row_starts_with_the_opponents_move() {
    let found = entry(ROW);
    assert_eq!(fen::write(&found.position), "6k1/5ppp/8/8/8/8/8/R3K3 w - - 1 2");
    assert_eq!(found.lead_in.unwrap().1.to_string(), "h8g8");
    assert_eq!(
        (uci(&found.moves), found.mate_in, found.rating),
        ("a1a8".into(), Some(1), Some(1103))
    );
    assert_eq!(found.themes, ["mate", "mateIn1"]);
}

#[test]
fn a_spreadsheets_copy_reads_the_same() {
    let file = format!("{}\n{ROW}\n", header());
    let quoted = format!("\"{}\"", file.trim().replace(',', "\",\"").replace('\n', "\"\r\n\""));
    let copies = [
        file.replace(',', ";"),
        file.replace(',', "\t"),
        file.replace(',', ", "),
        file.replace("PuzzleId,FEN", "puzzle id,Fen"),
        file.replace("1103", "\"1,103\""),
        file.replace("1103", "1103.0"),
        file.replace("1103", "1.103E+03"),
        format!("```csv\n{file}```"),
        format!("sep=,\nMy puzzles,,\n,,\n{file},,,\n{}", header()),
        format!("0,{ROW}"),
        quoted,
        file,
    ];
    for copy in copies {
        assert_eq!(Entry { line: 1, ..entry(&copy) }, entry(ROW), "{copy}");
    }
}

#[test]
fn a_teachers_own_table_starts_with_the_solvers_move() {
    let found = entry(format!("Solution;Name;Mate in;FEN\n1. Ra8#;First;3;{BACK_RANK}"));
    assert_eq!((found.lead_in, uci(&found.moves)), (None, "a1a8".into()));
    assert_eq!((found.name.unwrap().as_str(), found.mate_in), ("First", Some(3)));
}

#[test]
fn a_cut_row_is_not_taken_for_the_other_sides_puzzle() {
    assert_eq!(cause(ROW.replace(" a1a8", "")), Cause::UnpairedMoves);
    assert_eq!(cause(ROW.replace("1103", "hard")), Cause::Rating("hard".into()));
}

#[test]
fn an_unclosed_quote_spoils_one_row() {
    let found = records(format!("{ROW}\n\"{ROW}\n{ROW}"));
    assert_eq!(found.iter().map(Result::is_ok).collect::<Vec<_>>(), [true, false, true]);
}
