//! `ratsu lessons import`: a study in PGN becomes a lesson file.

use std::fs;
use std::path::{Path, PathBuf};

use super::{Failure, solve_io};
use crate::explain;
use crate::i18n::Language;
use crate::lessons::study::{Study, slug};
use crate::notation::{pgn, positions};

#[derive(clap::Args)]
pub struct Args {
    /// A Lichess or ChessBase study, saved as PGN, or - for standard input
    study: PathBuf,
    /// The lesson file, its folder, or - for standard output [default: here, named after the study]
    #[arg(long, short, value_name = "PATH")]
    out: Option<PathBuf>,
    /// The language that the study's comments are written in
    #[arg(long, default_value = "en", value_name = "CODE", value_parser = language)]
    language: Language,
    /// Replace a lesson file that exists
    #[arg(long)]
    force: bool,
}

fn language(code: &str) -> Result<Language, String> {
    let known = || Language::all().map(Language::code).collect::<Vec<_>>().join(", ");
    Language::find(code).ok_or_else(|| format!("choose one of {}", known()))
}

pub fn run(args: Args) -> Result<(), Failure> {
    let mut study = Study::new(args.language);
    let mut sound = true;
    for game in pgn::read(positions::open(solve_io::open(&args.study)?.0)?) {
        if let Err(fault) = game.and_then(|game| study.add(&game)) {
            let why = Language::english().say_all(&explain::file_fault(&fault.cause));
            eprintln!("{}:{}: {why}", args.study.display(), fault.line);
            sound = false;
        }
    }
    let stem = args.study.file_stem().unwrap_or_default().to_string_lossy();
    let lessons =
        study.lessons(&slug(&stem).map_or("Study".to_owned(), |_| stem.replace('_', " ")));
    if lessons.is_empty() {
        return Err(Failure::Fault(format!(
            "{} has no chapter with a position, a move or a comment",
            args.study.display()
        )));
    }
    args.save(&lessons, &slug(&stem).unwrap_or_else(|| "study".to_owned()))?;
    eprintln!("Chapters: {}. Exercises: {}.", study.chapters, study.exercises());
    if sound { Ok(()) } else { Err(Failure::Reported) }
}

impl Args {
    fn save(&self, lessons: &[String], name: &str) -> Result<(), Failure> {
        let out = self.out.as_deref().unwrap_or(Path::new(""));
        if out == Path::new("-") {
            let [lesson] = lessons else {
                return Err(Failure::WrongCall(format!(
                    "this study makes {} lessons; give --out a folder",
                    lessons.len()
                )));
            };
            return solve_io::print(&indicatif::ProgressBar::hidden(), lesson);
        }
        let is_file = out.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("md"));
        let whole = if is_file { out.with_extension("") } else { out.join(name) };
        let path = |number: usize| match lessons.len() {
            1 => format!("{}.md", whole.display()),
            count => {
                format!("{}-{number:0width$}.md", whole.display(), width = count.to_string().len())
            }
        };
        let paths: Vec<_> = (1..=lessons.len()).map(path).collect();
        if let Some(taken) = paths.iter().find(|path| !self.force && Path::new(path).exists()) {
            return Err(Failure::WrongCall(format!(
                "{taken} exists; choose another with --out, or replace it with --force"
            )));
        }
        for (path, lesson) in paths.iter().zip(lessons) {
            let written = whole
                .parent()
                .map_or(Ok(()), fs::create_dir_all)
                .and_then(|()| fs::write(path, lesson));
            written.map_err(|error| Failure::Fault(format!("cannot write {path}: {error}")))?;
            println!("{path}");
        }
        Ok(())
    }
}
