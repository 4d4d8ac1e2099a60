//! `ratsu puzzles export`: the library as a file for another program, or another Ratsu.

use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::import::Choice;
use crate::cli::data::DataFolder;
use crate::cli::{Failure, solve_io};
use crate::puzzles::library::{Library, built_in_files};
use crate::puzzles::transfer::{ExportError, Format, Shelf};

#[derive(clap::Args)]
pub struct Export {
    /// Where to write; - for standard output
    #[arg(default_value = "-")]
    file: PathBuf,
    /// pgn, epd or csv [default: the file's ending, else csv]
    #[arg(long, value_parser = format)]
    format: Option<Format>,
    /// Only the puzzles that were imported
    #[arg(long, conflicts_with = "built_in")]
    imported: bool,
    /// Only the puzzles that come with Ratsu
    #[arg(long)]
    built_in: bool,
    #[command(flatten)]
    choice: Choice,
    #[command(flatten)]
    data: DataFolder,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

fn format(name: &str) -> Result<Format, &'static str> {
    name.parse().map_err(|_| "choose pgn, epd or csv")
}

impl Export {
    pub fn run(self) -> Result<(), Failure> {
        let filter = self.choice.filter()?;
        let by_ending = || self.file.extension()?.to_str()?.parse().ok();
        let format = self.format.or_else(by_ending).unwrap_or(Format::Csv);
        let open = || self.data.open("Stop it, or download the puzzles from its page /import.");
        let shelf = if self.built_in { None } else { Some(Shelf::open(open()?)?) };
        let files = if self.imported { Vec::new() } else { built_in_files() };
        let written = format.export(
            self.create()?,
            &filter,
            Library::load(&files).0.puzzles(),
            shelf.as_ref(),
        );
        let count = written.map_err(|error| match error {
            ExportError::Write(error) => solve_io::quiet_if_closed(error),
            other => other.into(),
        })?;
        eprintln!("Puzzles written: {count}.");
        Ok(())
    }

    fn create(&self) -> Result<Box<dyn Write>, Failure> {
        if self.file == Path::new("-") {
            return Ok(Box::new(io::stdout().lock()));
        }
        let name = self.file.display();
        match if self.force { File::create(&self.file) } else { File::create_new(&self.file) } {
            Ok(file) => Ok(Box::new(file)),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => Err(Failure::WrongCall(
                format!("{name} exists; choose another name, or replace it with --force"),
            )),
            Err(error) => Err(Failure::WrongCall(format!("cannot write {name}: {error}"))),
        }
    }
}
