//! `ratsu puzzles generate`: a library from the computer's games against itself.

use std::fs;
use std::num::NonZero;
use std::path::{Path, PathBuf};

use crate::cli::{Failure, solve_io};
use crate::puzzles::generate::{Quotas, generate};
use crate::puzzles::library::{Library, PuzzleFile};
use crate::puzzles::transfer::Format;
use crate::puzzles::{Kind, Puzzle};

#[derive(clap::Args)]
pub struct Args {
    /// The same seed gives the same puzzles, on any number of threads
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many to make, in percent of the built-in library's 10,000
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u16).range(1..=200))]
    percent: u16,
    /// Stop after so many games, even if some sorts of puzzle are still short
    #[arg(long, default_value_t = 60_000)]
    games: u64,
    /// Write mate-in-1.csv to mate-in-5.csv in this folder, keeping the puzzles that they hold [default: one CSV on standard output]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// [default: one a core]
    #[arg(long)]
    threads: Option<NonZero<u8>>,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let unwritable = |error| {
        let folder = args.out.clone().unwrap_or_default();
        Failure::Fault(format!("cannot write in {}: {error}", folder.display()))
    };
    // Before the long wait, not after it.
    args.out.iter().try_for_each(fs::create_dir_all).map_err(unwritable)?;
    let kept = args.out.as_deref().map(already_in).transpose()?.unwrap_or_default();
    let mut quotas = Quotas::percent(args.percent.into());
    let bar = solve_io::progress(Some(quotas.missing() as u64));
    let report = |games, quotas: &Quotas| {
        bar.set_position(bar.length().unwrap_or(0) - quotas.missing() as u64);
        bar.set_message(format!("{games} games"));
    };
    let threads = args.threads.map_or(0, |threads| threads.get().into());
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
    let puzzles = pool.install(|| generate(args.seed, kept, &mut quotas, args.games, report));
    bar.finish_and_clear();
    match &args.out {
        None => solve_io::print(&bar, &csv(&puzzles))?,
        Some(folder) => {
            for group in puzzles.chunk_by(|one, next| one.kind == next.kind) {
                let path = file(folder, group[0].mate_in().unwrap_or(0));
                fs::write(path, csv(group)).map_err(unwritable)?;
            }
        }
    }
    for quota in quotas.open() {
        eprintln!("short: {} of {} for {}", quota.found, quota.wanted, quota.sort);
    }
    eprintln!("{} puzzles", puzzles.len());
    Ok(())
}

/// Solvers' progress hangs on these, so a file that cannot be read whole is never overwritten.
fn already_in(folder: &Path) -> Result<Vec<Puzzle>, Failure> {
    let paths = (1..=5).map(|moves| file(folder, moves)).filter(|path| path.exists());
    let (library, faults) = Library::load(&paths.map(PuzzleFile::OnDisk).collect::<Vec<_>>());
    let is_ours = |puzzle: &Puzzle| matches!(puzzle.kind, Kind::Mate(1..=5));
    if faults.is_empty() && library.puzzles().all(is_ours) {
        return Ok(library.puzzles().cloned().collect());
    }
    let folder = folder.display();
    Err(Failure::Fault(format!(
        "the files in {folder} hold more than sound mates in 1 to 5; see `ratsu check {folder}`"
    )))
}

fn file(folder: &Path, moves: u8) -> PathBuf {
    folder.join(format!("mate-in-{moves}.csv"))
}

fn csv(puzzles: &[Puzzle]) -> String {
    Format::Csv.header() + &puzzles.iter().map(|it| Format::Csv.record(it)).collect::<String>()
}
