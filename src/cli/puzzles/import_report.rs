//! What `ratsu puzzles import` and `mine` print.

use std::path::Path;

use indicatif::ProgressBar;
use serde::Serialize;

use crate::cli::{Failure, solve_io};
use crate::explain;
use crate::i18n::Language;
use crate::notation::{fen, san};
use crate::puzzles::library::Library;
use crate::puzzles::transfer::{Counts, Outcome, Report, Shelf, Skip};
use crate::puzzles::{Kind, Puzzle, Themes};
use crate::rules::{Move, Position};

/// A big file has thousands, which would bury the skipped records.
const MOST_NOTES: usize = 20;

pub struct Reporter<'a> {
    shelf: &'a Shelf,
    built_in: &'a Library,
    bar: &'a ProgressBar,
    json: bool,
    lists_puzzles: bool,
    notes: usize,
}

#[derive(Serialize)]
struct Json<'a> {
    line: usize,
    status: &'static str,
    #[serde(flatten)]
    puzzle: Option<PuzzleJson<'a>>,
    #[serde(skip_serializing_if = "String::is_empty")]
    message: String,
    file: &'a str,
}

#[derive(Serialize)]
struct PuzzleJson<'a> {
    exercise: String,
    fen: Position,
    mate_in: Option<u8>,
    themes: Themes,
    rating: u16,
    proved: bool,
    keys: u8,
    solution: &'a [Move],
}

impl<'a> Reporter<'a> {
    pub fn new(
        shelf: &'a Shelf,
        built_in: &'a Library,
        bar: &'a ProgressBar,
        json: bool,
        lists_puzzles: bool,
    ) -> Self {
        Self { shelf, built_in, bar, json, lists_puzzles, notes: 0 }
    }

    pub fn tell(&mut self, path: &Path, reports: &[Report], counts: Counts) -> Result<(), Failure> {
        self.bar.set_message(summary(counts));
        let file = path.to_string_lossy();
        let text =
            if self.json { self.json(&file, reports)? } else { self.readable(&file, reports) };
        solve_io::print(self.bar, &text)
    }

    pub fn finish(self, counts: Counts) -> Result<(), Failure> {
        self.bar.finish_and_clear();
        if self.notes > MOST_NOTES {
            eprintln!("{} more puzzles have notes, which --json prints.", self.notes - MOST_NOTES);
        }
        match self.json {
            true => eprintln!("{}", summary(counts)),
            false => solve_io::print(self.bar, &(summary(counts) + "\n"))?,
        }
        if counts == Counts::default() && !self.lists_puzzles {
            return Err(Failure::Fault("the input holds no position".to_owned()));
        }
        if counts.skipped == 0 { Ok(()) } else { Err(Failure::Reported) }
    }

    fn json(&self, file: &str, reports: &[Report]) -> Result<String, Failure> {
        let stored =
            self.shelf.get_all(reports.iter().filter_map(|report| match report.outcome {
                Outcome::Duplicate(id) if self.built_in.get(id).is_none() => Some(id),
                _ => None,
            }))?;
        let mut text = String::new();
        for report in reports {
            let (status, puzzle) = match report.outcome {
                Outcome::Imported(_) => ("imported", report.puzzle()),
                Outcome::Duplicate(id) => ("duplicate", self.built_in.get(id).or(stored.get(&id))),
                Outcome::Skipped(_) => ("skipped", None),
            };
            let json = Json {
                line: report.line,
                status,
                puzzle: puzzle.map(Into::into),
                message: message(report),
                file,
            };
            text += &(serde_json::to_string(&json)? + "\n");
        }
        Ok(text)
    }

    /// Faults and notes go to standard error at once; what is returned is the list of mined puzzles.
    fn readable(&mut self, file: &str, reports: &[Report]) -> String {
        let (mut list, mut diagnostics) = (String::new(), String::new());
        for report in reports {
            let place = || format!("{file}:{}", report.line);
            match &report.outcome {
                Outcome::Imported(vetted) if self.lists_puzzles => {
                    let position = vetted.puzzle.position();
                    let line = san::write_line(&position, &vetted.puzzle.line);
                    list += &format!("{}: {}  {line}\n", place(), fen::write(&position));
                }
                Outcome::Imported(vetted) if !vetted.remarks.is_empty() => {
                    self.notes += 1;
                    if self.notes <= MOST_NOTES {
                        diagnostics += &format!("{}: note: {}\n", place(), message(report));
                    }
                }
                Outcome::Skipped(skip) if *skip != Skip::Unwanted => {
                    diagnostics += &format!("{}: skipped: {}\n", place(), message(report));
                }
                _ => {}
            }
        }
        self.bar.suspend(|| eprint!("{diagnostics}"));
        list
    }
}

fn message(report: &Report) -> String {
    Language::english().say_all(&explain::import::outcome(&report.outcome))
}

fn summary(counts: Counts) -> String {
    Language::english().say_all(&explain::import::counts(counts))
}

impl<'a> From<&'a Puzzle> for PuzzleJson<'a> {
    fn from(puzzle: &'a Puzzle) -> Self {
        Self {
            exercise: puzzle.id.exercise(),
            fen: puzzle.position(),
            mate_in: puzzle.mate_in(),
            themes: puzzle.themes,
            rating: puzzle.rating,
            proved: matches!(puzzle.kind, Kind::Mate(_)),
            keys: puzzle.keys,
            solution: &puzzle.line,
        }
    }
}
