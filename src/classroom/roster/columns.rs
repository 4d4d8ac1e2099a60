//! Which columns hold a child's name: by their headings, or else by what is in them.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::has_letter;
use super::rows::Row;
use crate::accounts::names;

/// Headings, in small letters with all but the letters left out.
const FIRST: &str = "firstname firstnames first givenname givennames forename forenames eesnimi";
const LAST: &str = "lastname last surname familyname perekonnanimi perenimi";
const WHOLE: &str = "name names fullname displayname nameandsurname firstandlastname \
    lastnamefirstname firstnamelastname nimi nimed täisnimi eesjaperekonnanimi eesjaperenimi";
/// A heading may begin with one of these, and one alone heads whole names.
const WHOSE: &str = "students student pupils pupil childs child learner õpilane õpilase laps lapse";

const MOST_TITLE_ROWS: usize = 20;

/// In the order in which a name's parts are said.
pub struct Columns(Vec<usize>);

impl Columns {
    /// The header's place among the rows. The widest wins, since a title may be just "Pupils".
    pub fn header_of(rows: &[Row]) -> Option<(usize, Self)> {
        let headed = |(at, row): (usize, &Row)| {
            let columns = Self::headed(row)?;
            // A column that says "Student" on every row is no heading.
            let same = |other: &&Row| other.cells.get(columns.0[0]) == row.cells.get(columns.0[0]);
            let times = rows.iter().filter(same).count();
            (times == 1 || 2 * times <= rows.len()).then_some((at, columns))
        };
        let found = rows.iter().enumerate().take(MOST_TITLE_ROWS + 1).filter_map(headed);
        found.min_by_key(|(at, _)| Reverse(rows[*at].filled().count()))
    }

    pub fn includes_first(&self) -> bool {
        self.0.contains(&0)
    }

    /// None unless this row could be a header.
    pub fn headed(row: &Row) -> Option<Self> {
        let headings: Vec<String> = row.cells.iter().map(|cell| heading(cell)).collect();
        let find = |words: &str| {
            headings.iter().position(|heading| words.split(' ').any(|word| word == heading))
        };
        let whole = find(WHOLE).or_else(|| find(WHOSE));
        let columns = match (find(FIRST), find(LAST), whole) {
            (Some(first), Some(last), _) | (None, Some(last), Some(first)) => vec![first, last],
            // Beside a first name, "Name" is the rest of it or all of it.
            (Some(first), None, Some(rest)) => vec![first, rest],
            (Some(only), ..) | (.., Some(only)) => vec![only],
            // "Last" alone may be somebody's name.
            (None, _, None) => return None,
        };
        Some(Self(columns))
    }

    /// The first column of names, with the next if they are halves of one name.
    pub fn guessed(rows: &[Row]) -> Self {
        let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0).min(50);
        let cells = |column: usize| {
            let cells = rows.iter().filter_map(move |row| row.cells.get(column));
            cells.map(|cell| without_number(cell)).filter(|cell| !cell.is_empty())
        };
        let mostly = |column, test: &dyn Fn(&str) -> bool| {
            2 * cells(column).filter(|cell| test(cell)).count() > cells(column).count()
        };
        let holds_names = |&column: &usize| {
            let count = cells(column).count();
            let varies = count < 3 || cells(column).collect::<HashSet<_>>().len() > 1;
            varies && mostly(column, &looks_like_a_name)
        };
        // In a list where only a few lines have a comma, each line is still one name.
        if 2 * rows.iter().filter(|row| row.filled().count() > 1).count() < rows.len() {
            return Self((0..width).collect());
        }
        let first = (0..width).find(holds_names).unwrap_or(0);
        let is_half = !mostly(first, &|cell| cell.contains(' ')) && holds_names(&(first + 1));
        Self((first..=first + usize::from(is_half)).collect())
    }

    pub fn name_in(&self, row: &Row) -> String {
        let parts = self.0.iter().filter_map(|&column| row.cells.get(column));
        let parts: Vec<&str> = parts.map(|part| without_number(part)).collect();
        match parts[..] {
            [first, whole] if whole.contains(' ') && whole.split(' ').any(|word| word == first) => {
                whole.to_owned()
            }
            _ => parts.join(" "),
        }
    }
}

fn heading(cell: &str) -> String {
    let before_note = cell.split('(').next().unwrap_or_default();
    // "Pupil 1" is a name.
    let word: String =
        names::folded(before_note).chars().filter(|sign| sign.is_alphanumeric()).collect();
    let rest = WHOSE.split(' ').find_map(|whose| word.strip_prefix(whose));
    rest.filter(|rest| !rest.is_empty()).unwrap_or(&word).to_owned()
}

fn looks_like_a_name(cell: &str) -> bool {
    let is_code = |sign: char| sign.is_ascii_digit() || sign == '@';
    has_letter(cell) && cell.chars().count() > 1 && !cell.contains(is_code)
}

/// Without the "12.", "12)" or bullet of a list.
fn without_number(cell: &str) -> &str {
    let after_digits = cell.trim_start_matches(|sign: char| sign.is_ascii_digit());
    let rest = match after_digits.len() < cell.len() {
        true => after_digits.strip_prefix(['.', ')', ' ']),
        false => ["• ", "- ", "* "].iter().find_map(|bullet| cell.strip_prefix(bullet)),
    };
    rest.map_or(cell, str::trim_start)
}
