//! The prover against the definition of a forced mate, on the chess crate's own board and
//! generator.

use chess::{Board, BoardStatus, MoveGen};

use super::positions::random_positions;
use crate::notation::fen;
use crate::rules::{Move, Position};
use crate::search::Budget;
use crate::search::mate::{Defence, Prover};

pub fn wins(board: &Board, moves: u8) -> bool {
    moves > 0
        && MoveGen::new_legal(board).any(|attack| loses(&board.make_move_new(attack), moves - 1))
}

pub fn loses(board: &Board, moves: u8) -> bool {
    if moves == 0 {
        return board.checkers().0 != 0 && board.status() == BoardStatus::Checkmate;
    }
    let mut replies = MoveGen::new_legal(board);
    if replies.len() == 0 {
        return board.checkers().0 != 0;
    }
    replies.all(|reply| wins(&board.make_move_new(reply), moves))
}

fn shortest(position: &Position, within: u8) -> Option<u8> {
    (1..=within).find(|&moves| wins(&position.to_board().unwrap(), moves))
}

fn keys(position: &Position, moves: u8) -> Vec<Move> {
    let mut keys = position.legal_moves();
    keys.retain(|&key| loses(&position.play(key).to_board().unwrap(), moves - 1));
    keys.sort_by_key(Move::to_string);
    keys
}

fn assert_ends_in_mate(position: &Position, line: &[Move]) {
    let end = line.iter().fold(position.to_board().unwrap(), |board, &step| {
        assert!(board.legal(step.into()), "{}", fen::write(position));
        board.make_move_new(step.into())
    });
    assert_eq!(
        (end.status(), line.len() % 2),
        (BoardStatus::Checkmate, 1),
        "{}",
        fen::write(position)
    );
}

/// Returns how many of the positions have a mate in exactly `within`.
fn compare_solutions(
    mut prover: Prover,
    positions: impl Iterator<Item = Position>,
    within: u8,
) -> usize {
    let budget = &mut Budget::unlimited();
    let mut longest = 0;
    for position in positions {
        let (text, expected) = (fen::write(&position), shortest(&position, within));
        assert_eq!(prover.shortest(&position, within, budget), Ok(expected), "{text}");
        let solution = prover.solve(&position, within, budget).unwrap();
        let some = prover.any(&position, within, budget).unwrap();
        assert_eq!(
            (solution.is_some(), some.is_some()),
            (expected.is_some(), expected.is_some()),
            "{text}"
        );
        let (Some(solution), Some(some)) = (solution, some) else { continue };

        assert_eq!(Some(solution.mate_in), expected, "{text}");
        assert_eq!(solution.keys, keys(&position, solution.mate_in), "{text}");
        assert_eq!(solution.line.len(), usize::from(2 * solution.mate_in - 1), "{text}");
        assert_ends_in_mate(&position, &solution.line);

        assert!(
            some.mate_in <= within && some.line.len() < usize::from(2 * some.mate_in),
            "{text}"
        );
        assert!(
            loses(&position.play(some.keys[0]).to_board().unwrap(), some.mate_in - 1),
            "{text}"
        );
        assert_ends_in_mate(&position, &some.line);
        longest += usize::from(solution.mate_in == within);
    }
    longest
}

#[test]
fn mates_in_two_agree() {
    assert!(compare_solutions(Prover::new(), random_positions(1, 20).take(2500), 2) > 100);
}

#[test]
fn mates_in_three_agree() {
    assert!(compare_solutions(Prover::new(), random_positions(2, 10).take(300), 3) > 10);
}

#[test]
fn mates_in_four_agree() {
    assert!(
        compare_solutions(
            Prover::new(),
            random_positions(6, 3).filter(|start| start.legal_moves().len() < 25).take(40),
            4
        ) > 0
    );
}

#[test]
fn a_table_of_four_entries_is_still_exact() {
    assert!(
        compare_solutions(Prover::with_table_bytes(0), random_positions(3, 8).take(150), 3) > 3
    );
}

#[test]
fn keys_include_the_quicker_mates() {
    for position in random_positions(4, 12).take(300) {
        let found = Prover::new().keys(&position, 2, &mut Budget::unlimited());
        assert_eq!(found, Ok(keys(&position, 2)), "{}", fen::write(&position));
    }
}

#[test]
fn every_defence_is_what_it_claims() {
    let mut prover = Prover::new();
    let mut seen = [0; 3];
    for start in random_positions(5, 7).filter(|start| shortest(start, 2).is_some()).take(25) {
        for position in start.legal_moves().into_iter().map(|attack| start.play(attack)) {
            let (text, board) = (fen::write(&position), position.to_board().unwrap());
            let defence = prover.defence(&position, 2, &mut Budget::unlimited()).unwrap();
            assert_eq!(defence.keeps_mate(), loses(&board, 2), "{text}");
            match defence {
                Defence::Mated => seen[0] += 1,
                Defence::Stalemate => assert_eq!(board.status(), BoardStatus::Stalemate, "{text}"),
                Defence::Refutes(reply) => {
                    assert_eq!(shortest(&position.play(reply), 2), None, "{text}");
                    seen[1] += 1;
                }
                Defence::Longest { reply, mate_in } => {
                    assert_eq!(shortest(&position.play(reply), 2), Some(mate_in), "{text}");
                    assert!(!loses(&board, mate_in - 1), "{text}");
                    seen[2] += 1;
                }
            }
        }
    }
    assert!(seen.iter().all(|&count| count > 0), "{seen:?}");
}
