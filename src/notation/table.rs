//! The Lichess puzzle CSV, and other tables with a FEN column, as any spreadsheet saves them.

use std::io::{Cursor, SeekFrom};

use csv::{ReaderBuilder, StringRecord};

use super::entry::{read_moves, read_rating, read_themes};
use super::fault::read_fen;
use super::{Cause, Entry, epd, excerpt};
use crate::rules::Move;

/// The columns of the Lichess puzzle database.
pub const LICHESS_HEADER: [&str; 10] = [
    "PuzzleId",
    "FEN",
    "Moves",
    "Rating",
    "RatingDeviation",
    "Popularity",
    "NbPlays",
    "Themes",
    "GameUrl",
    "OpeningTags",
];

/// Stands first among a row's moves when its FEN is already the solver's position.
pub const NO_LEAD_IN: &str = "0000";

pub(super) struct Table {
    columns: Columns,
    /// Is given a line at a time, so that an unclosed quote spoils one row only.
    splitter: csv::Reader<Cursor<Vec<u8>>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Columns {
    fen: usize,
    id: Option<usize>,
    moves: Option<usize>,
    mate_in: Option<usize>,
    rating: Option<usize>,
    themes: Option<usize>,
    /// Whether every row must start with the opponent's move.
    lichess: bool,
}

impl Columns {
    fn named<'a>(header: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        let plain = |name: &str| name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        let header: Vec<_> = header.into_iter().map(plain).collect();
        let find = |names: &[&str]| header.iter().position(|name| names.contains(&name.as_str()));
        Some(Self {
            fen: find(&["fen"])?,
            id: find(&["puzzleid", "id", "name", "title"]),
            moves: find(&["moves", "solution"]),
            mate_in: find(&["matein", "mate", "dm"]),
            rating: find(&["rating"]),
            themes: find(&["themes", "theme"]),
            lichess: find(&["puzzleid"]).is_some(),
        })
    }

    /// A Lichess row with no header above it: an id, a FEN, then moves in UCI.
    fn of_lichess_row(row: &StringRecord) -> Option<Self> {
        let fen = row.iter().position(epd::is_board).filter(|&fen| fen > 0)?;
        row.get(fen + 1)?.split_whitespace().next()?.parse::<Move>().ok()?;
        Self::named(std::iter::repeat_n("", fen - 1).chain(LICHESS_HEADER))
    }
}

impl Table {
    /// The table that this line is the header or the first row of.
    pub fn starting_at(text: &str) -> Option<Self> {
        let delimiters = [b',', b';', b'\t', b'|'].into_iter();
        let used = delimiters.filter(|&delimiter| text.contains(char::from(delimiter)));
        let lone_header = text.trim().eq_ignore_ascii_case("fen").then_some(b',');
        used.chain(lone_header).find_map(|delimiter| {
            let mut builder = ReaderBuilder::new();
            builder.delimiter(delimiter).has_headers(false).flexible(true);
            let mut splitter = builder.from_reader(Cursor::default());
            let row = split(&mut splitter, text);
            Some(Self {
                columns: Columns::named(&row).or_else(|| Columns::of_lichess_row(&row))?,
                splitter,
            })
        })
    }

    /// `None` for a row that is empty, a remark or the header.
    pub fn row(&mut self, line: usize, text: &str) -> Option<Result<Entry, Cause>> {
        let row = split(&mut self.splitter, text);
        let fen = cell(&row, Some(self.columns.fen)).unwrap_or_default();
        if epd::is_board(fen) {
            return Some(self.entry(line, fen, &row));
        }
        let holds_nothing = epd::is_blank(text) || row.iter().all(|cell| cell.trim().is_empty());
        (!holds_nothing && Columns::named(&row).is_none())
            .then(|| Err(Cause::NoPosition(excerpt(text))))
    }

    fn entry(&self, line: usize, fen: &str, row: &StringRecord) -> Result<Entry, Cause> {
        let columns = self.columns;
        let mut entry = Entry::new(line, read_fen(fen)?);
        let text = cell(row, columns.moves).unwrap_or_default();
        let solution = text.strip_prefix(NO_LEAD_IN);
        entry.moves = read_moves(entry.position, solution.unwrap_or(text).split_whitespace())?;
        let paired = !entry.moves.is_empty() && entry.moves.len().is_multiple_of(2);
        let in_uci = || text.split_whitespace().all(|word| word.parse::<Move>().is_ok());
        match solution {
            Some(_) => {}
            None if paired && (columns.lichess || in_uci()) => entry.take_lead_in(),
            None if columns.lichess => return Err(Cause::UnpairedMoves),
            None => entry.turn_to_the_winner(),
        }
        entry.name = cell(row, columns.id).map(str::to_owned);
        entry.rating = cell(row, columns.rating).map(read_rating).transpose()?;
        entry.themes = cell(row, columns.themes).map(read_themes).unwrap_or_default();
        // mateIn5 means five or more, which the line itself tells better.
        let length = |theme: &String| theme.strip_prefix("mateIn")?.parse().ok().filter(|&n| n > 0);
        let stated = cell(row, columns.mate_in)
            .map(|text| epd::mate_length(text.trim_start_matches('#')))
            .transpose()?
            .flatten();
        entry.mate_in =
            stated.or(entry.claimed_mate()).or(entry.themes.iter().filter_map(length).max());
        Ok(entry)
    }
}

/// Without the spaces around it, or the quotes that such spaces hide from the splitter.
fn cell(row: &StringRecord, column: Option<usize>) -> Option<&str> {
    Some(row.get(column?)?.trim().trim_matches(['"', '\''])).filter(|text| !text.is_empty())
}

fn split(splitter: &mut csv::Reader<Cursor<Vec<u8>>>, text: &str) -> StringRecord {
    *splitter.get_mut() = Cursor::new(text.into());
    let mut row = StringRecord::with_capacity(text.len(), LICHESS_HEADER.len());
    let rewound = splitter.seek_raw(SeekFrom::Start(0), csv::Position::new());
    // Text in memory, with rows of any length, cannot fail to be read.
    let _ = rewound.and_then(|()| splitter.read_record(&mut row));
    row
}
