//! Text to rows of cells, by whichever separator it uses.

use super::columns::Columns;
use super::has_letter;

/// On a tie the later one wins: a comma is the likeliest to be part of a name.
const SEPARATORS: [u8; 4] = *b",|;\t";

pub struct Row {
    pub line: u64,
    /// At least one of them has something in it.
    pub cells: Vec<String>,
}

impl Row {
    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    pub fn excerpt(&self) -> String {
        self.filled().collect::<Vec<_>>().join(", ").chars().take(100).collect()
    }
}

pub fn split(text: &str) -> Vec<Row> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let readings = SEPARATORS.map(|separator| read(&text, separator));
    let split_rows = |rows: &Vec<Row>| rows.iter().filter(|row| row.cells.len() > 1).count();
    let rows = readings.into_iter().max_by_key(split_rows).unwrap_or_default();
    if !is_running_list(&rows) {
        return rows;
    }
    let apart = |row: &Row| -> Vec<Row> {
        row.filled().map(|cell| Row { line: row.line, cells: vec![cell.to_owned()] }).collect()
    };
    rows.iter().flat_map(apart).collect()
}

fn read(text: &str, separator: u8) -> Vec<Row> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(separator).has_headers(false).flexible(true);
    // A quote that is never closed would swallow every name after it.
    reader.quoting(text.matches('"').count().is_multiple_of(2));
    let row = |record: csv::StringRecord| {
        let start = record.position()?;
        // The reader counts from the end of the record before, ahead of any empty lines.
        let empty = text.bytes().skip(start.byte() as usize).take_while(|&byte| byte == b'\n');
        let cells = record.iter().map(|cell| unquoted(cell.trim()).to_owned()).collect();
        Some(Row { line: start.line() + empty.count() as u64, cells })
    };
    let rows = reader.from_reader(text.as_bytes()).into_records().flatten().filter_map(row);
    rows.filter(|row| row.filled().next().is_some()).collect()
}

/// Quotes survive the reader when a space stands before them.
fn unquoted(cell: &str) -> &str {
    cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"')).unwrap_or(cell)
}

/// "Mari, Jüri, Kati" or "Mari Tamm, Jüri Kask" on one line, rather than one child's "Tamm, Mari".
fn is_running_list(rows: &[Row]) -> bool {
    let [row] = rows else { return false };
    let is_name = |cell: &str| has_letter(cell) && !cell.contains(|c: char| c.is_ascii_digit());
    let is_several = row.filled().count() > 2 || row.filled().all(|cell| cell.contains(' '));
    is_several && row.filled().all(is_name) && Columns::headed(row).is_none()
}
