//! What a word of movetext is: a move, a number, a glyph or the result.

use super::lexer::Token;

/// The marks that follow a move directly; each one's glyph number is its place, from 1.
pub(super) const MOVE_MARKS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

/// Signs that programs and people write in place of a glyph's number.
const SIGNS: [(&[&str], u8); 11] = [
    (&["□"], 7),
    (&["="], 10),
    (&["∞", "inf", "~"], 13),
    (&["+=", "+/=", "⩲"], 14),
    (&["=+", "=/+", "⩱"], 15),
    (&["+/-", "±"], 16),
    (&["-/+", "∓"], 17),
    (&["+-", "+--"], 18),
    (&["-+", "--+"], 19),
    (&["RR"], 145),
    (&["N", "TN"], 146),
];

/// The word's tokens. A move number has none, and a move with a mark has two.
pub(super) fn tokens(word: &str) -> [Option<Token>; 2] {
    let word = word.replace(['–', '—', '−', '‑'], "-").replace('…', "...");
    let result = match word.as_str() {
        "1-0" | "1:0" => Some("1-0"),
        "0-1" | "0:1" => Some("0-1"),
        "1/2-1/2" | "½-½" | "½:½" | "1/2" => Some("1/2-1/2"),
        "*" => Some("*"),
        _ => None,
    };
    if result.is_some() {
        return [result.map(Token::Result), None];
    }
    if let Some(Ok(number)) = word.strip_prefix('$').map(str::parse::<u32>) {
        return [number.try_into().ok().map(Token::Nag), None];
    }
    if let Some(&(_, nag)) = SIGNS.iter().find(|(signs, _)| signs.contains(&word.as_str())) {
        return [Some(Token::Nag(nag)), None];
    }
    let word = without_number(&word);
    let (text, mark) = word.split_at(word.trim_end_matches(['!', '?']).len());
    let mv = match text {
        "" | "+" | "#" | "e.p." | "ep" => None,
        "--" | "Z0" | "0000" | "@@@@" => Some(Token::Null),
        _ => Some(Token::Move(text.to_owned())),
    };
    [mv, MOVE_MARKS.iter().zip(1..).find(|(other, _)| **other == mark).map(|(_, n)| Token::Nag(n))]
}

fn without_number(word: &str) -> &str {
    let rest = word.trim_start_matches(|sign: char| sign.is_ascii_digit());
    let is_number = rest.starts_with('.') || (rest.is_empty() && word != "0000");
    if is_number { rest.trim_start_matches('.') } else { word }
}
