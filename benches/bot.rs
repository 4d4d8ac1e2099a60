//! The level ladder: a novice against level 1, each level against the one below, and the top one
//! against Stockfish.
//!
//! `cargo bench --bench bot [-- GAMES [PAIR…]]`, where a pair is named by its stronger level, or
//! is `stockfish`. Exits with 1 if a target is missed.

use std::io::{BufRead, BufReader, Write};
use std::ops::RangeInclusive;
use std::process::{Child, ChildStdout, Command, ExitCode, Stdio};
use std::time::Duration;

use cpu_time::ThreadTime;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use ratsu::rules::{Color, Ending, History, Move, Play, Position, Role};
use ratsu::search::bot::{self, Level, Terms};

/// A depth, not a time, so that the result does not depend on the machine.
const STOCKFISH_DEPTH: u8 = 8;
const REPLY_LIMIT: Duration = Duration::from_millis(100);

trait Player {
    fn name(&self) -> String;
    fn choose(&mut self, game: &History, seed: u64) -> Move;
}

struct Bot {
    level: Level,
    replies: Vec<Duration>,
}

impl Bot {
    fn new(level: Level) -> Self {
        Self { level, replies: Vec::new() }
    }
}

impl Player for Bot {
    fn name(&self) -> String {
        format!("level {}", self.level.number())
    }

    fn choose(&mut self, game: &History, seed: u64) -> Move {
        let started = ThreadTime::now();
        let mv = bot::choose(game, &Terms::CHESS, self.level, seed).expect("the game goes on");
        self.replies.push(started.elapsed());
        mv
    }
}

/// A stand-in for a child who has just learned the moves: it sees a mate in one, takes what is free
/// or worth more, and otherwise moves at random, blind to every threat.
struct Novice;

impl Player for Novice {
    fn name(&self) -> String {
        "a novice".into()
    }

    fn choose(&mut self, game: &History, seed: u64) -> Move {
        let now = game.now();
        let worth = |square| now.role_at(square).map_or(0, Role::value);
        let appeal = |&mv: &Move| {
            let after = now.play(mv);
            let risk = if after.attackers(mv.to, after.turn()).any() { worth(mv.from) } else { 0 };
            (after.is_checkmate(), (after.lead(now.turn()) - now.lead(now.turn()) - risk).max(0))
        };
        let mut moves = now.legal_moves();
        moves.shuffle(&mut ChaCha8Rng::seed_from_u64(seed << 16 | game.steps().len() as u64));
        moves.into_iter().max_by_key(appeal).expect("the game goes on")
    }
}

struct Stockfish {
    process: Child,
    output: BufReader<ChildStdout>,
}

impl Stockfish {
    /// Debian puts it in a folder that is often not on the PATH.
    fn start() -> Option<Self> {
        let spawn =
            |path| Command::new(path).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().ok();
        let mut process = ["stockfish", "/usr/games/stockfish"].into_iter().find_map(spawn)?;
        let output = BufReader::new(process.stdout.take()?);
        let mut engine = Self { process, output };
        engine.ask("uci\nsetoption name Skill Level value 0\nisready", "readyok");
        Some(engine)
    }

    fn ask(&mut self, commands: &str, answer: &str) -> String {
        writeln!(self.process.stdin.as_ref().expect("piped"), "{commands}")
            .expect("Stockfish listens");
        let mut lines = (&mut self.output).lines().map_while(Result::ok);
        lines.find(|line| line.starts_with(answer)).expect("Stockfish answers")
    }
}

impl Drop for Stockfish {
    fn drop(&mut self) {
        // Waiting closes its input, at which it quits.
        let _ = self.process.wait();
    }
}

impl Player for Stockfish {
    fn name(&self) -> String {
        format!("Stockfish (Skill Level 0, depth {STOCKFISH_DEPTH})")
    }

    fn choose(&mut self, game: &History, _seed: u64) -> Move {
        let moves: String = game.steps().iter().map(|(_, mv)| format!(" {mv}")).collect();
        let line = self.ask(
            &format!("position startpos moves{moves}\ngo depth {STOCKFISH_DEPTH}"),
            "bestmove",
        );
        line.split(' ').nth(1).and_then(|mv| mv.parse().ok()).expect("a move")
    }
}

/// The winner, if any. A draw is taken as soon as it can be claimed.
fn play(white: &mut dyn Player, black: &mut dyn Player, seed: u64) -> Option<Color> {
    let mut game = History::new(Position::START, Play::Game);
    while game.outcome().is_none() && game.claims().is_empty() {
        let mv = match game.now().turn() {
            Color::White => white.choose(&game, seed),
            Color::Black => black.choose(&game, seed),
        };
        game.play(mv).expect("a legal move");
    }
    (game.outcome() == Some(Ending::Checkmate)).then(|| !game.now().turn())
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
        let (color, winner) = match seed % 2 {
            0 => (Color::White, play(&mut bot, opponent, seed)),
            _ => (Color::Black, play(opponent, &mut bot, seed)),
        };
        wins += u64::from(winner == Some(color));
        draws += u64::from(winner.is_none());
    }
    let percent = (100 * wins + 50 * draws) as f64 / games as f64;
    let mean = bot.replies.iter().sum::<Duration>() / bot.replies.len() as u32;
    let slowest = bot.replies.iter().max().copied().unwrap_or_default();
    let met = target.contains(&(percent as u64)) && slowest < REPLY_LIMIT;
    println!(
        "{} against {}: +{wins} ={draws} -{}, {percent:.1}% (target {target:?}); CPU a reply: mean {mean:.1?}, slowest {slowest:.1?}{}",
        bot.name(),
        opponent.name(),
        games - wins - draws,
        if met { "" } else { "  MISSED" },
    );
    met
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
    if met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
