//! The names in a list as a school exports it or a teacher types it.

mod columns;
mod rows;

use schemars::JsonSchema;
use serde::Serialize;

use crate::accounts::names;
use columns::Columns;
use rows::Row;

pub const MOST_KILOBYTES: usize = 256;
/// Words that give away a title or a total.
const NOT_NAMES: &str = "classes klassi nimekiri roster pupils students õpilased õpilaste õpilasi \
    total kokku exported generated teacher õpetaja klassijuhataja";
/// These do too, but only by themselves or with a figure: they are also surnames.
const RARELY_NAMES: &str = "class klass grade list register";

#[derive(Debug, Default, PartialEq, Serialize, JsonSchema)]
pub struct Roster {
    pub names: Vec<String>,
    /// Every line that has something on it but gave no name.
    pub skipped: Vec<Skipped>,
}

#[derive(Debug, PartialEq, Serialize, JsonSchema)]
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
    let (first, columns) = match Columns::header_of(&rows) {
        Some((at, columns)) => (at + 1, columns),
        None => (0, Columns::guessed(&rows)),
    };
    // "Teacher; Anne Kask" is a remark, unless most rows begin so, as with a column of classes.
    let has_label = |row: &Row| is_remark(&row.cells[0]) && !columns.includes_first();
    let labels_tell =
        2 * rows[first..].iter().filter(|row| has_label(row)).count() < rows.len() - first;
    let mut roster = Roster::default();
    for (at, row) in rows.iter().enumerate() {
        let is_header_again = first > 0 && row.cells == rows[first - 1].cells;
        let is_pupil = at >= first && !is_header_again && !(labels_tell && has_label(row));
        let is_name = |name: &String| has_letter(name) && !name.contains('@') && !is_remark(name);
        match names::tidy(&columns.name_in(row)).filter(|name| is_pupil && is_name(name)) {
            Some(name) => roster.names.push(name),
            None => roster.skipped.push(Skipped { line: row.line, text: row.excerpt() }),
        }
    }
    Ok(roster)
}

fn has_letter(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

fn is_remark(text: &str) -> bool {
    let text = text.to_lowercase();
    let words = || text.split(|sign: char| !sign.is_alphabetic()).filter(|word| word.len() > 1);
    let is_among = |telling: &str, word: &str| telling.split(' ').any(|told| told == word);
    let doubtful = words().filter(|word| is_among(RARELY_NAMES, word)).count();
    let has_figure = text.contains(|sign: char| sign.is_ascii_digit() || sign == ':');
    let is_marked = text.starts_with("# ") || text.starts_with("sep=") || text.ends_with(':');
    is_marked
        || words().any(|word| is_among(NOT_NAMES, word))
        || (doubtful > 0 && (has_figure || doubtful == words().count()))
}
