use std::collections::BTreeSet;

use rand::prelude::*;
use rand_chacha::ChaCha8Rng;
use ratsu::notation::{Letters, fen, san};
use ratsu::rules::{Color, Move, Piece, Position, Role, Setup, Squares};

use crate::{perft, position};

/// Every from, to and promotion that the referee lets through, castling in its usual spelling.
fn accepted(position: &Position) -> BTreeSet<Move> {
    let mut accepted = BTreeSet::new();
    for from in Squares::ALL.iter() {
        for to in Squares::ALL.iter() {
            for promotion in Role::ALL.map(Some).into_iter().chain([None]) {
                let tried = Move { from, to, promotion };
                if let Ok(played) = position.judge(tried) {
                    assert!(played == tried || position.castle_of(played).is_some());
                    accepted.insert(played);
                }
            }
        }
    }
    accepted
}

#[test]
fn the_referee_refuses_exactly_what_the_crates_generator_lacks() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for (start, _) in perft::COUNTS.iter().cycle().take(24) {
        let mut position = position(start);
        for _ in 0..25 {
            let board = position.to_board().unwrap();
            let generated: BTreeSet<Move> =
                chess::MoveGen::new_legal(&board).map(Move::from).collect();
            assert_eq!(accepted(&position), generated, "{}", fen::write(&position));
            let Some(&mv) = generated.iter().choose(&mut random) else { break };
            position = position.play(mv);
            assert_eq!(
                position.to_board().unwrap().get_hash(),
                board.make_move_new(mv.into()).get_hash()
            );
        }
    }
}

#[test]
fn on_any_teaching_board_the_referee_and_our_generator_agree_and_san_round_trips() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    let mut tried = 0;
    while tried < 300 {
        let mut setup =
            Setup { turn: *Color::BOTH.choose(&mut random).unwrap(), ..Setup::default() };
        for _ in 0..random.random_range(1..30) {
            let piece = Piece::new(
                *Color::BOTH.choose(&mut random).unwrap(),
                *Role::ALL.choose(&mut random).unwrap(),
            );
            setup.board[random.random_range(0..64)] = Some(piece);
        }
        let Ok(position) = setup.check() else { continue };
        tried += 1;
        let moves = position.legal_moves();
        assert_eq!(
            accepted(&position),
            moves.iter().copied().collect(),
            "{}",
            fen::write(&position)
        );
        for mv in moves {
            let written = san::write(&position, mv);
            assert_eq!(san::parse(&position, &written, Letters::ENGLISH), Ok(mv), "{written}");
        }
    }
}

#[test]
fn boards_that_would_crash_the_crate_are_refused_by_name() {
    for (fen, cause) in [
        ("8/8/8/8/8/8/8/K7", "black has no king"),
        ("k7/8/8/NNNNNNNN/NNNNNNNN/NNNNNNNN/8/K7", "white has more than 16 pieces"),
        ("R3k3/8/8/8/8/8/8/K7 w", "black is in check but is not to move"),
        (
            "k7/8/8/3pP3/8/8/8/K6r w - d6",
            "no double step from a valid position explains the en passant square d6",
        ),
    ] {
        assert_eq!(position(fen).to_board().unwrap_err().to_string(), cause);
    }
}
