//! Positions whose answers turn on one rule, and the promises of the interface.

use super::positions::position;
use crate::rules::{Move, Unsearchable};
use crate::search::Budget;
use crate::search::mate::{Defence, Error, Prover, with_prover};

const ROOK_ENDING: &str = "8/8/8/8/8/3K4/R7/6k1 w - -";

fn names(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

fn solved(text: &str, within: u8) -> Option<(u8, String)> {
    let solution = Prover::new().solve(&position(text), within, &mut Budget::unlimited());
    solution.unwrap().map(|solution| (solution.mate_in, names(&solution.keys)))
}

fn defence(text: &str, moves_left: u8) -> Defence {
    Prover::new().defence(&position(text), moves_left, &mut Budget::unlimited()).unwrap()
}

#[test]
fn castling_mates_only_with_the_right() {
    assert_eq!(solved("8/8/8/8/8/8/7R/k3K2R w K -", 1), Some((1, "e1g1".into())));
    assert_eq!(solved("8/8/8/8/8/8/7R/k3K2R w - -", 1), None);
}

#[test]
fn en_passant_mates_only_straight_after_the_double_step() {
    assert_eq!(solved("8/8/2R5/k2pP2R/7R/8/8/1R5K w - d6", 1), Some((1, "e5d6".into())));
    assert_eq!(solved("8/8/2R5/k2pP2R/7R/8/8/1R5K w - -", 1), None);
}

#[test]
fn a_rook_promotion_avoids_stalemate() {
    assert_eq!(solved("8/k1P5/2K5/8/8/8/8/8 w - -", 2), Some((2, "c7c8r".into())));
    assert_eq!(defence("2Q5/k7/2K5/8/8/8/8/8 b - -", 1), Defence::Stalemate);
}

#[test]
fn no_moves_is_no_mate() {
    assert_eq!(solved("6k1/5ppp/8/8/8/8/8/R5K1 w - -", 0), None);
    assert_eq!(solved("R5k1/5ppp/8/8/8/8/8/6K1 b - -", 3), None);
    assert_eq!(defence("R5k1/5ppp/8/8/8/8/8/6K1 b - -", 0), Defence::Mated);
}

#[test]
fn the_refutation_shown_takes_the_loose_piece_or_walks_away() {
    let refutation = |text| match defence(text, 1) {
        Defence::Refutes(reply) => reply.to_string(),
        other => panic!("{other:?}"),
    };
    assert_eq!(refutation("6k1/5pp1/2n4p/Q7/8/8/8/6K1 b - -"), "c6a5");
    assert_eq!(refutation("R5k1/5pp1/3b3p/8/8/8/8/6K1 b - -"), "g8h7");
}

#[test]
fn the_same_budget_suffices_whatever_came_before() {
    let (rook, mut prover) = (position(ROOK_ENDING), Prover::new());
    let mut budget = Budget::unlimited();
    let solution = prover.solve(&rook, 6, &mut budget);
    assert!(matches!(solution, Ok(Some(_))));
    prover.any(&position("8/8/8/4k3/8/8/8/KQ6 w - -"), 4, &mut Budget::unlimited()).unwrap();
    assert_eq!(
        prover.solve(&rook, 6, &mut Budget::nodes(budget.spent() - 1)),
        Err(Error::OutOfBudget)
    );
    assert_eq!(prover.solve(&rook, 6, &mut Budget::nodes(budget.spent())), solution);
}

#[test]
fn the_deepest_question_fits_the_stack() {
    let kings = position("8/8/8/4k3/8/8/8/K7 w - -");
    let answer = Prover::new().any(&kings, u8::MAX, &mut Budget::nodes(200_000));
    assert!(matches!(answer, Ok(None) | Err(Error::OutOfBudget)));
}

#[test]
fn a_board_without_a_king_is_refused_by_name() {
    let lone_rook = position("8/8/8/8/3R4/8/8/K7 w - -");
    let answer = with_prover(|_| {
        with_prover(|nested| nested.shortest(&lone_rook, 2, &mut Budget::unlimited()))
    });
    assert!(matches!(answer, Err(Error::Unsearchable(Unsearchable::NoKing(_)))));
}
