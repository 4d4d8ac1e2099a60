//! How each peer is asked. Starting up and `ucinewgame` are kept off its clock.

use std::time::Duration;

use ratsu::notation::fen;
use ratsu::rules::{Castle, Color, Square};

use crate::process::Process;
use crate::{Job, Outcome, Problem, Tally};

pub struct Peer {
    pub name: &'static str,
    pub job: Job,
    program: &'static str,
    /// UCI options and their values.
    options: &'static [(&'static str, &'static str)],
}

pub const PEERS: [Peer; 7] = [
    Peer { name: "Matefish", job: Job::AllKeys, program: "matefish", options: KEEP_TABLE },
    Peer { name: "Popeye", job: Job::AllKeys, program: POPEYE, options: &[] },
    Peer { name: "Matefish", job: Job::OneMate, program: "matefish", options: KEEP_TABLE },
    // A small table ends hard searches early, and a large one is slow to set up for each search.
    Peer {
        name: "Matefish, PNS 32 MB",
        job: Job::OneMate,
        program: "matefish",
        options: &[("ProofNumberSearch", "true"), ("PNS Hash", "32")],
    },
    Peer {
        name: "Matefish, PNS 1 GB",
        job: Job::OneMate,
        program: "matefish",
        options: &[("ProofNumberSearch", "true"), ("PNS Hash", "1024")],
    },
    Peer { name: "Huntsman", job: Job::OneMate, program: "huntsman", options: &[] },
    Peer { name: "Stockfish", job: Job::OneMate, program: "stockfish", options: &[] },
];

const KEEP_TABLE: &[(&str, &str)] = &[("Preserve Hash", "true")];
const POPEYE: &str = "popeye";

impl Peer {
    /// None if the peer is not on PATH.
    pub fn solve(&self, problems: &[Problem], limit: Duration) -> Outcome<Option<Tally>> {
        if self.program == POPEYE {
            return popeye(problems, limit);
        }
        let Some(mut engine) = Process::start(self.program, &[])? else { return Ok(None) };
        engine.send("uci\nsetoption name Hash value 64")?;
        for (option, value) in self.options {
            engine.send(&format!("setoption name {option} value {value}"))?;
        }
        let mut tally = Tally::default();
        for problem in problems {
            let (solved, time) = ask_engine(&mut engine, self.job, problem, limit)?;
            tally.add(solved, time, limit);
        }
        Ok(Some(tally))
    }
}

/// For all keys, an engine is asked once for each legal move.
fn ask_engine(
    engine: &mut Process,
    job: Job,
    problem: &Problem,
    limit: Duration,
) -> Outcome<(bool, Duration)> {
    let go = format!("go mate {}", problem.mate_in);
    let questions = match job {
        Job::AllKeys => problem
            .position
            .legal_moves()
            .iter()
            .map(|key| format!("{go} searchmoves {key}"))
            .collect(),
        _ => vec![go],
    };
    engine.send(&format!("ucinewgame\nposition fen {}\nisready", fen::write(&problem.position)))?;
    engine.read_until("readyok", Duration::MAX)?;
    let start = engine.settled_cpu_time()?;
    let mut solved = false;
    for question in questions {
        engine.send(&question)?;
        let Some(lines) = engine.read_until("bestmove", start + limit)? else {
            engine.send("stop")?;
            engine.read_until("bestmove", Duration::MAX)?;
            return Ok((false, limit));
        };
        let mate_in =
            |line: &String| line.split_once("score mate ")?.1.split(' ').next()?.parse::<u8>().ok();
        solved |= lines.iter().filter_map(mate_in).any(|moves| moves <= problem.mate_in);
    }
    Ok((solved, engine.settled_cpu_time()? - start))
}

/// One process a problem, less the time that a process takes over a mate in one.
fn popeye(problems: &[Problem], limit: Duration) -> Outcome<Option<Tally>> {
    let position = fen::parse("k7/8/K7/8/8/8/8/7R w - -").map_err(|_| "not a position")?;
    let Some((_, start_up)) = ask_popeye(&Problem { position, mate_in: 1 }, limit)? else {
        return Ok(None);
    };
    let mut tally = Tally::default();
    for problem in problems {
        let (solved, time) = ask_popeye(problem, start_up + limit)?.ok_or("Popeye is gone")?;
        tally.add(solved, time.saturating_sub(start_up), limit);
    }
    Ok(Some(tally))
}

fn ask_popeye(problem: &Problem, limit: Duration) -> Outcome<Option<(bool, Duration)>> {
    let Some(mut solver) = Process::start(POPEYE, &["-maxmem", "64M"])? else { return Ok(None) };
    solver.send(&popeye_input(problem))?;
    let lines = solver.read_until("solution finished", limit)?;
    let solved = lines.is_some_and(|lines| lines.iter().any(|line| line.trim_end().ends_with('!')));
    Ok(Some((solved, solver.settled_cpu_time()?)))
}

fn popeye_input(Problem { position, mate_in }: &Problem) -> String {
    let mut options = String::from("option noboard");
    if position.turn() == Color::Black {
        options += " halfduplex";
    }
    let lost = Castle::all().filter(|&castle| !position.has_right(castle));
    let rooks: String = lost.map(|castle| castle.rook_from().to_string()).collect();
    if !rooks.is_empty() {
        options += &format!(" nocastling {rooks}");
    }
    if let Some(passed) = position.en_passant() {
        let [from, to] =
            [1, 3].map(|rank| Square::at(passed.file(), (!position.turn()).rank(rank)));
        options += &format!(" enpassant {from}{passed}{to}");
    }
    // Problemists write S for the knight.
    let text = fen::write(position).replace('N', "S").replace('n', "s");
    let pieces = text.split(' ').next().unwrap_or_default();
    format!("begin\n{options}\nforsyth {pieces}\nstipulation #{mate_in}\nend")
}
