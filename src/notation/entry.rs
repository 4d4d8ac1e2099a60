//! One position of a file with what the file says about it, whatever the format.

use super::pgn::Game;
use super::{Cause, Letters, excerpt, san};
use crate::rules::{Move, Position};

/// Only the moves have been checked, and only for being legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Where the record starts in its file.
    pub line: usize,
    /// Where the solver moves.
    pub position: Position,
    /// The opponent's move that led here, and the position before it.
    pub lead_in: Option<(Position, Move)>,
    /// Both sides' moves, the solver's first.
    pub moves: Vec<Move>,
    /// Other first moves that the file calls best.
    pub other_keys: Vec<Move>,
    pub mate_in: Option<u8>,
    pub rating: Option<u16>,
    pub themes: Vec<String>,
    pub name: Option<String>,
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Position,
    /// The line has a null move; `moves` stop before it.
    Threat,
    /// A game from the start position; `position` is where it ends.
    WholeGame,
}

impl Entry {
    pub fn new(line: usize, position: Position) -> Self {
        Self {
            line,
            position,
            lead_in: None,
            moves: Vec::new(),
            other_keys: Vec::new(),
            mate_in: None,
            rating: None,
            themes: Vec::new(),
            name: None,
            kind: Kind::Position,
        }
    }

    pub fn line_ends_in_mate(&self) -> bool {
        let end = self.moves.iter().fold(self.position, |position, &mv| position.play(mv));
        !self.moves.is_empty() && end.is_checkmate()
    }

    /// The mate's length as stated, or else as the line plays it.
    pub fn claimed_mate(&self) -> Option<u8> {
        let played = || u8::try_from(self.moves.len().div_ceil(2)).ok();
        self.mate_in.or_else(|| played().filter(|_| self.line_ends_in_mate()))
    }

    /// Takes the first move as the opponent's.
    pub(super) fn take_lead_in(&mut self) {
        let mv = self.moves.remove(0);
        self.lead_in = Some((self.position, mv));
        self.position = self.position.play(mv);
    }

    /// A line in which the side to move gets mated is a puzzle for the other side.
    pub(super) fn turn_to_the_winner(&mut self) {
        if self.moves.len().is_multiple_of(2) && self.line_ends_in_mate() {
            self.take_lead_in();
        }
    }
}

impl From<&Game> for Entry {
    fn from(game: &Game) -> Self {
        let mut entry = Self::new(game.line, game.start);
        let players = game.tag("White").zip(game.tag("Black"));
        entry.name = (game.tag("ChapterName").or(game.tag("Event")).map(str::to_owned))
            .or(players.map(|(white, black)| format!("{white} – {black}")));
        if game.start == Position::START {
            return Self { position: game.main.end(game.start), kind: Kind::WholeGame, ..entry };
        }
        entry.moves = game.main.moves();
        let tags = ["Termination", "Stipulation", "Event", "White", "Black"];
        let texts = tags.into_iter().filter_map(|name| game.tag(name));
        entry.mate_in = texts.chain([game.main.intro.text.as_str()]).find_map(stated_mate);
        entry.rating = game.tag("Rating").and_then(|text| read_rating(text).ok());
        entry.themes = game.tag("Themes").map(read_themes).unwrap_or_default();
        if entry.moves.len() < game.main.plies.len() {
            entry.kind = Kind::Threat;
        }
        entry.turn_to_the_winner();
        entry
    }
}

/// The N of "mate in N" within a text, or of a text that is "#N".
pub(super) fn stated_mate(text: &str) -> Option<u8> {
    const NUMBERS: [&str; 8] = ["one", "two", "three", "four", "five", "six", "seven", "eight"];
    let text = text.trim().to_lowercase();
    let rest = text.strip_prefix('#').filter(|rest| rest.parse::<u8>().is_ok());
    let phrases = ["mate in ", "mates in ", "matt in "];
    let rest =
        rest.or_else(|| phrases.iter().find_map(|phrase| Some(text.split_once(phrase)?.1)))?;
    let word = rest.split(|sign: char| !sign.is_alphanumeric()).next()?;
    let named = NUMBERS.iter().zip(1..).find(|(name, _)| **name == word).map(|(_, count)| count);
    named.or(word.parse().ok()).filter(|&count| count > 0)
}

/// Spreadsheets write 1500 also as `1,500`, `1 500`, `1500.00` or `1.5E+03`; no rating is small enough to be mistaken.
pub(super) fn read_rating(text: &str) -> Result<u16, Cause> {
    let groups: Vec<_> =
        text.trim().split(|sign: char| ",.'’".contains(sign) || sign.is_whitespace()).collect();
    let exponent = text.trim().replace(',', ".").parse().ok().filter(|_| text.contains(['e', 'E']));
    let digits = match groups[..] {
        [thousands, rest, ..] if exponent.is_none() && thousands.len() == 1 && rest.len() == 3 => {
            groups[..2].concat()
        }
        _ => exponent.map_or(groups[0].to_owned(), |number: f64| number.round().to_string()),
    };
    let rating = digits.parse().ok().filter(|rating| (100..4000).contains(rating));
    rating.ok_or_else(|| Cause::Rating(excerpt(text)))
}

pub(super) fn read_themes(text: &str) -> Vec<String> {
    let names = text.split(|sign: char| !sign.is_alphanumeric());
    names.filter(|name| !name.is_empty()).map(str::to_owned).collect()
}

/// Plays moves in SAN or UCI, passing over move numbers.
pub(super) fn read_moves<'a>(
    mut position: Position,
    words: impl IntoIterator<Item = &'a str>,
) -> Result<Vec<Move>, Cause> {
    let mut moves = Vec::new();
    for word in words {
        let text = word.rsplit('.').next().unwrap_or(word);
        if text.contains(char::is_alphanumeric) {
            let mv = san::parse(&position, text, Letters::ENGLISH)
                .map_err(|error| Cause::bad_move(text, &position, error))?;
            position = position.play(mv);
            moves.push(mv);
        }
    }
    Ok(moves)
}
