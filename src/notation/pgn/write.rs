//! A game as PGN, in English letters. Users' text cannot end its tag or comment.

use super::words::MOVE_MARKS;
use super::{Game, Note, Ply, Variation};
use crate::notation::{fen, san};
use crate::rules::{Color, Position};

const WIDTH: usize = 79;

/// The tags in their order, then the moves, which end with the `Result` tag's value.
pub fn write(game: &Game) -> String {
    let mut text = String::new();
    for (name, value) in &game.tags {
        text += &tag(name, value);
    }
    if game.start != Position::START {
        text += &(tag("SetUp", "1") + &tag("FEN", &fen::write(&game.start)));
    }
    if !text.is_empty() {
        text.push('\n');
    }
    let mut words = Vec::new();
    variation(game.start, &game.main, &mut words);
    let result = game.tag("Result").filter(|result| ["1-0", "0-1", "1/2-1/2"].contains(result));
    words.push(result.unwrap_or("*").to_owned());
    text + &wrap(&words)
}

fn tag(name: &str, value: &str) -> String {
    let name = name.replace(|sign: char| !sign.is_alphanumeric(), "_");
    let value = value.replace(char::is_control, " ").replace(['“', '”', '„'], "\"");
    format!("[{name} \"{}\"]\n", value.replace('\\', "\\\\").replace('"', "\\\""))
}

fn variation(start: Position, line: &Variation, words: &mut Vec<String>) {
    comment(&line.intro, words);
    let mut interrupted = true;
    for (position, ply) in line.steps(start) {
        words.push(numbered(&position, ply, interrupted));
        let glyphs = ply.nags.iter().skip(usize::from(mark(ply).is_some()));
        words.extend(glyphs.map(|nag| format!("${nag}")));
        comment(&ply.note, words);
        for other in &ply.variations {
            enclosed('(', ')', words, |words| variation(position, other, words));
        }
        interrupted = !ply.note.is_empty() || !ply.variations.is_empty();
    }
}

/// Moves for a reader, numbered and with marks such as `!`, but without their notes and variations.
pub fn write_moves(mut position: Position, plies: &[Ply]) -> String {
    let mut words = Vec::new();
    for ply in plies {
        words.push(numbered(&position, ply, words.is_empty()));
        position = ply.after(&position);
    }
    words.join(" ")
}

fn numbered(position: &Position, ply: &Ply, interrupted: bool) -> String {
    let number = match position.turn() {
        Color::White => format!("{}. ", position.fullmoves()),
        Color::Black if interrupted => format!("{}... ", position.fullmoves()),
        Color::Black => String::new(),
    };
    let mv = ply.mv.map_or_else(|| "--".to_owned(), |mv| san::write(position, mv));
    number + &mv + mark(ply).unwrap_or_default()
}

fn mark(ply: &Ply) -> Option<&'static str> {
    MOVE_MARKS.get(usize::from(*ply.nags.first()?).checked_sub(1)?).copied()
}

fn comment(note: &Note, words: &mut Vec<String>) {
    if note.is_empty() {
        return;
    }
    enclosed('{', '}', words, |words| {
        for (command, arrows) in [("csl", false), ("cal", true)] {
            let shapes = note.shapes.iter().filter(|shape| shape.to.is_some() == arrows);
            let list: Vec<_> = shapes.map(ToString::to_string).collect();
            words.extend((!list.is_empty()).then(|| format!("[%{command} {}]", list.join(","))));
        }
        // PGN has no escapes here, so brackets that could end the comment or open a tag are rounded.
        let text = note.text.replace(['{', '['], "(").replace(['}', ']'], ")");
        let parts = |sign: char| sign.is_whitespace() || sign.is_control();
        words.extend(text.split(parts).filter(|word| !word.is_empty()).map(str::to_owned));
    });
}

fn enclosed(open: char, close: char, words: &mut Vec<String>, add: impl FnOnce(&mut Vec<String>)) {
    let first = words.len();
    add(words);
    if words.len() > first {
        words[first].insert(0, open);
        let last = words.len() - 1;
        words[last].push(close);
    }
}

fn wrap(words: &[String]) -> String {
    let (mut text, mut width) = (String::new(), 0);
    for word in words {
        // A line that starts with % would be skipped by other readers.
        if width > 0 && width + 1 + word.len() > WIDTH && !word.starts_with('%') {
            text.push('\n');
            width = 0;
        } else if width > 0 {
            text.push(' ');
            width += 1;
        }
        text += word;
        width += word.len();
    }
    text + "\n"
}
