//! EPD, and plain lists of FENs: a position a line, then what is said about it.

use super::entry::{read_moves, read_rating, read_themes, stated_mate};
use super::fault::read_fen;
use super::{Cause, Entry, Letters, excerpt, fen, san};
use crate::rules::Position;

/// Where a semicolon is missing, these still start an operation.
const OPCODES: [&str; 12] =
    ["bm", "am", "dm", "pv", "id", "ce", "acd", "c0", "hmvc", "fmvn", "rating", "themes"];

/// Whether a line is empty, a remark, or the fence around pasted text.
pub(super) fn is_blank(text: &str) -> bool {
    let text = text.trim_start_matches(|sign: char| sign.is_whitespace() || ",;\"".contains(sign));
    text.is_empty() || text.starts_with(['#', '%', '`']) || text.starts_with("//")
}

/// Whether a word was meant as the board of a FEN, even a faulty one.
pub(super) fn is_board(word: &str) -> bool {
    word.matches('/').count() >= 4 && !word.contains("://")
}

/// Reads one line.
///
/// ```
/// let entry = ratsu::notation::epd::parse(1, "6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8; dm 1;").unwrap();
/// assert_eq!((entry.moves[0].to_string(), entry.mate_in), ("a1a8".to_owned(), Some(1)));
/// ```
pub fn parse(line: usize, text: &str) -> Result<Entry, Cause> {
    let text = out_of_its_cell(text);
    let words = words(&text);
    let board = words.iter().position(|word| is_board(word));
    let words = &words[board.ok_or_else(|| Cause::NoPosition(excerpt(&text)))?..];
    let fields = fen_length(words);
    let mut entry = Entry::new(line, read_fen(&words[..fields].join(" "))?);
    entry.mate_in = stated_mate(&words[fields..].join(" ").replace('"', ""));
    for operation in words[fields..].chunk_by(|_, next| *next != ";" && !OPCODES.contains(next)) {
        let operation = operation.strip_prefix(&[";"]).unwrap_or(operation);
        if let Some((opcode, operands)) = operation.split_first() {
            apply(&mut entry, opcode, operands)?;
        }
    }
    entry.turn_to_the_winner();
    Ok(entry)
}

/// A spreadsheet quotes a line that it saves from one cell, and doubles the quotes within.
fn out_of_its_cell(text: &str) -> String {
    let text = text.replace(['“', '”', '„'], "\"");
    match text.trim_start().strip_prefix('"') {
        Some(rest) => {
            rest.split("\"\"").map(|part| part.replace('"', " ")).collect::<Vec<_>>().join("\"")
        }
        None => text,
    }
}

/// Words, quoted texts with their opening quote, and `;` for what ends an operation.
fn words(text: &str) -> Vec<&str> {
    let (mut words, mut end) = (Vec::new(), 0);
    for (index, part) in text.split('"').enumerate() {
        end += part.len() + usize::from(index > 0);
        if index % 2 == 1 && !is_board(part) {
            words.push(&text[end - part.len() - 1..end]);
            continue;
        }
        for (index, operation) in part.split([';', ',']).enumerate() {
            words.extend((index > 0).then_some(";"));
            words.extend(operation.split_whitespace());
        }
    }
    words
}

/// How many of the words are the FEN's, so that a faulty field is still reported as one.
fn fen_length(words: &[&str]) -> usize {
    let is_field = |(index, word): &(usize, &&str)| match index {
        0 => true,
        1..=3 => {
            !OPCODES.contains(word)
                && !word.starts_with([';', '#'])
                && !word.eq_ignore_ascii_case("mate")
        }
        4 | 5 => word.bytes().all(|sign| sign.is_ascii_digit() || sign == b'-'),
        _ => false,
    };
    words.iter().enumerate().take_while(is_field).count()
}

fn apply(entry: &mut Entry, opcode: &str, operands: &[&str]) -> Result<(), Cause> {
    let text = operands.join(" ").replace('"', "");
    match opcode.to_lowercase().as_str() {
        "dm" => entry.mate_in = mate_length(&text)?,
        "bm" => {
            for &operand in operands {
                match operand.strip_prefix('#').filter(|length| !length.is_empty()) {
                    Some(length) => entry.mate_in = mate_length(length)?,
                    None => add_key(entry, operand)?,
                }
            }
        }
        "pv" => {
            let first = entry.moves.first().copied();
            entry.moves = read_moves(entry.position, text.split_whitespace())?;
            entry.other_keys.extend(first.filter(|key| !entry.other_keys.contains(key)));
            entry.other_keys.retain(|key| entry.moves.first() != Some(key));
        }
        "id" => entry.name = Some(text).filter(|name| !name.is_empty()),
        "rating" => entry.rating = Some(read_rating(&text)?),
        "themes" => entry.themes = read_themes(&text),
        _ if opcode.starts_with('#') => entry.mate_in = stated_mate(opcode).or(entry.mate_in),
        // A lone move is a best move whose `bm` was forgotten.
        _ if operands.is_empty() && entry.moves.is_empty() => {
            entry.moves.extend(san::parse_as_written(&entry.position, opcode, Letters::ENGLISH));
        }
        _ => {}
    }
    Ok(())
}

/// Zero and negative lengths say that the side to move has no mate.
pub(super) fn mate_length(text: &str) -> Result<Option<u8>, Cause> {
    let faulty = || Cause::MateLength(excerpt(text));
    match text.parse::<i32>().map_err(|_| faulty())? {
        ..=0 => Ok(None),
        length => u8::try_from(length).map(Some).map_err(|_| faulty()),
    }
}

fn add_key(entry: &mut Entry, text: &str) -> Result<(), Cause> {
    for key in read_moves(entry.position, [text])? {
        match entry.moves.first() {
            None => entry.moves.push(key),
            Some(&first) if first == key || entry.other_keys.contains(&key) => {}
            Some(_) => entry.other_keys.push(key),
        }
    }
    Ok(())
}

/// One line, which [`parse`] reads back but for the lead-in.
pub fn write(entry: &Entry) -> String {
    let fen = fen::write(&entry.position);
    let mut text = fen.split(' ').take(4).collect::<Vec<_>>().join(" ");
    let quoted = |text: &str| {
        format!("\"{}\"", text.replace(['"', '“', '”', '„'], "'").replace(char::is_control, " "))
    };
    let keys = entry.moves.first().into_iter().chain(&entry.other_keys);
    let played = entry.moves.iter().scan(entry.position, |position: &mut Position, &mv| {
        Some(san::write(&std::mem::replace(position, position.play(mv)), mv))
    });
    let operations: [(&str, Vec<String>); 6] = [
        ("bm", keys.map(|&key| san::write(&entry.position, key)).collect()),
        ("dm", entry.mate_in.iter().map(u8::to_string).collect()),
        ("pv", played.collect()),
        ("id", entry.name.as_deref().map(quoted).into_iter().collect()),
        ("rating", entry.rating.iter().map(u16::to_string).collect()),
        (
            "themes",
            Vec::from_iter((!entry.themes.is_empty()).then(|| quoted(&entry.themes.join(" ")))),
        ),
    ];
    for (opcode, operands) in operations.iter().filter(|(_, operands)| !operands.is_empty()) {
        text += &format!(" {opcode} {};", operands.join(" "));
    }
    text
}
