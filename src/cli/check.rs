//! `ratsu check`: load content as the server does, then prove every exercise.

use std::io::Write;
use std::path::PathBuf;

use rayon::prelude::*;
use serde::Serialize;

use super::Failure;
use crate::exercise::{Answer, Exercise};
use crate::i18n::Language;
use crate::lessons::{self, Course, Fault};
use crate::rules::Position;

#[derive(clap::Args)]
pub struct Check {
    /// A lesson file, a puzzle file or a folder [default: all built-in content]
    path: Option<PathBuf>,
    /// Print each exercise with its solution, one JSON object a line
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Proved<'a> {
    exercise: &'a str,
    goal: &'static str,
    fen: Position,
    #[serde(skip_serializing_if = "Option::is_none")]
    mate_in: Option<u8>,
    solution: Vec<Answer>,
}

impl<'a> Proved<'a> {
    fn new(exercise: &'a Exercise, solution: Vec<Answer>) -> Self {
        let fen = exercise.start().map_or(exercise.fen, |run| *run.position());
        Self {
            exercise: &exercise.id,
            goal: exercise.goal.name(),
            fen,
            mate_in: exercise.goal.mate_in(),
            solution,
        }
    }
}

impl Check {
    pub fn run(self) -> Result<(), Failure> {
        let (files, mut faults) = match &self.path {
            Some(path) => lessons::files_at(path),
            None => (lessons::built_in_files(), Vec::new()),
        };
        let (course, found) = Course::load(&files);
        faults.extend(found);
        if self.path.is_none() {
            faults.extend(course.missing_translations());
            faults.extend(crate::app::games::minigame_faults());
        }
        let entries: Vec<_> = course
            .lessons
            .iter()
            .flat_map(|lesson| lesson.exercises().map(move |(_, entry)| (lesson, entry)))
            .collect();
        let proofs: Vec<_> =
            entries.par_iter().map(|(lesson, entry)| lesson.prove(entry)).collect();
        let mut out = std::io::stdout().lock();
        let mut proved = 0;
        for ((_, entry), proof) in entries.iter().zip(proofs) {
            proved += usize::from(proof.is_ok());
            match proof {
                Ok(solution) if self.json => writeln!(
                    out,
                    "{}",
                    serde_json::to_string(&Proved::new(&entry.exercise, solution))?
                )?,
                Ok(_) => {}
                Err(fault) => faults.push(fault),
            }
        }
        print_faults(&mut faults);
        eprintln!(
            "{} lessons, {proved} exercises proved, {} faults",
            course.lessons.len(),
            faults.len()
        );
        if faults.is_empty() { Ok(()) } else { Err(Failure::Reported) }
    }
}

pub(super) fn print_faults(faults: &mut [Fault]) {
    faults.sort_by(|one, other| (&one.file, one.line).cmp(&(&other.file, other.line)));
    let english = Language::english();
    for fault in faults {
        eprintln!(
            "{}:{}: {}\n  remedy: {}",
            fault.file,
            fault.line,
            fault.message(english),
            fault.remedy(english)
        );
    }
}
