//! Imports a big Lichess file with proof, then times the shelf that holds it.
//!
//! `cargo bench --bench import -- SAMPLE.csv [ROWS]` makes the file from any sample of the Lichess puzzle database.

use std::collections::HashSet;
use std::error::Error;
use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::Path;
use std::time::Instant;

use cpu_time::{ProcessTime, ThreadTime};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use ratsu::notation::{Entry, positions};
use ratsu::puzzles::transfer::{self, Filter, Format, Importer, Shelf};
use ratsu::puzzles::{Kind, Puzzle, PuzzleId, Theme, Themes};
use ratsu::rules::{Color, History, Piece, Play, Role, Setup};
use ratsu::store::Store;

type Fallible<T = ()> = Result<T, Box<dyn Error>>;

const THREADS: NonZeroUsize = NonZeroUsize::new(2).unwrap();
const QUESTIONS: usize = 2000;

fn main() -> Fallible {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let Some(sample) = arguments.first() else {
        println!("usage: cargo bench --bench import -- SAMPLE.csv [ROWS]");
        return Ok(());
    };
    let rows = arguments.get(1).map_or(Ok(1_000_000), |rows| rows.parse())?;
    let folder = tempfile::tempdir()?;
    let (file, data) = (folder.path().join("rows.csv"), folder.path().join("data"));
    let random = &mut ChaCha8Rng::seed_from_u64(1);
    let ids = write_rows(Path::new(sample), rows, &file, random)?;
    drop(Store::open(&data)?);
    open("opening an empty store", &data)?;
    import("import", &file, &data, rows)?;
    println!("on disk: {} MB", bytes_under(&data)? >> 20);
    import("second import", &file, &data, rows)?;
    let shelf = open("opening the full store", &data)?;
    for (name, themes) in [
        ("any puzzle", Themes::NONE),
        ("mate in 3", Theme::MateIn3.into()),
        ("smothered mate in 2", Themes::from(Theme::SmotheredMate) | Theme::MateIn2),
    ] {
        // As for a solver who has already seen half of them.
        let unseen = |puzzle: &Puzzle| puzzle.id.0.is_multiple_of(2);
        time(name, || Ok(shelf.near(random.random_range(500..2500), themes, unseen, random)?))?;
    }
    time("lookup by id", || Ok(shelf.get(*ids.choose(random).ok_or("no rows")?)?))
}

/// 28% are mates, nine in ten of them in 1 or 2. Returns some of the ids.
fn write_rows(
    sample: &Path,
    rows: usize,
    file: &Path,
    random: &mut ChaCha8Rng,
) -> Fallible<Vec<PuzzleId>> {
    let mut kinds: [Vec<Entry>; 3] = Default::default();
    for entry in positions::read(File::open(sample)?).flatten() {
        kinds[entry.claimed_mate().map_or(0, |moves| if moves <= 2 { 1 } else { 2 })].push(entry);
    }
    let (mut out, mut ids) = (BufWriter::new(File::create(file)?), HashSet::new());
    out.write_all(Format::Csv.header().as_bytes())?;
    while ids.len() < rows {
        let kind = &kinds[[720, 972].partition_point(|&share| share <= ids.len() * 7 % 1000)];
        let entry =
            kind.choose(random).ok_or("the sample needs tactics, short mates and long mates")?;
        if let Some(puzzle) = varied(entry, random).filter(|puzzle| ids.insert(puzzle.id)) {
            out.write_all(Format::Csv.record(&puzzle).as_bytes())?;
        }
    }
    out.flush()?;
    Ok(ids.into_iter().take(100_000).collect())
}

/// A new position with the same solution: two squares gain or lose a pawn.
fn varied(entry: &Entry, random: &mut ChaCha8Rng) -> Option<Puzzle> {
    let (start, lead_in) = entry.lead_in?;
    let mut setup = Setup::from(&start);
    for _ in 0..2 {
        let square = &mut setup.board[random.random_range(8..56)];
        *square = square.is_none().then_some(Piece::new(*Color::BOTH.choose(random)?, Role::Pawn));
    }
    let start = setup.check().ok().filter(|start| start.check_searchable().is_ok())?;
    let played =
        History::replay(start, Play::Free, &[&[lead_in], &entry.moves[..]].concat()).ok()?;
    let varied = Entry { lead_in: Some((start, lead_in)), ..entry.clone() };
    let kind = entry.mate_in.map_or(Kind::Tactic, Kind::Mate);
    (played.now().is_checkmate() == entry.mate_in.is_some())
        .then(|| transfer::puzzle(&varied, entry.moves.clone(), kind))
}

fn import(name: &str, file: &Path, data: &Path, rows: usize) -> Fallible {
    let (clock, cpu) = (Instant::now(), ProcessTime::now());
    let shelf = Shelf::open(Store::open(data)?)?;
    let mut importer = Importer::new(&shelf, [], Filter::default(), THREADS)?;
    importer.import(File::open(file)?, None, |_, _| ControlFlow::Continue(()))?;
    let (seconds, cpu) = (clock.elapsed().as_secs_f64(), cpu.elapsed().as_secs_f64());
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("unknown").trim();
    let rate = rows as f64 / seconds;
    println!(
        "{name}: {seconds:.1} s, {cpu:.1} s of CPU, {rate:.0} rows a second, peak memory {peak}, {:?}",
        importer.counts()
    );
    Ok(())
}

fn bytes_under(path: &Path) -> Fallible<u64> {
    if !path.is_dir() {
        return Ok(fs::metadata(path)?.len());
    }
    fs::read_dir(path)?.map(|child| bytes_under(&child?.path())).sum()
}

fn open(name: &str, data: &Path) -> Fallible<Shelf> {
    let (clock, cpu) = (Instant::now(), ProcessTime::now());
    let shelf = Shelf::open(Store::open(data)?)?;
    println!("{name}: {:.1?}, {:.1?} of CPU", clock.elapsed(), cpu.elapsed());
    Ok(shelf)
}

fn time(name: &str, mut ask: impl FnMut() -> Fallible<Option<Puzzle>>) -> Fallible {
    let mut times = Vec::new();
    for _ in 0..QUESTIONS {
        let cpu = ThreadTime::now();
        ask()?.ok_or("no puzzle was found")?;
        times.push(cpu.elapsed());
    }
    let first = times[0];
    times.sort();
    println!(
        "{name}, CPU: first {first:.2?}, median {:.2?}, p99 {:.2?}",
        times[QUESTIONS / 2],
        times[QUESTIONS * 99 / 100]
    );
    Ok(())
}
