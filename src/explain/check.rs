//! Words for check, mate and stalemate.

use super::{Explanation, about, piece_on};
use crate::phrase;
use crate::rules::{CheckAnswer, CheckReport, Flight, Position, Squares, between};

/// Who gives check, and either the ways out or why there is none.
pub fn check(position: &Position) -> Explanation {
    match position.check_report().filter(|report| report.checkers.any()) {
        None => Explanation::default(),
        Some(_) if position.can_move() => check_given(position).and(ways_out(position)),
        Some(report) => check_given(position)
            .and(no_flight(position, &report))
            .and(no_defence(position, &report)),
    }
}

/// Only who gives check, if anyone does.
pub fn check_given(position: &Position) -> Explanation {
    let mut explanation = Explanation::default();
    if let Some(king) = position.king(position.turn()).filter(|_| position.in_check()) {
        let id = if position.can_move() { "check-by" } else { "checkmate-by" };
        explanation.say(about(phrase!(id, side = position.turn()), position, position.checkers()));
        explanation.aim(position.checkers(), king);
    }
    explanation
}

pub fn stalemate(position: &Position) -> Explanation {
    let mut explanation = Explanation::from(phrase!("ending-stalemate", side = position.turn()));
    let Some(report) = position.check_report() else { return explanation };
    explanation = explanation.and(no_flight(position, &report));
    let others = position.side(position.turn()) - report.king;
    if others.any() {
        explanation.say(phrase!("stalemate-others-stuck", count = others.len()));
    }
    explanation
}

fn ways_out(position: &Position) -> Explanation {
    let moves = position.legal_moves();
    let mut explanation = Explanation::from(phrase!("check-not-mate"));
    for way in [CheckAnswer::Capture, CheckAnswer::MoveAway, CheckAnswer::Block] {
        if let Some(mv) = moves.iter().find(|&&mv| position.check_answer(mv) == way) {
            let sentence = phrase!(format!("way-out-{}", <&str>::from(way)), to = mv.to);
            explanation.say(about(sentence, position, mv.from.into()));
        }
    }
    explanation
}

/// For each square around the king, who guards or blocks it.
fn no_flight(position: &Position, report: &CheckReport) -> Explanation {
    let mut explanation = Explanation::default();
    let flights = |wanted: &dyn Fn(Flight) -> bool| -> Squares {
        report
            .flights
            .iter()
            .filter(|&&(_, flight)| wanted(flight))
            .map(|&(square, _)| square)
            .collect()
    };
    let guarded_by =
        |guard| flights(&|flight| matches!(flight, Flight::Guarded { by } if by.contains(guard)));
    let mut left = flights(&|flight| matches!(flight, Flight::Guarded { .. }));
    explanation.marks.barred = flights(&|flight| flight != Flight::Free);
    // The busiest guard first, so that it takes the fewest sentences.
    let guards = position.side(!position.turn());
    while let Some(guard) =
        guards.iter().max_by_key(|&guard| (guarded_by(guard) & left).len()).filter(|_| left.any())
    {
        let squares = guarded_by(guard) & left;
        explanation.say(about(
            phrase!("flight-guarded", squares = squares, many = squares.len()),
            position,
            guard.into(),
        ));
        left -= squares;
    }
    let blocked = flights(&|flight| flight == Flight::Blocked);
    if blocked.any() {
        explanation.say(phrase!("flight-blocked", squares = blocked, count = blocked.len()));
    }
    explanation
}

/// Why the checking piece can be neither captured nor blocked.
fn no_defence(position: &Position, report: &CheckReport) -> Explanation {
    let Some(checker) = report.checkers.first().filter(|_| report.checkers.len() == 1) else {
        return phrase!("mate-double-check").into();
    };
    let mut explanation = Explanation::default();
    for pinned in &report.pinned_defences {
        let defender = pinned.tried.from;
        let sentence = phrase!(
            "mate-defender-pinned",
            piece = piece_on(position, defender),
            square = defender
        );
        explanation.say(about(sentence, position, pinned.squares));
        explanation.aim(pinned.squares, report.king);
    }
    let sentence = if between(checker, report.king).any() {
        phrase!("mate-no-capture-or-block")
    } else {
        phrase!("mate-no-capture")
    };
    explanation.and(sentence.with("piece", piece_on(position, checker)))
}
