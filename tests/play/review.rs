use ratsu::exercise::{Answer, Verdict};
use ratsu::play::{Game, Kind, Slip, review};
use ratsu::rules::Color::{self, Black, White};
use ratsu::rules::Position;
use ratsu::search::bot::{self, Level, Terms};

use crate::{START, chess};

fn slips(fen: &str, moves: &str, side: Color) -> Vec<(usize, Slip)> {
    review(chess(fen, moves).history(), side)
        .into_iter()
        .map(|moment| (moment.ply, moment.slip))
        .collect()
}

fn hanging(square: &str, loss: i32) -> Slip {
    Slip::Hanging { square: square.parse().unwrap(), loss }
}

#[test]
fn one_side_allows_a_mate_and_the_other_misses_it() {
    let moves = "e4 e5 Bc4 Nc6 Qf3 d6 a3";
    assert_eq!(slips(START, moves, Black), [(5, Slip::AllowedMate { mate_in: 1 })]);
    assert_eq!(slips(START, moves, White), [(6, Slip::MissedMate { mate_in: 1 })]);
}

#[test]
fn a_mate_in_two_is_missed_only_by_a_move_that_lets_it_go() {
    let fen = "7k/8/8/8/8/8/R7/1R2K3 w";
    assert_eq!(slips(fen, "Kd1", White), [(0, Slip::MissedMate { mate_in: 2 })]);
    assert_eq!(slips(fen, "Ra7 Kg8 Rb8", White), []);
}

#[test]
fn a_piece_that_hangs_for_several_moves_is_one_slip() {
    assert_eq!(slips(START, "e4 Nf6 Qg4 a6 a3 b6 b3", White), [(2, hanging("g4", 9))]);
}

#[test]
fn trades_pawns_and_sacrifices_that_mate_are_no_slips() {
    assert_eq!(slips(START, "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 d4 exd4", White), []);
    assert_eq!(slips("r5k1/5ppp/8/8/8/8/4QPPP/4R1K1 w", "Qe8 Rxe8 Rxe8", White), []);
}

#[test]
fn what_could_not_be_avoided_is_no_slip() {
    assert_eq!(slips("7k/R7/8/8/8/8/8/1R2K3 b", "Kg8 Rb8", Black), []);
}

#[test]
fn in_beginners_games_the_judge_refuses_each_slip_and_has_a_better_move() {
    let mut found = 0;
    for seed in 0..8 {
        let mut game = Game::new(Kind::Chess, Position::START);
        while game.outcome().is_none() {
            game.play(bot::choose(game.history(), &Terms::CHESS, Level::FIRST, seed).unwrap())
                .unwrap();
        }
        let moments = review(game.history(), White);
        assert!(moments.len() <= 6);
        for moment in moments {
            let exercise = moment.exercise("game/test".into(), game.history());
            let (position, played) = game.history().steps()[moment.ply];
            let run = exercise.start().unwrap();
            assert_eq!(run.position(), &position);
            assert_eq!(
                run.judge(&Answer::Move(played)).unwrap().verdict(),
                Verdict::Wrong,
                "{moment:?}"
            );
            assert!(exercise.prove().is_ok());
            found += 1;
        }
    }
    assert!(found >= 16, "only {found} slips in eight games");
}
