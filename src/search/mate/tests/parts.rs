//! The prover's own board, generator and shortcuts, held to the chess crate's.

use std::collections::{HashMap, HashSet};

use chess::{BitBoard, Board, ChessMove, Color, MoveGen};

use super::brute_force::wins;
use super::positions::{position, random_positions};
use crate::search::mate::checks::Checks;
use crate::search::mate::last_move::mate_in_one;
use crate::search::mate::moves::Moves;
use crate::search::mate::node::Node;
use crate::search::mate::squares::{self as sq, ALL, ATTACKER, DEFENDER, bit};
use crate::search::mate::standing::Doubts;
use crate::search::mate::step::Step;
use crate::search::mate::table::{Key, Known, Table};
use crate::search::mate::width::{Passes, Width};

fn boards(seed: u64, count: usize) -> impl Iterator<Item = Board> {
    random_positions(seed, 24).take(count).map(|position| position.to_board().unwrap())
}

/// Each board with all the boards one move later.
fn families(seed: u64, count: usize) -> impl Iterator<Item = Board> {
    boards(seed, count).flat_map(|board| {
        MoveGen::new_legal(&board).map(move |step| board.make_move_new(step)).chain([board])
    })
}

/// With White attacking nothing is mirrored. Gives the side to move and its moves.
fn upright(board: &Board) -> (Node, bool, Vec<Step>) {
    let node = Node::new(board, Color::White);
    match board.side_to_move() {
        Color::White => (node, ATTACKER, Moves::of::<ATTACKER>(&node).steps().collect()),
        Color::Black => (node, DEFENDER, Moves::of::<DEFENDER>(&node).steps().collect()),
    }
}

fn chess_move(step: Step) -> ChessMove {
    ChessMove::new(step.from(), step.to(), step.promotes().then(|| step.placed()))
}

#[test]
fn moves_their_results_and_their_checks_are_the_crates() {
    for board in families(10, 500) {
        let (node, side, steps) = upright(&board);
        let expected: HashSet<_> = MoveGen::new_legal(&board).collect();
        assert_eq!(steps.len(), expected.len(), "{board}");
        assert_eq!(
            steps.iter().copied().map(chess_move).collect::<HashSet<_>>(),
            expected,
            "{board}"
        );
        let checks = Checks::by(side, &node);
        for step in steps {
            let next = board.make_move_new(chess_move(step));
            assert_eq!(node.after(side, step), Node::new(&next, Color::White), "{board}");
            let foreseen = checks.targets(step.piece(), step.from()) & bit(step.to()) != 0;
            assert!(foreseen || next.checkers().0 == 0, "{board}");
        }
    }
}

#[test]
fn a_borrowed_move_is_played_only_where_it_is_legal() {
    let lent: HashSet<Step> = boards(11, 300)
        .flat_map(|board| {
            upright(&board).2.into_iter().filter(move |_| board.side_to_move() == Color::White)
        })
        .collect();
    let mut played = 0;
    for board in boards(12, 300).filter(|board| board.side_to_move() == Color::White) {
        let (node, side, legal) = upright(&board);
        for &step in lent.iter().chain(&[Step::NONE]) {
            if node.after_borrowed(side, step).is_some() {
                assert!(legal.contains(&step), "{board}");
                played += 1;
            }
        }
    }
    assert!(played > 1000);
}

#[test]
fn the_net_lets_no_mate_in_one_through() {
    let mut mates = 0;
    for board in families(13, 4000) {
        let found = mate_in_one(&Node::new(&board, board.side_to_move())).is_some();
        assert_eq!(found, wins(&board, 1), "{board}");
        mates += usize::from(found);
    }
    assert!(mates > 2000);
}

#[test]
fn keys_differ_with_pieces_rights_and_turn() {
    let mut seen = HashMap::new();
    for node in families(14, 1000).map(|board| upright(&board).0) {
        let mut without_rights = node;
        without_rights.rights = 0;
        for state in [(node, ATTACKER), (node, DEFENDER), (without_rights, ATTACKER)] {
            assert_eq!(*seen.entry(Key::of(&state.0, state.1)).or_insert(state), state);
        }
    }
}

#[test]
fn the_table_keeps_nearly_all_as_it_grows_and_stays_in_bounds() {
    let keys: Vec<Key> =
        boards(15, 3000).map(|board| Key::of(&upright(&board).0, ATTACKER)).collect();
    let mut known = Known::default();
    known.note_safe(3, Width::Full, Step::NONE);
    let kept = |bytes| {
        let mut table = Table::new(bytes);
        table.clear();
        keys.iter().for_each(|&key| table.put(key, known));
        keys.iter().filter(|&&key| table.get(key) == known).count()
    };
    assert!(kept(1 << 20) > 2700);
    assert_eq!(kept(1 << 10), 64);
}

#[test]
fn sliding_attacks_are_the_crates() {
    for occupied in boards(16, 500).flat_map(|board| [*board.combined(), !board.combined()]) {
        for square in chess::ALL_SQUARES {
            assert_eq!(
                BitBoard(sq::diagonal(square, occupied.0)),
                chess::get_bishop_moves(square, occupied)
            );
            assert_eq!(
                BitBoard(sq::straight(square, occupied.0)),
                chess::get_rook_moves(square, occupied)
            );
        }
    }
}

#[test]
fn a_standing_defence_refutes_every_move_that_it_leaves_in_no_doubt() {
    let (mut dropped, mut kept) = (0, 0);
    let castling_and_en_passant =
        ["4R3/p7/8/8/6p1/5kp1/P7/4K2R w K -", "8/3p4/2R5/k3P2R/7R/8/8/1R5K w - -"];
    let rare = castling_and_en_passant.map(|text| position(text).to_board().unwrap());
    for board in boards(17, 12_000).chain(rare) {
        let Some(passed) = board.null_move() else { continue };
        let [node, passed] = [board, passed].map(|start| Node::new(&start, board.side_to_move()));
        let (checks, attacks) = (Checks::by(ATTACKER, &node), Moves::of::<ATTACKER>(&node));
        for defence in Moves::of::<DEFENDER>(&passed).steps() {
            let Some(doubts) = Doubts::left_by(defence, &node) else { continue };
            for reach in attacks.pieces() {
                let doubtful = checks.targets(reach.piece, reach.from) | doubts.targets(reach);
                kept += reach.steps(doubtful).count();
                for attack in reach.steps(ALL ^ doubtful) {
                    let next = node.after(ATTACKER, attack).after_borrowed(DEFENDER, defence);
                    assert_eq!(
                        next.map(|next| mate_in_one(&next)),
                        Some(None),
                        "{board}: {:?}",
                        [attack, defence].map(|step| chess_move(step).to_string())
                    );
                    dropped += 1;
                }
            }
        }
    }
    assert!(dropped > 100_000 && dropped > kept / 2, "{dropped} dropped, {kept} kept");
}

#[test]
fn passes_start_narrow_and_end_with_the_full_search() {
    for within in [1, 2, 5, 6, u8::MAX] {
        let (mut passes, mut order) = (Passes::up_to(within), Vec::new());
        while let Some((width, moves)) = passes.next_pass() {
            passes.failed(width, u64::from(moves).pow(3));
            order.push((width, moves));
        }
        assert_eq!((order[0].0, order.last()), (Width::Checks, Some(&(Width::Full, within))));
    }
    assert_eq!(Passes::up_to(0).next_pass(), None);
}
