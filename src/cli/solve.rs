//! `ratsu solve`: the mates in a FEN or a file.

use std::io::{IsTerminal, stderr};
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::solve_answer::{Answer, Finding, Tally};
use super::{Failure, solve_io};
use crate::notation::{Entry, Fault, epd, positions};
use crate::puzzles::transfer::parallel;
use crate::search::Budget;
use crate::search::mate::{Error, Prover};

/// Searched when neither the call nor the record says how far.
const DEFAULT_MOVES: u8 = 5;
/// A larger file is not read twice just to count its positions for the progress bar.
const COUNTED_BYTES: u64 = 4 << 20;

#[derive(clap::Args)]
pub struct Args {
    /// A FEN in quotes, a file (EPD, FENs, PGN or CSV), or - for standard input
    input: String,
    /// Look for a mate within N moves [default: the record's "dm N" or "bm #N", else 5]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    mate: Option<u8>,
    /// Stop at the first mate found, which need not be the shortest
    #[arg(long)]
    any: bool,
    /// How many positions to solve at once [default: one a core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Give up on a position after S seconds
    #[arg(long, value_name = "S", value_parser = seconds)]
    seconds: Option<Duration>,
    /// The most memory that each thread's table may grow to
    #[arg(long, value_name = "MB", default_value_t = 64, value_parser = clap::value_parser!(u16).range(1..))]
    table: u16,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds =
        text.replace(',', ".").parse().ok().and_then(|s| Duration::try_from_secs_f64(s).ok());
    seconds.filter(|time| !time.is_zero()).ok_or("give a number above zero, such as 2 or 0.5")
}

type Records = Box<dyn Iterator<Item = Result<Entry, Fault>> + Send>;

pub fn run(args: Args) -> Result<(), Failure> {
    let alone = is_fen(&args.input);
    let (records, count): (Records, _) = match alone {
        true => {
            (Box::new([epd::parse(1, &args.input).map_err(|cause| cause.at(1))].into_iter()), None)
        }
        false => read_file(Path::new(&args.input))?,
    };
    let asked = args.threads.and_then(|threads| NonZeroUsize::new(threads.into()));
    let threads = if alone { NonZeroUsize::MIN } else { asked.unwrap_or_else(parallel::all_cores) };
    let bar = solve_io::progress(count);
    let mut tally = Tally::default();
    let abandoned = Arc::new(AtomicBool::new(false));
    let hire = || {
        let mut prover = Prover::with_table_bytes(usize::from(args.table) << 20);
        let (args, abandoned) = (&args, &abandoned);
        move |record| args.solve(record, &mut prover, abandoned.clone())
    };
    parallel::in_order(records, threads, hire, |answer| {
        tally.count(&answer);
        bar.inc(1);
        if !bar.is_hidden() {
            bar.set_message(tally.summary());
        }
        let text = if args.json { answer.json() } else { answer.readable(alone, args.any) };
        solve_io::print(&bar, &text).inspect_err(|_| abandoned.store(true, Ordering::Relaxed))
    })?;
    bar.finish_and_clear();
    if tally.total() == 0 {
        return Err(Failure::Fault(format!("{} holds no position", args.input)));
    }
    if tally.total() > 1 && !args.json {
        eprintln!("{}", tally.summary());
    }
    if tally.invalid == 0 { Ok(()) } else { Err(Failure::Reported) }
}

/// A mistyped FEN is told its fault, and a mistyped path that there is no such file.
fn is_fen(input: &str) -> bool {
    let first = input.split_whitespace().next().unwrap_or_default();
    let like_a_path = first.starts_with(['/', '~']) || first.contains(['.', '\\']);
    input.contains(['/', ' ']) && !like_a_path && !Path::new(input).exists()
}

fn read_file(path: &Path) -> Result<(Records, Option<u64>), Failure> {
    let (bytes, size) = solve_io::open(path)?;
    let count = match size {
        Some(..=COUNTED_BYTES) if stderr().is_terminal() => {
            Some(positions::read(solve_io::open(path)?.0).count() as u64)
        }
        _ => None,
    };
    Ok((Box::new(positions::read(bytes)), count))
}

impl Args {
    fn solve(
        &self,
        record: Result<Entry, Fault>,
        prover: &mut Prover,
        abandoned: Arc<AtomicBool>,
    ) -> Answer {
        let entry = match record {
            Ok(entry) => entry,
            Err(fault) => return Answer::Unreadable(fault),
        };
        let within = self.mate.or(entry.claimed_mate()).unwrap_or(DEFAULT_MOVES);
        let deadline = self.seconds.and_then(|time| Instant::now().checked_add(time));
        let mut budget = Budget::unlimited().until(move || {
            abandoned.load(Ordering::Relaxed) || deadline.is_some_and(|end| Instant::now() >= end)
        });
        let search = if self.any { Prover::any } else { Prover::solve };
        let finding = match search(prover, &entry.position, within, &mut budget) {
            Ok(Some(solution)) => Finding::Mate(solution),
            Ok(None) => Finding::NoMate,
            Err(Error::OutOfBudget) => Finding::Unknown,
            Err(Error::Unsearchable(cause)) => Finding::Unsearchable(cause),
        };
        Answer::Searched { entry: Box::new(entry), within, finding }
    }
}
