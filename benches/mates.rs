//! The mate prover beside whichever peers are on PATH: CPU time on one thread. See
//! docs/mate-prover.md.

#[path = "mates/peers.rs"]
mod peers;
#[path = "mates/process.rs"]
mod process;

use std::error::Error;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{Parser, ValueEnum};
use cpu_time::ThreadTime;
use ratsu::notation::positions;
use ratsu::rules::Position;
use ratsu::search::Budget;
use ratsu::search::mate::Prover;

type Outcome<T> = Result<T, Box<dyn Error>>;

#[derive(Parser)]
struct Options {
    /// Files of mates: EPD with `bm #N` or `dm N`, PGN or Lichess CSV
    sets: Vec<PathBuf>,
    /// What to measure
    #[arg(long, value_delimiter = ',', default_value = "all-keys,one-mate,judge")]
    jobs: Vec<Job>,
    /// CPU seconds for each position
    #[arg(long, default_value_t = 2.0)]
    seconds: f64,
    /// Passed by cargo
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Job {
    AllKeys,
    OneMate,
    Judge,
}

struct Problem {
    position: Position,
    mate_in: u8,
}

/// One solver's work on one set.
#[derive(Default)]
struct Tally {
    solved: usize,
    time: Duration,
}

impl Tally {
    fn add(&mut self, solved: bool, time: Duration, limit: Duration) {
        self.solved += usize::from(solved && time <= limit);
        self.time += time.min(limit);
    }
}

fn main() -> Outcome<()> {
    let options = Options::parse();
    if options.sets.is_empty() {
        println!("Name the sets to measure: cargo bench --bench mates -- FILE.epd...");
    }
    let limit = Duration::try_from_secs_f64(options.seconds)?;
    for path in &options.sets {
        let problems = read_set(path).map_err(|fault| format!("{}: {fault}", path.display()))?;
        println!("\n{} ({} positions)", path.display(), problems.len());
        for &job in &options.jobs {
            match job {
                Job::AllKeys => compare("all keys", job, &problems, limit)?,
                Job::OneMate => compare("one mate", job, &problems, limit)?,
                Job::Judge => judge(&problems)?,
            }
        }
    }
    Ok(())
}

/// The positions that claim a mate.
fn read_set(path: &Path) -> Outcome<Vec<Problem>> {
    let mut problems = Vec::new();
    for entry in positions::read(File::open(path)?) {
        let entry = entry.map_err(|fault| format!("{fault:?}"))?;
        problems.extend(
            entry.claimed_mate().map(|mate_in| Problem { position: entry.position, mate_in }),
        );
    }
    if problems.is_empty() { Err("no position claims a mate".into()) } else { Ok(problems) }
}

fn compare(title: &str, job: Job, problems: &[Problem], limit: Duration) -> Outcome<()> {
    let ours = prove(job, problems, limit);
    let print = |name: &str, tally: &Tally| {
        let (seconds, ratio) = (tally.time.as_secs_f64(), tally.time.div_duration_f64(ours.time));
        println!("  {title}  {name:<24} {:>5} solved {seconds:>9.4} s {ratio:>8.1}x", tally.solved);
    };
    print("Ratsu", &ours);
    for peer in peers::PEERS.iter().filter(|peer| peer.job == job) {
        match peer.solve(problems, limit)? {
            Some(tally) => print(peer.name, &tally),
            None => println!("  {title}  {:<24} not on PATH", peer.name),
        }
    }
    Ok(())
}

fn prove(job: Job, problems: &[Problem], limit: Duration) -> Tally {
    let (mut prover, mut tally) = (Prover::new(), Tally::default());
    let question = if job == Job::AllKeys { Prover::solve } else { Prover::any };
    for problem in problems {
        let start = ThreadTime::now().as_duration();
        let elapsed = move || ThreadTime::now().as_duration() - start;
        let budget = &mut Budget::unlimited().until(move || elapsed() > limit);
        let solution = question(&mut prover, &problem.position, problem.mate_in, budget);
        tally.add(matches!(solution, Ok(Some(_))), elapsed(), limit);
    }
    tally
}

/// Times the verdict and reply for every legal first move, right or wrong.
fn judge(problems: &[Problem]) -> Outcome<()> {
    let mut prover = Prover::new();
    let (mut right, mut wrong, mut most_nodes) = (Vec::new(), Vec::new(), 0);
    for Problem { position, mate_in } in problems {
        for answer in position.legal_moves() {
            let (start, mut budget) = (ThreadTime::now(), Budget::unlimited());
            let defence =
                prover.defence(&position.play(answer), mate_in.saturating_sub(1), &mut budget)?;
            if defence.keeps_mate() { &mut right } else { &mut wrong }.push(start.elapsed());
            most_nodes = most_nodes.max(budget.spent());
        }
    }
    for (kind, mut times) in [("right", right), ("wrong", wrong)] {
        times.sort();
        let Some(last) = times.len().checked_sub(1) else { continue };
        let [median, p99, worst] =
            [50, 99, 100].map(|percent| times[(last * percent).div_ceil(100)]);
        println!(
            "  judge     {:>6} {kind} moves: median {median:.1?}, p99 {p99:.1?}, worst {worst:.1?}",
            times.len()
        );
    }
    println!("  judge     at most {most_nodes} nodes a move");
    Ok(())
}
