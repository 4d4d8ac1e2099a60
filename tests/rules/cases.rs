use ratsu::notation::fen;
use ratsu::rules::{LostRight, Play, Remark};

use crate::{history, position};

#[test]
fn the_referee_agrees_with_every_written_case() {
    for row in include_str!("../cases/judge.tsv").lines().skip(1) {
        let [about, start, moves, mv, expect, squares] = row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("bad row: {row}");
        };
        if expect == "refuse-position" {
            assert!(fen::parse(start).is_err(), "{about}");
            continue;
        }
        let mut history = history(start, Play::Free, moves);
        let (found, culprits) = match history.play(mv.parse().unwrap()) {
            Ok(_) => {
                let ending = history.outcome().or(history.claims().first().copied());
                (ending.map_or("legal", |ending| ending.code()), Vec::new())
            }
            Err(refusal) => (
                refusal.reason.code(),
                refusal.squares.iter().map(|square| square.to_string()).collect(),
            ),
        };
        assert_eq!((found, culprits.join(" ").as_str()), (expect, squares), "{about}");
    }
}

#[test]
fn a_lost_castling_right_says_how_it_was_lost() {
    for (start, moves, how) in [
        ("4k3/8/8/8/8/8/8/4K2R w K", "Kf1 Ke7 Ke1 Ke8", LostRight::KingMoved),
        ("4k3/8/8/8/8/8/8/4K2R w K", "Rh2 Ke7", LostRight::RookMoved),
        ("4k3/8/2b5/8/8/8/8/4K2R b K", "Bxh1", LostRight::RookTaken),
        ("4k3/8/8/8/8/8/8/4K2R w -", "", LostRight::Earlier),
    ] {
        let refusal = history(start, Play::Free, moves).judge("e1g1".parse().unwrap()).unwrap_err();
        assert_eq!(refusal.lost, Some(how), "{start} {moves}");
    }
}

#[test]
fn long_castling_past_an_attacked_b_file_square_is_remarked_on() {
    let remarks = position("1r2k3/8/8/8/8/8/8/R3K3 w Q").remarks("e1c1".parse().unwrap());
    let (b1, b8) = ("b1".parse().unwrap(), "b8".parse::<ratsu::rules::Square>().unwrap());
    assert_eq!(remarks[1], Remark::CastledPastAttack { square: b1, attackers: b8.into() });
}

#[test]
fn a_mate_names_the_defender_that_a_pin_holds_back() {
    let report = position("6rk/6pp/6N1/8/8/8/8/K6R b").check_report().unwrap();
    let [defence] = report.pinned_defences[..] else { panic!("{report:?}") };
    assert_eq!(defence.tried.to_string(), "h7g6");
    assert_eq!(format!("{:?}", defence.squares), "{h1}");
}
