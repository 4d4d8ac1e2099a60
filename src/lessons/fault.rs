//! Something wrong in a content file, with its place and its remedy.

use crate::i18n::{Language, Phrase};

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub file: String,
    /// From 1.
    pub line: usize,
    /// The catalogue has its remedy under the same id, with `-remedy` added.
    pub problem: Phrase,
}

impl Fault {
    pub fn message(&self, language: Language) -> String {
        language.say(&self.problem)
    }

    pub fn remedy(&self, language: Language) -> String {
        language.say(&Phrase {
            id: format!("{}-remedy", self.problem.id).into(),
            args: self.problem.args.clone(),
        })
    }
}

/// Gathers one file's faults, so that reading can go on after each.
pub(super) struct Faults<'a> {
    pub file: &'a str,
    pub found: &'a mut Vec<Fault>,
}

impl Faults<'_> {
    pub fn add(&mut self, line: usize, problem: Phrase) {
        self.found.push(Fault { file: self.file.to_owned(), line, problem });
    }
}
