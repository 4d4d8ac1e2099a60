use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use ratsu::notation::{fen, pgn};
use ratsu::play::{Game, Heading, Kind, minigames};
use ratsu::rules::{Color, Position, Reason, Role, Squares};

const HOSTILE_NAME: &str = "Mia \"x\"] \\ {1-0}";

fn play_randomly(mut game: Game, seed: u64) -> Game {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    while game.outcome().is_none() {
        let before = *game.now();
        let mv = *before.legal_moves().choose(&mut rng).expect("a game that goes on has a move");
        assert_eq!(game.play(mv), Ok(mv));
        assert_invariants(&before, &game);
    }
    let afterwards = game.play("a1a2".parse().unwrap());
    assert_eq!(afterwards.unwrap_err().reason, Reason::GameOver);
    game
}

fn assert_invariants(before: &Position, game: &Game) {
    let (now, history) = (game.now(), game.history());
    assert!(now.turn() != before.turn() || game.outcome().is_some(), "nobody passes");
    assert!(now.king_attackers(before.turn()).is_empty());
    assert_eq!(now.all(Role::King).len(), before.all(Role::King).len());
    assert!((now.all(Role::Pawn) & Squares::END_RANKS).is_empty());
    assert_eq!(now.occupied().len() + history.captured().count(), history.start().occupied().len());
    assert!(now.halfmoves() <= 150 && history.repetitions() <= 5);
    assert_eq!(fen::parse(&fen::write(now)).as_ref(), Ok(now));
}

fn assert_survives_pgn(game: &Game) {
    let heading = Heading {
        event: "Test",
        date: jiff::civil::date(2030, 1, 9),
        white: HOSTILE_NAME,
        black: "Jüri",
    };
    let text = game.to_pgn(&heading);
    let read: Vec<_> = pgn::read(text.as_bytes()).map(Result::unwrap).collect();
    let [read] = &read[..] else { panic!("not one game: {text}") };
    let mut replayed = Game::new(game.kind().clone(), read.start);
    for mv in read.main.moves() {
        replayed.play(mv).unwrap();
    }
    assert_eq!(&replayed, game, "{text}");
    let result = game
        .outcome()
        .unwrap()
        .winner
        .map_or("1/2-1/2", |side| if side == Color::White { "1-0" } else { "0-1" });
    let tags = ["White", "Black", "Date", "Result"].map(|name| read.tag(name).unwrap());
    assert_eq!(tags, [HOSTILE_NAME, "Jüri", "2030.01.09", result]);
}

#[test]
fn random_games_keep_every_invariant_and_survive_pgn() {
    let mut endings = std::collections::BTreeSet::new();
    for seed in 0..60 {
        let game = play_randomly(Game::new(Kind::Chess, Position::START), seed);
        assert_survives_pgn(&game);
        endings.insert(game.outcome().unwrap().cause.code());
    }
    assert!(endings.len() >= 4, "the games are too much alike: {endings:?}");
}

#[test]
fn so_do_random_mini_games() {
    for minigame in &minigames::built_in().games {
        (0..20).for_each(|seed| assert_survives_pgn(&play_randomly(minigame.new_game(), seed)));
    }
}
