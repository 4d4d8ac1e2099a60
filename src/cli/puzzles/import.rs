//! `ratsu puzzles import`, and what `mine` and `export` share with it.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::PathBuf;

use super::import_report::Reporter;
use crate::cli::data::DataFolder;
use crate::cli::{Failure, solve_io};
use crate::puzzles::Theme;
use crate::puzzles::library::{Library, built_in_files};
use crate::puzzles::transfer::{Filter, Importer, Mining, Shelf, parallel, theme_named};

#[derive(clap::Args)]
pub struct Import {
    /// Lichess CSV (plain or .zst), PGN, EPD or a list of FENs; - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    choice: Choice,
    #[command(flatten)]
    data: DataFolder,
    /// How many records to prove at once [default: one a core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Print one JSON object for each record
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub struct Choice {
    /// Only puzzles with one of these Lichess themes, such as mateIn2,fork
    #[arg(long, alias = "themes", value_name = "NAME", value_delimiter = ',', value_parser = theme)]
    theme: Vec<Theme>,
    /// Only puzzles rated at least this
    #[arg(long, value_name = "RATING")]
    min_rating: Option<u16>,
    /// Only puzzles rated at most this
    #[arg(long, value_name = "RATING")]
    max_rating: Option<u16>,
    /// Stop after N puzzles
    #[arg(long, alias = "limit", value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    count: Option<u64>,
}

fn theme(name: &str) -> Result<Theme, String> {
    theme_named(name).map_err(|nearest| format!("there is no such theme; the nearest is {nearest}"))
}

impl Choice {
    pub fn filter(&self) -> Result<Filter, Failure> {
        let filter = Filter::new(
            self.theme.iter().copied().collect(),
            self.min_rating,
            self.max_rating,
            self.count,
        );
        match filter.ratings.is_empty() {
            true => Err(Failure::WrongCall("--min-rating is above --max-rating".to_owned())),
            false => Ok(filter),
        }
    }
}

impl Import {
    pub fn run(self) -> Result<(), Failure> {
        self.take(None)
    }

    pub(super) fn take(self, mining: Option<Mining>) -> Result<(), Failure> {
        let filter = self.choice.filter()?;
        // A mistyped last name must not come to light after an hour's work.
        let files: Vec<_> =
            self.files.iter().map(|path| solve_io::open(path)).collect::<Result<_, _>>()?;
        let shelf = Shelf::open(self.data.open("Stop it, or import on its page /import.")?)?;
        let (built_in, _) = Library::load(&built_in_files());
        let threads = self
            .threads
            .and_then(|count| NonZeroUsize::new(count.into()))
            .unwrap_or_else(parallel::all_cores);
        let mut importer =
            Importer::new(&shelf, built_in.puzzles().map(|puzzle| puzzle.id), filter, threads)?;
        let bar = solve_io::progress(files.iter().map(|(_, size)| *size).sum());
        let mut reporter = Reporter::new(&shelf, &built_in, &bar, self.json, mining.is_some());
        for (path, (bytes, _)) in self.files.iter().zip(files) {
            let mut told = Ok(());
            importer.import(bar.wrap_read(bytes), mining, |reports, counts| {
                told = reporter.tell(path, reports, counts);
                if told.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            })?;
            told?;
        }
        reporter.finish(importer.counts())
    }
}
