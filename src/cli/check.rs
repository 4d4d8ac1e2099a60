//! `ratsu check`: load content as the server does, then prove every exercise.

use std::io::Write;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::Failure;
use crate::app::games;
use crate::app::training::worded;
use crate::classroom::plans;
use crate::exercise::{Answer, Exercise};
use crate::i18n::{self, Language};
use crate::lessons::{self, Course, Fault};
use crate::puzzles::library::{self, Library, PuzzleFile};
use crate::rules::Position;
use crate::{drills, phrase};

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

/// What loading and proving found.
struct Findings {
    lessons: usize,
    proofs: Vec<Result<(Exercise, Vec<Answer>), Fault>>,
    faults: Vec<Fault>,
}

/// Of each kind of drill; the tests try many more.
const DRILL_SEEDS: u64 = 20;

impl Findings {
    fn built_in() -> Self {
        let (course, mut faults) = Course::load(&lessons::built_in_files());
        faults.extend(course.missing_translations());
        faults.extend(i18n::audit().into_iter().map(|(file, problem)| Fault {
            file,
            line: 1,
            problem,
        }));
        faults.extend(games::minigame_faults());
        faults.extend(plans::built_in().faults_against(&course));
        faults.extend(plans::built_in().translation_faults());
        faults.extend(drills::prove_sample(DRILL_SEEDS).filter(|(_, proof)| proof.is_err()).map(
            |(drill, _)| Fault {
                file: "src/drills".to_owned(),
                line: 1,
                problem: phrase!("drill-unsound", name = drill.id),
            },
        ));
        Self { lessons: course.lessons.len(), proofs: course.prove(|_| true), faults }
            .and_puzzles(&library::built_in_files())
    }

    /// An author's files may build on the built-in ones, as they do when they are served.
    fn at(path: &Path) -> Self {
        let puzzles = library::files_at(path);
        let (files, mut faults) = match path.is_dir() || puzzles.is_empty() {
            true => lessons::files_at(&lessons::lessons_in(path)),
            false => Default::default(),
        };
        let (course, found) = lessons::over_built_in(&files);
        let is_own = |path: &str| files.iter().any(|file| file.path == path);
        faults.extend(found.into_iter().filter(|fault| is_own(&fault.file)));
        let lessons = course.lessons.iter().filter(|lesson| is_own(&lesson.path)).count();
        Self { lessons, proofs: course.prove(|lesson| is_own(&lesson.path)), faults }
            .and_puzzles(&puzzles)
    }

    fn and_puzzles(mut self, files: &[PuzzleFile]) -> Self {
        let (library, faults) = Library::load(files);
        self.faults.extend(faults.into_iter().map(worded));
        self.proofs.extend(library.prove().into_iter().map(|proof| proof.map_err(worded)));
        self
    }
}

impl Check {
    pub fn run(self) -> Result<(), Failure> {
        let Findings { lessons, proofs, mut faults } =
            self.path.as_deref().map_or_else(Findings::built_in, Findings::at);
        let mut out = std::io::stdout().lock();
        let proved = proofs.iter().flatten().count();
        for proof in proofs {
            match proof {
                Ok((exercise, solution)) if self.json => {
                    writeln!(out, "{}", serde_json::to_string(&Proved::new(&exercise, solution))?)?
                }
                Ok(_) => {}
                Err(fault) => faults.push(fault),
            }
        }
        print_faults(&faults);
        eprintln!("{lessons} lessons, {proved} exercises proved, {} faults", faults.len());
        match (faults.is_empty(), lessons + proved) {
            (true, 0) => {
                Err(Failure::Fault("no lesson (.md) or puzzle file was found there".to_owned()))
            }
            (true, _) => Ok(()),
            (false, _) => Err(Failure::Reported),
        }
    }
}

pub(super) fn print_faults(faults: &[Fault]) {
    let mut faults: Vec<_> = faults.iter().collect();
    faults.sort_by_key(|fault| (&fault.file, fault.line));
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
