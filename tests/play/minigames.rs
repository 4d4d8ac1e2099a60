use ratsu::play::minigames::{self, Problem};
use ratsu::play::{Game, Kind};
use ratsu::rules::Color::{self, Black, White};
use ratsu::search::bot::{self, Level, Win};

use crate::{end, play, position};

/// How a game on the terms of a built-in mini-game ends.
fn end_of(id: &str, fen: &str, moves: &str) -> Option<(&'static str, Option<Color>)> {
    let terms = minigames::built_in().find(id).unwrap().terms.clone();
    let mut game = Game::new(Kind::Mini { id: id.into(), terms }, position(fen));
    play(&mut game, moves);
    end(&game)
}

fn problems(id: &str, text: &str) -> Vec<Problem> {
    let loaded = minigames::load([(id.to_owned(), text.to_owned())]);
    assert_eq!(loaded.games, []);
    loaded.faults.into_iter().map(|fault| fault.problem).collect()
}

#[test]
fn the_built_in_ones_are_sound() {
    assert_eq!(minigames::built_in().faults, []);
    assert_eq!(minigames::built_in().games[0].id, "pawn-race");
}

#[test]
fn each_has_its_own_way_to_win() {
    assert_eq!(
        end_of("pawn-race", "8/P7/8/8/8/8/7p/8 w", "a8=N"),
        Some(("promotion", Some(White)))
    );
    assert_eq!(
        end_of("rook-against-pawns", "8/7p/8/8/8/8/8/7R w", "Rxh7"),
        Some(("capture-all", Some(White)))
    );
    assert_eq!(
        end_of("queen-against-pawns", "8/6pp/8/8/8/8/8/7Q w", "Qh6 gxh6"),
        Some(("capture-all", Some(Black)))
    );
    assert_eq!(
        end_of("knights-against-pawns", "8/8/8/8/8/2p5/8/1N4N1 b", "c2 Nf3 cxb1=Q"),
        Some(("promotion", Some(Black)))
    );
    assert_eq!(end_of("first-capture", crate::START, "e4 d5"), None);
    assert_eq!(
        end_of("first-capture", crate::START, "e4 d5 exd5"),
        Some(("first-capture", Some(White)))
    );
    assert_eq!(
        end_of("first-check", crate::START, "e4 d5 exd5 Qxd5 Nc3 Qe5"),
        Some(("first-check", Some(Black)))
    );
}

#[test]
fn a_side_that_cannot_move_gets_the_result_of_the_terms_and_does_not_pass() {
    assert_eq!(end_of("pawn-race", "8/8/8/p7/8/P7/7P/8 w", "a4"), Some(("no-move", Some(White))));
    assert_eq!(
        end_of("queen-against-pawns", "8/7p/8/8/8/8/8/2Q5 w", "Qh6"),
        Some(("no-move", None))
    );
}

#[test]
fn shuffling_ends_even_with_no_kings() {
    let moves = "Nc3 Nf6 Nb1 Ng8 ".repeat(4);
    assert_eq!(
        end_of("first-capture", "6n1/8/8/8/8/8/8/1N6 w", &moves),
        Some(("fivefold-repetition", None))
    );
}

#[test]
fn either_side_of_each_can_be_won_by_the_better_player() {
    for minigame in &minigames::built_in().games {
        for strong in Color::BOTH {
            let wins = |seed| {
                let mut game = minigame.new_game();
                while game.outcome().is_none() {
                    let level = if game.now().turn() == strong {
                        5.try_into().unwrap()
                    } else {
                        Level::FIRST
                    };
                    game.play(bot::choose(game.history(), &minigame.terms, level, seed).unwrap())
                        .unwrap();
                }
                game.outcome().unwrap().winner == Some(strong)
            };
            assert!(
                (0..5).filter(|&seed| wins(seed)).count() >= 3,
                "{} as {strong:?}",
                minigame.id
            );
        }
    }
}

#[test]
fn the_loader_reports_every_fault_of_a_file() {
    let text = "order = 1\nfen = '8/8/8/8/8/8/8/r7 w'\nterms = { white = ['promotion'], black = [], stuck = 'draw' }";
    let expected = [
        Problem::NoWords("minigame-new".into()),
        Problem::NoWords("minigame-new-about".into()),
        Problem::OutOfReach(White, Win::Promotion),
        Problem::NoWayToWin(Black),
        Problem::NoFirstMove(White),
    ];
    assert_eq!(problems("new", text), expected);
    assert!(matches!(problems("pawn-race", &text.replace("r7", "r9"))[..], [Problem::Fen(_), ..]));
    let misspelt = problems("pawn-race", &text.replace("promotion", "promote"));
    assert!(matches!(&misspelt[..], [Problem::Unreadable(cause)] if cause.contains("line 3")));
}
