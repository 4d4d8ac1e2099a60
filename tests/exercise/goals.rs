use ratsu::exercise::{Answer, Effort, Flaw, Hint};

use crate::{exercise, outcomes};

#[test]
fn stars_may_be_collected_in_any_order_and_par_is_the_shortest() {
    let stars = exercise("8/8/8/8/8/8/8/R7 w", "collect", "stars = ['a6', 'f6']");
    assert_eq!(stars.par(), Some(2));
    assert_eq!(outcomes(&stars, "Rb2 Rf1 Rf6 Ra6"), "wrong-shape continue continue solved");
}

#[test]
fn a_pawn_that_passes_a_star_has_gone_wrong() {
    let stars = exercise("8/8/8/8/8/8/4P3/8 w", "collect", "stars = ['e3', 'e5']; within = 3");
    assert_eq!(outcomes(&stars, "e4 e3 e4 e5"), "out-of-reach continue continue solved");
}

#[test]
fn a_safe_exercise_refuses_a_capture_that_loses_the_piece() {
    let pawns = exercise("8/8/2p5/3p4/8/8/8/3R4 w", "capture-all", "safe = true");
    assert_eq!(pawns.par(), Some(4));
    assert_eq!(
        outcomes(&pawns, "Rxd5 Rc1 Rxc6 Rd6 Rxd5"),
        "loses-material continue continue continue solved"
    );
}

#[test]
fn a_named_move_may_need_preparing() {
    let castle = exercise("4k3/8/8/8/8/8/8/4KB1R w K", "play", "kind = 'castle'; within = 2");
    assert_eq!(
        outcomes(&castle, "O-O Kd1 Bd3 e1h1"),
        "castle-blocked out-of-reach continue solved"
    );
}

#[test]
fn each_kind_of_move_is_told_from_its_near_miss() {
    for (fen, keys, answers) in [
        ("8/8/8/3pP3/8/8/8/8 w - d6", "kind = 'en-passant'", "e6 exd6"),
        ("8/4P3/8/8/8/8/8/8 w", "kind = 'promote-knight'", "e8=Q e8=N"),
        ("4k3/8/8/8/4B3/8/8/4R3 w", "kind = 'double-check'", "Bd5 Bc6"),
        ("4k3/8/8/8/4B3/8/8/Q3R3 w", "kind = 'discovered-check'", "Qa8 Bd5"),
        ("r3k3/8/8/3N4/8/8/8/8 w", "kind = 'fork'", "Nf6 Nc7"),
        ("4k3/8/2n5/8/8/8/8/5B2 w", "kind = 'pin'", "Bg2 Bb5"),
        ("4q3/8/2k5/8/8/8/8/3B4 w", "kind = 'skewer'", "Bf3 Ba4"),
        ("k7/8/1K6/8/8/8/8/2Q5 w", "kind = 'stalemate'", "Qc8 Qc7"),
        ("8/8/8/8/3N4/8/8/R7 w", "kind = 'defend'; target = 'd4'", "Rb1 Rd1"),
        ("8/8/8/8/8/2B5/8/R7 w", "kind = 'move'; piece = 'rook'; target = 'e1'", "Be1 Re1"),
    ] {
        assert_eq!(outcomes(&exercise(fen, "play", keys), answers), "other-move solved", "{keys}");
    }
}

#[test]
fn a_square_marked_in_error_gets_the_referees_reason() {
    let knight = exercise("8/8/8/8/8/5p2/4P3/6N1 w", "mark", "of = 'g1'");
    assert_eq!(
        outcomes(&knight, "f3,h3,e2 f3,g3 f3 f3,h3"),
        "own-piece wrong-shape missed-squares solved"
    );
}

#[test]
fn any_true_reason_against_castling_is_accepted() {
    let question = exercise("k4r2/8/8/8/8/8/8/4K1NR w K", "question", "ask = 'castle-short'");
    assert_eq!(
        outcomes(&question, "yes castle-in-check castle-through-check"),
        "castle-blocked wrong-choice solved"
    );
    assert_eq!(outcomes(&question, "castle-blocked"), "solved");
}

#[test]
fn the_engine_decides_each_question() {
    let shuffle = "moves = 'Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8'";
    for (fen, keys, truth) in [
        ("start", "ask = 'square-name'; of = 'c6'", "c6"),
        ("start", "ask = 'square-colour'; of = 'h1'", "light"),
        ("start", "ask = 'piece'; of = 'g8'", "knight"),
        ("start", "ask = 'value'; of = 'a1'", "5"),
        ("start", "ask = 'turn'; moves = 'e4'", "black"),
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR", "ask = 'start-position'", "no"),
        ("start", "ask = 'legal'; move = 'Bc4'", "no"),
        ("start", "ask = 'en-passant'; moves = 'e4 a6 e5 d5'", "yes"),
        ("start", "ask = 'en-passant'; moves = 'e4 d5 e5 a6'", "no"),
        ("start", "ask = 'attacked'; of = 'e4'; moves = 'e4 d5'", "yes"),
        ("start", "ask = 'defended'; of = 'a1'", "no"),
        ("start", "ask = 'pinned'; of = 'd7'; moves = 'e4 e5 Bb5'", "yes"),
        ("k7/2Q5/1K6/8/8/8/8/8 b", "ask = 'status'", "stalemate"),
        ("start", "ask = 'status'", "no-check"),
        ("start", &format!("ask = 'draw'; {shuffle}"), "threefold-repetition"),
        ("start", "ask = 'draw'", "play-on"),
        ("start", "ask = 'result'; event = 'white-resigns'", "black-wins"),
        ("start", "ask = 'notation'; moves = 'e4 d5'; move = 'e4d5'", "exd5"),
        ("start", "ask = 'ahead'; moves = 'e4 d5 exd5'", "white"),
        ("start", "ask = 'trade'; moves = 'e4 d5'; move = 'exd5'", "even-trade"),
    ] {
        let question = exercise(fen, "question", keys);
        let run = question.start().unwrap();
        crate::assert_whole(&ratsu::explain::exercise::prompt(&run));
        let right: Vec<_> = run
            .choices()
            .iter()
            .map(|choice| choice.id())
            .filter(|id| outcomes(&question, id) == "solved")
            .collect();
        assert_eq!(right, [truth], "{keys}");
    }
}

#[test]
fn a_threat_may_be_met_in_any_way_that_works() {
    for (fen, goal, keys, answers, expected) in [
        (
            "k3r3/8/8/8/8/8/R6P/4K3 w",
            "escape",
            "by = 'block'",
            "h3 Kd1 Re2",
            "check-unanswered other-way-out solved",
        ),
        ("r5k1/8/8/8/8/8/1P3PPP/6K1 w", "stop-mate", "", "b3 g3", "allows-mate solved"),
        ("r5k1/8/8/8/8/8/1P3PPP/6K1 w", "stop-mate", "", "Kf1", "solved"),
        ("r5k1/8/8/8/8/7Q/1P3PPP/6K1 w", "stop-mate", "", "Qh7+ Qb3+", "loses-material solved"),
        (
            "r5k1/8/8/8/8/8/1P3PPP/6K1 w",
            "play",
            "kind = 'move'; safe = true",
            "b3 h3",
            "allows-mate solved",
        ),
        ("6k1/8/8/3p4/4N3/8/5P2/6K1 w", "safe", "", "f3 Nc3", "loses-material solved"),
    ] {
        assert_eq!(outcomes(&exercise(fen, goal, keys), answers), expected, "{goal}");
    }
}

#[test]
fn material_must_be_won_against_the_defence_and_kept() {
    let fork = exercise("r3k3/7p/8/3N4/8/8/7P/6K1 w", "win", "gain = 5; within = 2");
    assert_eq!(outcomes(&fork, "Nf6+ Nc7+ Nb5 Nxa8"), "no-gain continue no-gain solved");
    let guarded = exercise("6k1/8/2p5/3p3n/8/8/8/3Q2K1 w", "win", "");
    assert_eq!(outcomes(&guarded, "Qxd5+ Qxh5"), "loses-material solved");
}

#[test]
fn a_claim_is_a_move_and_then_its_rule() {
    let claim = exercise("4k3/8/8/8/8/8/P7/R3K3 w - - 99 80", "claim", "");
    assert_eq!(
        outcomes(&claim, "a3 Rb1 threefold-repetition fifty-moves"),
        "no-claim continue wrong-choice solved"
    );
}

#[test]
fn a_line_accepts_its_variations_and_any_mate() {
    let line = exercise("start", "line", "lines = ['e4 e5 Nf3', 'e4 e5 Nc3', 'd4']");
    assert_eq!(outcomes(&line, "a3 e4 Nc3"), "other-move continue solved");
    assert_eq!(outcomes(&line, "d4"), "solved");
    let with_mate = exercise("start", "line", "moves = 'f3 e5 g4'; lines = ['d5']");
    assert_eq!(outcomes(&with_mate, "Qh4"), "solved");
}

#[test]
fn the_board_is_set_up_a_kind_at_a_time() {
    let set_up = exercise("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1B1KB1R w", "set-up", "");
    assert_eq!(outcomes(&set_up, "b1 b1,g1 e1 d1"), "missed-squares continue extra-squares solved");
}

#[test]
fn playing_out_refuses_stalemate_and_a_lost_queen() {
    let queen = exercise("k7/8/1K6/8/8/8/8/2Q5 w", "play-out", "");
    assert_eq!(outcomes(&queen, "Qc7 Qc8"), "stalemate solved");
    let rook = exercise("8/8/8/4k3/8/8/8/3RK3 w", "play-out", "");
    assert_eq!(outcomes(&rook, "Rd4 Ke2"), "loses-material continue");
}

#[test]
fn proof_names_what_is_wrong() {
    let flaw = |fen, goal, keys| exercise(fen, goal, keys).prove().unwrap_err();
    assert_eq!(flaw("8/8/8/8/8/8/8/B7 w", "collect", "stars = ['a2']"), Flaw::Unsolvable);
    assert_eq!(flaw("k7/8/1K6/8/8/8/8/2Q5 w", "mate", "mate-in = 2"), Flaw::ShorterMate(1));
    assert_eq!(
        flaw("8/8/8/8/8/8/8/NNNN4 w", "collect", "stars = ['a8', 'h8', 'h1', 'd5', 'g4']"),
        Flaw::OutOfBudget
    );
}

#[test]
fn hints_rise_to_the_answer() {
    let stars = exercise("8/8/8/8/8/8/8/R7 w", "collect", "stars = ['a6', 'f6']");
    let hints = [1, 2, 3].map(|level| stars.start().unwrap().hint(level).unwrap());
    let a6: ratsu::rules::Square = "a6".parse().unwrap();
    assert_eq!(
        hints,
        [
            Hint::Idea(a6.into()),
            Hint::ToRank(5),
            Hint::Answer(Answer::Move("a1a6".parse().unwrap()))
        ]
    );
}

#[test]
fn stars_fall_with_hints_wrong_answers_and_detours() {
    let goal = exercise("8/8/8/8/8/8/8/R7 w", "collect", "stars = ['a6']").goal;
    let stars = |wrong_answers, hint_level, moves| {
        Effort { wrong_answers, hint_level, moves, par: Some(4) }.stars(&goal)
    };
    assert_eq!([stars(0, 0, 4), stars(1, 0, 4), stars(0, 2, 4), stars(0, 0, 6)], [3, 2, 2, 2]);
    assert_eq!([stars(3, 0, 4), stars(0, 3, 4), stars(0, 0, 7)], [1, 1, 1]);
}
