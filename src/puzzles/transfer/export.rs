//! Puzzles as PGN, EPD or a Lichess CSV, each of which the importer reads back.

use std::io::{self, BufWriter, Write};

use super::{Filter, Shelf};
use crate::notation::pgn::{self, Game};
use crate::notation::table::{LICHESS_HEADER, NO_LEAD_IN};
use crate::notation::{Entry, epd, fen};
use crate::puzzles::{Kind, Puzzle};
use crate::rules::Move;
use crate::store::StoreError;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::Display, serde::Deserialize,
)]
#[strum(ascii_case_insensitive, serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Format {
    Csv,
    Epd,
    Pgn,
}

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error("the puzzles could not be written: {0}")]
    Write(#[from] io::Error),
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl Format {
    /// Writes the wanted ones among `built_in` and then on the shelf, and says how many they were.
    pub fn export<'a>(
        self,
        out: impl Write,
        filter: &Filter,
        built_in: impl IntoIterator<Item = &'a Puzzle>,
        shelf: Option<&Shelf>,
    ) -> Result<u64, ExportError> {
        let (mut out, mut count) = (BufWriter::new(out), 0);
        out.write_all(self.header().as_bytes())?;
        let mut add = |puzzle: &Puzzle| {
            if count < filter.count && filter.wants(puzzle) {
                count += 1;
                out.write_all(self.record(puzzle).as_bytes())?;
            }
            Ok::<_, ExportError>(())
        };
        built_in.into_iter().try_for_each(&mut add)?;
        shelf.map_or(Ok(()), |shelf| shelf.try_for_each(|puzzle| add(&puzzle)))?;
        out.flush()?;
        Ok(count)
    }

    /// What stands before the first puzzle.
    pub fn header(self) -> String {
        if self == Self::Csv { LICHESS_HEADER.join(",") + "\n" } else { String::new() }
    }

    /// With its line end. Only the CSV keeps the opponent's last move.
    pub fn record(self, puzzle: &Puzzle) -> String {
        let record = match self {
            Self::Csv => csv_row(puzzle),
            Self::Epd => epd::write(&entry(puzzle)),
            Self::Pgn => pgn::write(&game(puzzle)),
        };
        record + "\n"
    }
}

/// No cell can hold a comma or a quote, or start a formula.
fn csv_row(puzzle: &Puzzle) -> String {
    let lead_in = puzzle.lead_in.map_or(NO_LEAD_IN.to_owned(), |mv| mv.to_string());
    let line: Vec<_> = puzzle.line.iter().map(Move::to_string).collect();
    let Puzzle { id, start, rating, themes, .. } = puzzle;
    // Lichess stops at mateIn5, and the line of an unproved mate may be too short to tell.
    let length = match puzzle.kind {
        Kind::UnprovedMate(moves @ 6..) => format!(" mateIn{moves}"),
        _ => String::new(),
    };
    format!(
        "{id},{},{lead_in} {},{rating},,,,{themes}{length},,",
        fen::write(start),
        line.join(" ")
    )
}

fn entry(puzzle: &Puzzle) -> Entry {
    Entry {
        moves: puzzle.line.clone(),
        other_keys: puzzle.other_keys.clone(),
        mate_in: puzzle.mate_in(),
        rating: Some(puzzle.rating),
        themes: puzzle.themes.iter().map(|theme| theme.name().to_owned()).collect(),
        name: Some(puzzle.id.to_string()),
        ..Entry::new(0, puzzle.position())
    }
}

fn game(puzzle: &Puzzle) -> Game {
    let unknown = [
        ("Site", "?"),
        ("Date", "????.??.??"),
        ("Round", "?"),
        ("White", "?"),
        ("Black", "?"),
        ("Result", "*"),
    ];
    let game =
        Game::new(puzzle.position(), puzzle.line.clone()).with_tag("Event", puzzle.id.exercise());
    let game = unknown.into_iter().fold(game, |game, (name, value)| game.with_tag(name, value));
    let game = game
        .with_tag("Rating", puzzle.rating.to_string())
        .with_tag("Themes", puzzle.themes.to_string());
    match puzzle.mate_in() {
        Some(moves) => game.with_tag("Stipulation", format!("#{moves}")),
        None => game,
    }
}
