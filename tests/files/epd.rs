use ratsu::notation::fen::{self, FenFault};
use ratsu::notation::{Cause, epd};

use crate::{BACK_RANK, cause, entry, records, uci};

const BOARD: &str = "6k1/5ppp/8/8/8/8/8/R3K3 w - -";

#[test]
fn a_mates_length_is_read_however_it_is_stated() {
    for rest in [
        "dm 2;",
        "bm #2; id \"a\";",
        "; dm 2",
        "0 1 bm Ra8+ dm 2",
        "#2",
        "0 1 Mate in two",
        ",dm 2,,",
    ] {
        assert_eq!(entry(format!("{BOARD} {rest}")).mate_in, Some(2), "{rest}");
    }
    for rest in ["", "dm 0;", "dm -15;", "bm #-3;", "id \"dm 3\";"] {
        assert_eq!(entry(format!("{BOARD} {rest}")).mate_in, None, "{rest}");
    }
    assert_eq!(cause(format!("{BOARD} dm two;")), Cause::MateLength("two".into()));
}

#[test]
fn best_moves_and_the_name_are_read() {
    let found = entry(format!("{BOARD} ; bm Ra8 + Ra7; id \"one; two\""));
    assert_eq!((uci(&found.moves), uci(&found.other_keys)), ("a1a8".into(), "a1a7".into()));
    assert_eq!(found.name.unwrap(), "one; two");
    assert_eq!(uci(&entry(format!("{BOARD} 0 1 Ra7 dm 9")).moves), "a1a7");
    assert!(matches!(cause(format!("{BOARD} bm Rb8;")), Cause::Move { text, .. } if text == "Rb8"));
}

#[test]
fn a_list_may_be_numbered_quoted_or_saved_from_a_spreadsheet() {
    for line in
        ["1. FEN", "\"FEN\"", "FEN,,", "Monday\tFEN", "\"FEN id \"\"a\"\";\",", "# first\n\nFEN\0"]
    {
        assert_eq!(
            fen::write(&entry(line.replace("FEN", BACK_RANK)).position),
            BACK_RANK,
            "{line}"
        );
    }
}

#[test]
fn a_bad_line_has_its_number_and_the_rest_go_on() {
    let found = records(format!("Homework\n{BOARD}\n6k1/5ppp/8/8/8/8/8/R3K3 x - -\n{BOARD}"));
    assert_eq!(found[0], Err(Cause::NoPosition("Homework".into()).at(1)));
    assert_eq!(found[2], Err(Cause::Fen(vec![FenFault::Turn("x".into())]).at(3)));
    assert!(found[1].is_ok() && found[3].is_ok());
}

#[test]
fn what_is_written_is_read_back() {
    let line = format!(
        "{BOARD} bm Ra7 Ra6; dm 3; pv Ra7 h6 Rb7; id \"dm\"; rating 900; themes \"fork pin\";"
    );
    assert_eq!(epd::write(&entry(&line)), line);
}
