//! A file of positions, whatever its format: its content decides, never its name.

use std::io::{self, BufRead, Read};

use super::lines::Lines;
use super::packed::Unpacked;
use super::pgn::{self, Games};
use super::table::Table;
use super::{Cause, Entry, Fault, epd, text};

/// How many lines of title or remarks may come before the first record.
const MAX_PREAMBLE: usize = 200;

type Text<'a> = Box<dyn BufRead + Send + 'a>;

/// Each record in turn. A faulty one does not stop the rest.
pub struct Positions<'a>(Format<'a>);

enum Format<'a> {
    Pgn(Games<Text<'a>>),
    Epd(Lines<Text<'a>>),
    Table(Lines<Text<'a>>, Box<Table>),
    /// Nothing can be read, for this reason unless the file is empty.
    Unknown(Option<Fault>),
}

/// Reads PGN, EPD, a list of FENs or a CSV, in any encoding, plain or packed with zstd.
///
/// ```
/// let file = "6k1/5ppp/8/8/8/8/8/R3K3 w - - dm 1;\n8/8/8/8/8 w\n";
/// let records: Vec<_> = ratsu::notation::positions::read(file.as_bytes()).collect();
/// assert_eq!(records[0].as_ref().unwrap().mate_in, Some(1));
/// assert_eq!(records[1].as_ref().unwrap_err().line, 2);
/// ```
pub fn read<'a>(bytes: impl Read + Send + 'a) -> Positions<'a> {
    Positions(match open(bytes) {
        Ok(text) => recognise(Lines::new(text)),
        Err(error) => Format::Unknown(Some(Cause::Unreadable(error.to_string()).at(1))),
    })
}

/// A file's text, unpacked if need be.
pub fn open<'a>(bytes: impl Read + Send + 'a) -> io::Result<Box<dyn BufRead + Send + 'a>> {
    let mut bytes = text::sampled(bytes);
    // A zstd frame, or the skippable one that parallel packers put first.
    let packed = matches!(
        bytes.fill_buf()?,
        [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..]
    );
    Ok(match packed {
        true => Box::new(text::stream(Unpacked::new(bytes)?)?),
        false => Box::new(text::decoded(bytes)?),
    })
}

fn recognise(mut lines: Lines<Text<'_>>) -> Format<'_> {
    let mut preamble = Vec::new();
    while preamble.len() < MAX_PREAMBLE
        && let Some(line) = lines.next()
    {
        let text = line.as_ref().map_or("", |line| line.text.trim());
        if line.is_ok() && epd::is_blank(text) {
            continue;
        }
        if let Some(table) = Table::starting_at(text) {
            lines.put_back(line);
            return Format::Table(lines, Box::new(table));
        }
        let has_board = !pgn::starts_with_tag(text) && text.split_whitespace().any(is_typed_board);
        let is_pgn = !has_board && (pgn::starts_with_tag(text) || starts_with_move(text));
        preamble.push(line);
        if is_pgn || has_board {
            preamble.into_iter().rev().for_each(|line| lines.put_back(line));
            return if is_pgn { Format::Pgn(Games::new(lines)) } else { Format::Epd(lines) };
        }
    }
    let unreadable = |line: &Result<_, Fault>| line.as_ref().err().cloned();
    let first = preamble.first().map(|line| unreadable(line).unwrap_or(Cause::UnknownFormat.at(1)));
    Format::Unknown(first)
}

/// A long line of a binary file has slashes too.
fn is_typed_board(word: &str) -> bool {
    epd::is_board(word) && !word.contains(char::REPLACEMENT_CHARACTER) && word.len() < 200
}

fn starts_with_move(text: &str) -> bool {
    let first = text.strip_prefix("1.").and_then(|rest| rest.split_whitespace().next());
    first.is_some_and(|word| {
        word.len() <= 6 && word.trim_end_matches(['!', '?']).ends_with(['3', '4'])
    })
}

impl Iterator for Positions<'_> {
    type Item = Result<Entry, Fault>;

    fn next(&mut self) -> Option<Self::Item> {
        let (lines, mut table) = match &mut self.0 {
            Format::Pgn(games) => return games.next().map(|game| Ok(Entry::from(&game?))),
            Format::Unknown(fault) => return fault.take().map(Err),
            Format::Epd(lines) => (lines, None),
            Format::Table(lines, table) => (lines, Some(table)),
        };
        lines.find_map(|line| {
            let line = match line {
                Ok(line) => line,
                Err(fault) => return Some(Err(fault)),
            };
            let entry = match &mut table {
                Some(table) => table.row(line.number, &line.text),
                None => (!epd::is_blank(&line.text)).then(|| epd::parse(line.number, &line.text)),
            };
            Some(entry?.map_err(|cause| cause.at(line.number)))
        })
    }
}
