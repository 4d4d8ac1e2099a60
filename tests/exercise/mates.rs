use ratsu::exercise::Verdict;
use ratsu::notation::fen;

use crate::{answer, exercise, outcomes};

#[test]
fn the_judge_agrees_with_every_written_case() {
    for row in include_str!("../cases/mates.tsv").lines().skip(1) {
        let [about, fen, mate_in, mv, verdict, reason] = row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("bad row: {row}")
        };
        let mate = exercise(fen, "mate", &format!("mate-in = {mate_in}"));
        assert_eq!(
            outcomes(&mate, mv),
            if reason.is_empty() { verdict } else { reason },
            "{about}: {mv}"
        );
    }
}

#[test]
fn a_wrong_move_is_refuted_on_the_board_and_taken_back() {
    let mate = exercise("r6k/6pp/8/8/7Q/3B4/8/4R1K1 w - - 0 1", "mate", "");
    let mut run = mate.start().unwrap();
    let judgement = run.answer(answer(&run, "Re8+")).unwrap();
    assert_eq!(
        (judgement.verdict(), format!("{:?}", judgement.refutation())),
        (Verdict::Wrong, "[a8e8]".to_owned())
    );
    assert_eq!(fen::write(run.position()), "r6k/6pp/8/8/7Q/3B4/8/4R1K1 w - - 0 1");
}

#[test]
fn a_mate_in_one_needs_no_king_of_your_own() {
    assert_eq!(
        outcomes(&exercise("7k/R7/8/8/8/8/8/1R6 w", "mate", ""), "Ra8 Rb8"),
        "king-escapes solved"
    );
}
