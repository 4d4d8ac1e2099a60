//! `ratsu puzzles`: puzzles into and out of the library.

mod export;
mod generate;
mod import;
mod import_report;
mod mine;

use super::Failure;

#[derive(clap::Subcommand)]
pub enum Puzzles {
    /// Prove the puzzles in files, and add them to the library
    Import(import::Import),
    /// Find the mates in games, and add them to the library
    Mine(mine::Mine),
    /// Write the library as PGN, EPD or CSV
    Export(export::Export),
    /// Make new mate puzzles from self-play
    Generate(generate::Args),
}

impl Puzzles {
    pub fn run(self) -> Result<(), Failure> {
        match self {
            Self::Import(import) => import.run(),
            Self::Mine(mine) => mine.run(),
            Self::Export(export) => export.run(),
            Self::Generate(args) => generate::run(args),
        }
    }
}
