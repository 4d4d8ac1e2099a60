//! `ratsu puzzles mine`: the mates in anyone's games become puzzles.

use super::import::Import;
use crate::cli::Failure;
use crate::puzzles::transfer::Mining;

#[derive(clap::Args)]
#[command(mut_arg("files", |files| files.help("Games in PGN (plain or .zst); - for standard input")))]
pub struct Mine {
    #[command(flatten)]
    import: Import,
    /// Look for mates within N moves
    #[arg(long, value_name = "N", default_value_t = Mining::USUAL_MOVES, value_parser = clap::value_parser!(u8).range(1..=5))]
    mate: u8,
    /// Take only the mates that the player missed
    #[arg(long)]
    missed: bool,
}

impl Mine {
    pub fn run(self) -> Result<(), Failure> {
        self.import.take(Some(Mining { within: self.mate, only_missed: self.missed }))
    }
}
