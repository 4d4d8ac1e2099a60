//! The level ladder: a novice against level 1, each level against the one below, and the top one
//! against Stockfish. Then the cost of a review, and of thirty games to a lesson.
//!
//! `cargo bench --bench bot [-- GAMES [PART…]]`, where a part is a pair's stronger level, `stockfish`,
//! `review` or `load`. Exits with 1 if a target is missed.

mod load;
mod players;
#[allow(dead_code)]
#[path = "../../tests/api/server.rs"]
mod server;

use std::ops::RangeInclusive;
use std::process::ExitCode;
use std::time::Duration;

use cpu_time::ThreadTime;
use players::{Bot, Novice, Player, Stockfish};
use ratsu::rules::{Color, Ending, History, Play, Position};
use ratsu::search::bot::Level;

/// The longest that a child should wait.
const LIMIT: Duration = Duration::from_millis(100);

/// A draw is taken as soon as it can be claimed.
fn play(white: &mut dyn Player, black: &mut dyn Player, seed: u64) -> History {
    let mut game = History::new(Position::START, Play::Game);
    while game.outcome().is_none() && game.claims().is_empty() {
        let mv = match game.now().turn() {
            Color::White => white.choose(&game, seed),
            Color::Black => black.choose(&game, seed),
        };
        game.play(mv).expect("a legal move");
    }
    game
}

/// Prints one row, and says whether `level` took `target` percent and replied in time.
fn contest(
    level: Level,
    opponent: &mut dyn Player,
    games: u64,
    target: RangeInclusive<u64>,
) -> bool {
    let mut bot = Bot::new(level);
    let (mut wins, mut draws) = (0, 0);
    for seed in 0..games {
        let (color, game) = match seed % 2 {
            0 => (Color::White, play(&mut bot, opponent, seed)),
            _ => (Color::Black, play(opponent, &mut bot, seed)),
        };
        let winner = (game.outcome() == Some(Ending::Checkmate)).then(|| !game.now().turn());
        wins += u64::from(winner == Some(color));
        draws += u64::from(winner.is_none());
    }
    let percent = (100 * wins + 50 * draws) as f64 / games as f64;
    let mean = bot.replies.iter().sum::<Duration>() / bot.replies.len() as u32;
    let slowest = bot.replies.iter().max().copied().unwrap_or_default();
    let met = target.contains(&(percent as u64)) && slowest < LIMIT;
    println!(
        "{} against {}: +{wins} ={draws} -{}, {percent:.1}% (target {target:?}); CPU a reply: mean {mean:.1?}, slowest {slowest:.1?}{}",
        bot.name(),
        opponent.name(),
        games - wins - draws,
        if met { "" } else { "  MISSED" },
    );
    met
}

/// Beginners' games have the most slips to prove.
fn reviews(games: u64) -> bool {
    let cost = |seed| {
        let game = play(&mut Novice, &mut Bot::new(Level::FIRST), seed);
        let started = ThreadTime::now();
        std::hint::black_box(Color::BOTH.map(|side| ratsu::play::review(&game, side)));
        started.elapsed()
    };
    let costs: Vec<_> = (0..games).map(cost).collect();
    let mean = costs.iter().sum::<Duration>() / games as u32;
    let slowest = costs.into_iter().max().unwrap_or_default();
    println!("CPU to review both sides of a novice's game: mean {mean:.1?}, slowest {slowest:.1?}");
    slowest < LIMIT
}

fn main() -> ExitCode {
    let mut arguments = std::env::args().skip(1).filter(|argument| !argument.starts_with("--"));
    let games = arguments.next().map_or(100, |games| games.parse().expect("a number of games"));
    let pairs: Vec<String> = arguments.collect();
    let wanted = |pair: &str| pairs.is_empty() || pairs.iter().any(|name| name == pair);

    let mut met = true;
    let mut below: Box<dyn Player> = Box::new(Novice);
    for level in Level::all() {
        if wanted(&level.number().to_string()) {
            let target = if level == Level::FIRST { 0..=50 } else { 70..=100 };
            met &= contest(level, below.as_mut(), games, target);
        }
        below = Box::new(Bot::new(level));
    }
    if wanted("stockfish") {
        match Stockfish::start() {
            Some(mut stockfish) => met &= contest(Level::TOP, &mut stockfish, games, 80..=100),
            None => println!("Stockfish is not installed, so that pair was not played."),
        }
    }
    if wanted("review") {
        met &= reviews(games);
    }
    if wanted("load") {
        met &= load::lesson_beside_games() < LIMIT;
    }
    if met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
