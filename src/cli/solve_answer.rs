//! An answer of `ratsu solve`, for a person or as JSON.

use serde::Serialize;

use crate::i18n::{Arg, Language};
use crate::notation::{Entry, Fault, excerpt, fen, san};
use crate::rules::{Move, Position, Unsearchable};
use crate::search::mate::Solution;
use crate::{explain, phrase};

pub enum Answer {
    Unreadable(Fault),
    Searched { entry: Box<Entry>, within: u8, finding: Finding },
}

pub enum Finding {
    Mate(Solution),
    NoMate,
    Unknown,
    Unsearchable(Unsearchable),
}

#[derive(Default, Serialize)]
struct Json<'a> {
    fen: Option<Position>,
    status: &'static str,
    mate_in: Option<u8>,
    keys: &'a [Move],
    line: &'a [Move],
    input_line: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    within: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
}

impl Answer {
    pub fn json(&self) -> String {
        let mut json = Json { status: "invalid", ..Json::default() };
        match self {
            Self::Unreadable(fault) => json.input_line = fault.line,
            Self::Searched { entry, within, finding } => {
                (json.fen, json.input_line) = (Some(entry.position), entry.line);
                (json.within, json.id) = (Some(*within), entry.name.as_deref());
                match finding {
                    Finding::Mate(Solution { mate_in, keys, line }) => {
                        json = Json { status: "mate", mate_in: Some(*mate_in), keys, line, ..json };
                    }
                    Finding::NoMate => json.status = "none",
                    Finding::Unknown => json.status = "unknown",
                    Finding::Unsearchable(_) => {}
                }
            }
        }
        json.message = (json.status == "invalid").then(|| self.sentences(false).concat());
        serde_json::to_string(&json).expect("plain data is valid JSON") + "\n"
    }

    /// A position from a file is headed by its line number, FEN and name.
    pub fn readable(&self, alone: bool, any: bool) -> String {
        let heading = match self {
            _ if alone => return self.sentences(any).join("\n") + "\n",
            Self::Unreadable(fault) => format!("line {}", fault.line),
            Self::Searched { entry, .. } => {
                let name = entry.name.as_ref().map(|name| format!("  ({})", excerpt(name)));
                format!(
                    "line {}  {}{}",
                    entry.line,
                    fen::write(&entry.position),
                    name.unwrap_or_default()
                )
            }
        };
        format!("{heading}\n  {}\n", self.sentences(any).join("\n  "))
    }

    fn sentences(&self, any: bool) -> Vec<String> {
        let english = Language::english();
        let (position, within, finding) = match self {
            Self::Unreadable(fault) => {
                return vec![english.say_all(&explain::file_fault(&fault.cause))];
            }
            Self::Searched { entry, within, finding } => (&entry.position, *within, finding),
        };
        let side = position.turn();
        let phrases = match finding {
            Finding::Mate(Solution { mate_in, keys, line }) => {
                let id = if any { "solve-some-mate" } else { "solve-mate" };
                let mate = phrase!(
                    id,
                    side = side,
                    moves = *mate_in,
                    line = san::write_line(position, line)
                );
                let list =
                    Arg::List(keys.iter().map(|&key| explain::written(position, key)).collect());
                let several = (keys.len() > 1)
                    .then(|| phrase!("solve-keys", count = keys.len(), keys = list));
                [mate].into_iter().chain(several).collect()
            }
            Finding::NoMate => vec![phrase!("solve-none", side = side, moves = within)],
            Finding::Unknown => vec![phrase!("solve-unknown")],
            Finding::Unsearchable(cause) => vec![explain::unsearchable(*cause)],
        };
        phrases.iter().map(|phrase| english.say(phrase)).collect()
    }
}

#[derive(Default)]
pub struct Tally {
    mate: usize,
    none: usize,
    unknown: usize,
    pub invalid: usize,
}

impl Tally {
    pub fn count(&mut self, answer: &Answer) {
        *match answer {
            Answer::Searched { finding: Finding::Mate(_), .. } => &mut self.mate,
            Answer::Searched { finding: Finding::NoMate, .. } => &mut self.none,
            Answer::Searched { finding: Finding::Unknown, .. } => &mut self.unknown,
            _ => &mut self.invalid,
        } += 1;
    }

    pub fn total(&self) -> usize {
        self.mate + self.none + self.unknown + self.invalid
    }

    pub fn summary(&self) -> String {
        let Self { mate, none, unknown, invalid } = *self;
        Language::english().say(&phrase!(
            "solve-summary",
            mate = mate,
            none = none,
            unknown = unknown,
            invalid = invalid
        ))
    }
}
