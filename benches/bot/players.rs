//! Who takes part in the ladder.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use cpu_time::ThreadTime;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use ratsu::rules::{History, Move, Role};
use ratsu::search::bot::{self, Level, Terms};

/// A depth, not a time, so that the result does not depend on the machine.
const STOCKFISH_DEPTH: u8 = 8;

pub trait Player {
    fn name(&self) -> String;
    fn choose(&mut self, game: &History, seed: u64) -> Move;
}

pub struct Bot {
    level: Level,
    pub replies: Vec<Duration>,
}

impl Bot {
    pub fn new(level: Level) -> Self {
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
pub struct Novice;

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

pub struct Stockfish {
    process: Child,
    output: BufReader<ChildStdout>,
}

impl Stockfish {
    /// Debian puts it in a folder that is often not on the PATH.
    pub fn start() -> Option<Self> {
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
