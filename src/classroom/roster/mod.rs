//! The names in a list as a school exports it or a teacher types it.

mod columns;
mod rows;

use serde::Serialize;

use crate::accounts::names;
use columns::Columns;
use rows::Row;

pub const MOST_KILOBYTES: usize = 256;
/// Words that give away a title or a total. Nobody is called any of them.
const NOT_NAMES: &str = "class classes klass klassi grade list nimekiri roster register pupils \
    students õpilased õpilaste õpilasi total kokku exported generated teacher õpetaja klassijuhataja";

#[derive(Debug, Default, PartialEq, Serialize)]
pub struct Roster {
    pub names: Vec<String>,
    /// Every line that has something on it but gave no name.
    pub skipped: Vec<Skipped>,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct Skipped {
    pub line: u64,
    pub text: String,
}

/// A workbook, a document or a picture.
#[derive(Debug, PartialEq)]
pub struct NotText;

/// ```
/// let list = "3B\nNr;Perekonnanimi;Eesnimi\n1;Tamm;Mari\n\n2;Kask;Jüri\n";
/// assert_eq!(ratsu::classroom::roster::read(list).unwrap().names, ["Mari Tamm", "Jüri Kask"]);
/// ```
pub fn read(text: &str) -> Result<Roster, NotText> {
    let text = text.trim_end_matches(['\0', '\u{1a}']);
    if text.contains('\0') || ["%PDF", "{\\rtf"].iter().any(|start| text.starts_with(start)) {
        return Err(NotText);
    }
    let rows = rows::split(text);
    let header = rows.iter().enumerate().find_map(|(at, row)| Some((at, Columns::headed(row)?)));
    let (first, columns) = match header {
        Some((at, columns)) => (at + 1, columns),
        None => (0, Columns::guessed(&rows)),
    };
    let mut roster = Roster::default();
    for (at, row) in rows.iter().enumerate() {
        let is_pupil = at >= first && Columns::headed(row).is_none() && !is_remark(row, &columns);
        match names::tidy(&columns.name_in(row)).filter(|name| is_pupil && has_letter(name)) {
            Some(name) => roster.names.push(name),
            None => roster.skipped.push(Skipped { line: row.line, text: row.excerpt() }),
        }
    }
    Ok(roster)
}

fn has_letter(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

fn is_remark(row: &Row, columns: &Columns) -> bool {
    let text = format!("{} {}", row.cells[0], columns.name_in(row)).to_lowercase();
    let mut words = text.split(|sign: char| !sign.is_alphabetic());
    let has_telling_word = words.any(|word| NOT_NAMES.split(' ').any(|telling| telling == word));
    has_telling_word || text.starts_with('#') || text.starts_with("sep=") || text.ends_with(':')
}
