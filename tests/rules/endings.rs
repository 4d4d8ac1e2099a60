use ratsu::rules::{Color, Ending, Play, Reason};

use crate::{history, position};

#[test]
fn only_dead_material_is_insufficient() {
    for (fen, dead) in [
        ("k7/8/8/8/8/8/8/K7", true),
        ("k7/8/8/8/8/8/8/KN6", true),
        ("kb6/8/8/8/8/8/8/K1B5", true),
        ("kb6/8/8/8/8/8/8/KB6", false),
        ("k7/8/8/8/8/8/8/KNN5", false),
        ("k7/8/8/8/8/8/P7/K7", false),
        ("8/8/8/8/8/8/8/KN6", false),
    ] {
        assert_eq!(position(fen).has_insufficient_material(), dead, "{fen}");
    }
}

#[test]
fn bare_kings_play_on_except_in_a_game() {
    let step = "a1a2".parse().unwrap();
    assert!(history("k7/8/8/8/8/8/8/K7", Play::Free, "").judge(step).is_ok());
    let refusal = history("k7/8/8/8/8/8/8/K7", Play::Game, "").judge(step).unwrap_err();
    assert_eq!(
        (refusal.reason, refusal.ending),
        (Reason::GameOver, Some(Ending::InsufficientMaterial))
    );
}

#[test]
fn a_lost_castling_right_makes_a_new_position() {
    let shuffle = "Rh2 Ke7 Rh1 Ke8 ";
    let repetitions = |times| {
        history("4k3/8/8/8/8/8/8/4K2R w K", Play::Game, &shuffle.repeat(times)).repetitions()
    };
    assert_eq!([repetitions(1), repetitions(2), repetitions(3)], [1, 2, 3]);
}

#[test]
fn only_a_legal_en_passant_capture_makes_a_new_position() {
    let moves = "c5 Ka4 Kg8 Ka5 Kh8";
    assert_eq!(history("7k/2p5/8/K2P3r/8/8/8/8 b", Play::Game, moves).repetitions(), 2);
    assert_eq!(history("7k/2p5/8/K2P4/8/8/8/8 b", Play::Game, moves).repetitions(), 1);
}

#[test]
fn a_side_with_no_king_and_no_move_passes() {
    let history = history("8/8/8/8/3R4/8/8/8 w", Play::Free, "Rd8");
    assert_eq!((history.moves_again(), history.outcome()), (Some(Color::White), None));
}

#[test]
fn a_side_that_starts_stuck_is_told_why_and_the_other_may_move() {
    let mut history = history("8/8/8/4q3/4P3/8/8/8 w", Play::Free, "");
    assert_eq!(history.judge("e4e5".parse().unwrap()).unwrap_err().reason, Reason::PawnBlocked);
    history.play("e5a5".parse().unwrap()).unwrap();
    assert_eq!(history.now(), &position("8/8/8/q7/4P3/8/8/8 w - - 1 2"));
}
