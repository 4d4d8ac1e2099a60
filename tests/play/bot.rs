use ratsu::rules::{Color, Ending, History, Move, Play, Position};
use ratsu::search::bot::{self, Level, Stuck, Terms, Win};

use crate::position;

fn choice(fen: &str, terms: &Terms, level: Level, seed: u64) -> String {
    let game = History::new(position(fen), Play::Game);
    bot::choose(&game, terms, level, seed).unwrap().to_string()
}

/// Plays on until the game ends or a draw can be claimed.
fn play_out(start: Position, white: Level, black: Level, seed: u64) -> History {
    let mut game = History::new(start, Play::Game);
    while game.outcome().is_none() && game.claims().is_empty() {
        let level = if game.now().turn() == Color::White { white } else { black };
        game.play(bot::choose(&game, &Terms::CHESS, level, seed).unwrap()).unwrap();
    }
    game
}

fn assert_white_mates(fen: &str, level: Level) {
    let game = play_out(position(fen), level, Level::TOP, 1);
    let end = (game.outcome(), game.now().turn());
    assert_eq!(end, (Some(Ending::Checkmate), Color::Black), "{level:?} from {fen}");
}

#[test]
fn the_top_level_mates_with_king_and_rook() {
    for fen in ["8/8/8/4k3/8/8/8/R3K3 w", "7K/8/8/8/3k4/8/8/7R b", "8/8/2k5/8/8/5R2/8/K7 w"] {
        assert_white_mates(fen, Level::TOP);
    }
}

#[test]
fn every_level_finishes_a_won_game() {
    for level in Level::all() {
        assert_white_mates("8/8/8/4k3/8/8/8/3QK3 w", level);
    }
    assert_white_mates("8/5p2/4k3/8/8/8/PP6/R3K3 w", Level::FIRST);
    assert_white_mates("8/8/4k3/8/8/8/3PP3/4K3 w", Level::FIRST);
}

#[test]
fn a_seed_fixes_the_game_and_another_seed_changes_it() {
    let game = |seed| play_out(Position::START, Level::FIRST, Level::FIRST, seed);
    assert_eq!(game(1), game(1));
    assert_ne!(game(1), game(2));
}

#[test]
fn the_first_level_sometimes_overlooks_a_free_queen_and_the_top_level_never() {
    let fen = "rnb1kbnr/pppp1ppp/8/4p3/4P2q/5N2/PPPP1PPP/RNBQKB1R w KQkq";
    let takes = |level, tries| {
        (0..tries).filter(|&seed| choice(fen, &Terms::CHESS, level, seed) == "f3h4").count()
    };
    assert!((5..45).contains(&takes(Level::FIRST, 60)));
    assert_eq!(takes(Level::TOP, 4), 4);
}

#[test]
fn a_lost_side_takes_a_repetition() {
    let moves = ["h5e8", "g8h7", "e8h5", "h7g8"].map(|mv| mv.parse::<Move>().unwrap());
    let start = position("6k1/6p1/8/7Q/8/rr6/q5PP/7K w");
    let game = History::replay(start, Play::Game, &moves).unwrap();
    assert_eq!(bot::advise(&game, &Terms::CHESS), Some(moves[0]));
}

#[test]
fn it_promotes_to_a_rook_where_a_queen_stalemates() {
    assert_eq!(choice("8/k1P5/2K5/8/8/8/8/8 w", &Terms::CHESS, Level::TOP, 0), "c7c8r");
}

#[test]
fn it_plays_for_the_terms_of_the_game() {
    let terms = |win| Terms { white: vec![win], black: vec![win], stuck: Stuck::Loss };
    let fen = "4k3/8/8/3q4/4P3/8/8/R5K1 w";
    assert_eq!(choice(fen, &terms(Win::FirstCheck), Level::TOP, 0), "a1a8");
    assert_eq!(choice(fen, &terms(Win::FirstCapture), Level::TOP, 0), "e4d5");
    // Blocking the last pawn wins at once, though the h-pawn could run.
    assert_eq!(choice("8/8/8/p7/8/P7/7P/8 w", &terms(Win::Promotion), Level::TOP, 0), "a3a4");
}

#[test]
fn a_board_full_of_queens_gets_a_legal_move_within_the_budget() {
    let start = position("qqqqqqrk/qqqqqqpp/8/8/8/8/QQQQQQPP/QQQQQQRK w");
    let game = History::new(start, Play::Game);
    for level in Level::all() {
        assert!(game.judge(bot::choose(&game, &Terms::CHESS, level, 0).unwrap()).is_ok());
    }
}

#[test]
fn a_mated_side_has_no_move() {
    let game = History::new(position("R5k1/5ppp/8/8/8/8/8/4K3 b"), Play::Game);
    assert_eq!(bot::choose(&game, &Terms::CHESS, Level::TOP, 0), None);
}
