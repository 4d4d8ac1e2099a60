use std::collections::BTreeMap;

use ratsu::drills::Drill;
use ratsu::exercise::{Answer, Exercise};

use crate::sample;

/// The share of each label, in per cent of the exercises that have one.
fn shares(drill: Drill, label: impl Fn(&Exercise) -> Option<String>) -> BTreeMap<String, usize> {
    let labels: Vec<_> = sample(drill).filter_map(|exercise| label(&exercise)).collect();
    let share =
        |wanted| labels.iter().filter(|&label| label == wanted).count() * 100 / labels.len();
    labels.iter().map(|label| (label.clone(), share(label))).collect()
}

fn right_choice(exercise: &Exercise) -> Option<String> {
    match exercise.prove().unwrap().remove(0) {
        Answer::Choice(choice) => Some(choice),
        _ => None,
    }
}

/// What a learner who always says yes is told.
fn reason_against_yes(exercise: &Exercise) -> Option<String> {
    let judged = exercise.start().unwrap().judge(&Answer::Choice("yes".into()));
    judged.ok()?.reason().map(str::to_owned)
}

#[track_caller]
fn assert_spread(shares: &BTreeMap<String, usize>, labels: &[&str], least: usize) {
    assert_eq!(shares.keys().collect::<Vec<_>>(), labels);
    assert!(shares.values().all(|&share| share >= least), "{shares:?}");
}

#[test]
fn yes_is_right_half_of_the_time() {
    use Drill::*;
    for drill in [KingSteps, PawnMoves, Castling, EnPassant, Pins] {
        let shares = shares(drill, right_choice);
        assert!((42..=58).contains(&shares["yes"]), "{drill:?}: {shares:?}");
    }
}

#[test]
fn castling_fails_for_each_reason_alike() {
    let reasons = [
        "castle-blocked",
        "castle-in-check",
        "castle-into-check",
        "castle-right-lost",
        "castle-through-check",
    ];
    assert_spread(&shares(Drill::Castling, reason_against_yes), &reasons, 13);
}

#[test]
fn a_pawn_is_refused_for_each_reason() {
    let reasons = ["pawn-backward", "pawn-blocked", "pawn-double-step", "pawn-no-capture"];
    assert_spread(&shares(Drill::PawnMoves, reason_against_yes), &reasons, 10);
}

#[test]
fn en_passant_is_sometimes_barred_by_a_pin() {
    let reasons = ["en-passant-not-now", "pinned", "wrong-choice"];
    assert_spread(&shares(Drill::EnPassant, reason_against_yes), &reasons, 8);
}

#[test]
fn check_mate_stalemate_and_neither_come_alike() {
    let answers = ["check", "checkmate", "no-check", "stalemate"];
    assert_spread(&shares(Drill::MateOrStalemate, right_choice), &answers, 18);
}

#[test]
fn each_way_out_of_check_is_in_turn_the_only_one() {
    let only_way = |exercise: &Exercise| {
        let position = *exercise.start().unwrap().position();
        let mut ways: Vec<&str> =
            position.legal_moves().into_iter().map(|mv| position.check_answer(mv).into()).collect();
        ways.dedup();
        Some(ways.join(" "))
    };
    assert_spread(&shares(Drill::OutOfCheck, only_way), &["block", "capture", "move-away"], 25);
}

#[test]
fn the_learner_plays_both_colours() {
    for drill in Drill::all() {
        let side = |exercise: &Exercise| Some(exercise.start().unwrap().learner().name().into());
        let least = if drill == Drill::SquareNames { 18 } else { 42 };
        assert_spread(&shares(drill, side), &["black", "white"], least);
    }
}

#[test]
fn a_long_lead_in_does_not_give_the_answer_away() {
    for drill in [Drill::Castling, Drill::EnPassant] {
        let after_a_long_one =
            |exercise: &Exercise| right_choice(exercise).filter(|_| exercise.lead_in.len() > 1);
        let shares = shares(drill, after_a_long_one);
        assert!((30..=75).contains(&shares["yes"]), "{drill:?}: {shares:?}");
    }
}
