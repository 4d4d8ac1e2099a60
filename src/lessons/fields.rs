//! The TOML of one block, taken key by key, with faults placed on their lines.

use serde::de::DeserializeOwned;
use toml::{Table, Value};

use super::fault::Faults;
use crate::i18n::{Arg, Phrase};
use crate::phrase;

/// Several times what any block takes. Each unknown key costs a pass over the block.
const MOST_KEYS: usize = 50;

pub(super) struct Fields {
    table: Table,
    text: String,
    /// The line of the fence above the first key.
    pub line: usize,
    /// The keys asked for so far, to suggest in place of an unknown one.
    known: Vec<&'static str>,
}

impl Fields {
    pub fn read(text: &str, line: usize, faults: &mut Faults) -> Option<Self> {
        let error = match text.parse::<Table>() {
            Ok(table) if table.len() > MOST_KEYS => {
                faults.add(line, phrase!("lesson-too-many-keys", most = MOST_KEYS));
                return None;
            }
            Ok(table) => {
                let table =
                    table.into_iter().map(|(key, value)| (key.to_lowercase(), value)).collect();
                return Some(Self { table, text: text.to_owned(), line, known: Vec::new() });
            }
            Err(error) => error,
        };
        let start = error.span().map_or(0, |span| span.start);
        let index = text.bytes().take(start).filter(|&byte| byte == b'\n').count();
        let is_curly = text
            .lines()
            .nth(index)
            .is_some_and(|line| line.contains(['“', '”', '„', '‘', '«']) || line.ends_with('’'));
        let problem = if is_curly {
            phrase!("lesson-curly-quotes")
        } else {
            phrase!("lesson-syntax", cause = error.message().to_owned())
        };
        faults.add(line + 1 + index, problem);
        None
    }

    /// The line that sets a key or names a value; else the block's first.
    pub fn line_of(&self, word: &str) -> usize {
        let sets = |line: &str| {
            line.split('=').next().is_some_and(|key| key.trim().eq_ignore_ascii_case(word))
        };
        let found =
            self.text.lines().position(sets).or_else(|| {
                self.text.lines().position(|line| line.contains(&format!("\"{word}\"")))
            });
        self.line + found.map_or(0, |index| index + 1)
    }

    pub fn optional<T: DeserializeOwned>(
        &mut self,
        key: &'static str,
        faults: &mut Faults,
    ) -> Option<T> {
        self.known.push(key);
        let value = self.table.remove(key)?;
        value.try_into().map_err(|error| faults.add(self.line_of(key), bad_value(&error))).ok()
    }

    pub fn required<T: DeserializeOwned>(
        &mut self,
        key: &'static str,
        faults: &mut Faults,
    ) -> Option<T> {
        if !self.table.contains_key(key) {
            faults.add(self.line, phrase!("flaw-missing", key = key));
        }
        self.optional(key, faults)
    }

    pub fn put(&mut self, key: &str, value: impl serde::Serialize) {
        self.table.extend(Value::try_from(value).ok().map(|value| (key.to_owned(), value)));
    }

    /// Reports each key that nobody has asked for.
    pub fn finish(&self, faults: &mut Faults) {
        for key in self.table.keys() {
            faults.add(self.line_of(key), unknown(key, &self.known));
        }
    }

    /// Reads the keys that are left as one value, reporting every unknown one.
    pub fn rest<T: DeserializeOwned>(&mut self, faults: &mut Faults) -> Option<T> {
        let mut sound = true;
        loop {
            let error = match self.table.clone().try_into() {
                Ok(value) => return sound.then_some(value),
                Err(error) => error,
            };
            // Serde has the names, but only in its message: "unknown field `a`, expected `b` or `c`".
            let message = error.message();
            let mut names = message.split('`').skip(1).step_by(2);
            let (name, mut known) = (names.next().unwrap_or_default(), names.collect::<Vec<_>>());
            let problem = if message.starts_with("unknown field") {
                known.extend(&self.known);
                faults.add(self.line_of(name), unknown(name, &known));
                self.table.remove(name)?;
                sound = false;
                continue;
            } else if message.starts_with("unknown variant") {
                unknown(name, &known)
            } else if message.starts_with("missing field") {
                phrase!("flaw-missing", key = name.to_owned())
            } else {
                bad_value(&error)
            };
            faults.add(self.line_of(message.split('"').nth(1).unwrap_or(name)), problem);
            return None;
        }
    }
}

fn bad_value(error: &toml::de::Error) -> Phrase {
    phrase!("lesson-bad-value", cause = error.message().to_owned())
}

pub(super) fn unknown(name: &str, known: &[&str]) -> Phrase {
    let nearest =
        known.iter().min_by_key(|known| strsim::damerau_levenshtein(known, &name.to_lowercase()));
    let known = Arg::List(known.iter().map(|&known| known.to_owned().into()).collect());
    phrase!(
        "lesson-unknown",
        name = name.to_owned(),
        suggestion = nearest.copied().unwrap_or_default().to_owned(),
        known = known
    )
}
