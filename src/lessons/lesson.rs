//! One lesson: its figures, written once, and its words in each language.

use std::collections::{BTreeMap, HashSet};

use super::document::{BlockKind, Document, Section};
use super::fault::Faults;
use super::fields::{self, Fields};
use super::{Fault, SourceFile, blocks, markdown};
use crate::diagram::Diagram;
use crate::exercise::{Answer, Exercise};
use crate::i18n::Language;
use crate::rules::{Move, Role};
use crate::{explain, phrase};

#[derive(Clone, Debug)]
pub struct Lesson {
    pub id: String,
    /// Where it was read from, as a fault shows it.
    pub path: String,
    /// For the course map.
    pub icon: String,
    /// Whether it is the mixed test that ends a chapter.
    pub is_test: bool,
    /// The reason codes of the mistakes that this lesson cures.
    pub teaches: Vec<String>,
    /// One a step.
    pub figures: Vec<Figure>,
    pub original: Words,
    /// By language code.
    pub translations: BTreeMap<String, Words>,
}

#[derive(Clone, Debug)]
pub enum Figure {
    None,
    Diagram(Diagram),
    Exercise(LessonExercise),
}

#[derive(Clone, Debug)]
pub struct LessonExercise {
    pub exercise: Exercise,
    /// The author's demonstration.
    pub arrows: Vec<Move>,
    /// False where the author has turned the move dots off.
    pub dots: bool,
    pub line: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Words {
    /// The code of the language that they are in.
    pub language: String,
    pub title: String,
    pub summary: Option<String>,
    pub steps: Vec<StepWords>,
}

#[derive(Clone, Debug, Default)]
pub struct StepWords {
    /// The prose as written.
    pub markdown: String,
    /// An exercise's task, or a diagram's caption.
    pub text: Option<String>,
    /// Said once the exercise is solved.
    pub done: Option<String>,
}

impl StepWords {
    /// Sanitised.
    pub fn html(&self) -> String {
        markdown::to_html(&self.markdown)
    }

    pub(super) fn take(section: &mut Section, faults: &mut Faults) -> Self {
        let mut words = Self { markdown: std::mem::take(&mut section.prose), ..Self::default() };
        if let Some((kind, Some(fields))) = &mut section.block {
            words.text = fields.optional("text", faults);
            words.done =
                (*kind == BlockKind::Exercise).then(|| fields.optional("done", faults)).flatten();
        }
        words
    }
}

impl Lesson {
    /// Reads what it can, and adds every fault to `found`. `prefix` starts its exercises' ids, as in `lesson/rook`.
    pub fn read(id: &str, prefix: &str, file: &SourceFile, found: &mut Vec<Fault>) -> Option<Self> {
        let faults = &mut Faults { file: &file.path, found };
        let Document { mut front, sections } = Document::read(&file.text, faults)?;
        let title = front.required("title", faults);
        let mut lesson = Self {
            id: id.to_owned(),
            path: file.path.clone(),
            icon: icon(&mut front, faults),
            is_test: front.optional("test", faults).unwrap_or(false),
            teaches: front.optional("teaches", faults).unwrap_or_default(),
            figures: Vec::new(),
            original: Words {
                language: front.optional("language", faults).unwrap_or_else(|| "en".to_owned()),
                summary: front.optional("summary", faults),
                ..Words::default()
            },
            translations: BTreeMap::new(),
        };
        front.finish(faults);
        let mut names = HashSet::new();
        for mut section in sections {
            lesson.original.steps.push(StepWords::take(&mut section, faults));
            let figure = match section.block {
                Some((BlockKind::Diagram, Some(mut fields))) => {
                    blocks::diagram(&mut fields, faults).map(Figure::Diagram)
                }
                Some((BlockKind::Exercise, Some(mut fields))) => {
                    let name = exercise_name(&mut fields, &mut names, faults);
                    let id = format!("{prefix}/{}", name.as_deref().unwrap_or_default());
                    blocks::exercise(id, &mut fields, faults)
                        .filter(|_| name.is_some())
                        .map(Figure::Exercise)
                }
                _ => None,
            };
            lesson.figures.push(figure.unwrap_or(Figure::None));
        }
        lesson.original.title = title?;
        Some(lesson)
    }

    /// The translation into `language` if there is one, else the lesson's own words.
    pub fn words(&self, language: Language) -> &Words {
        self.translations.get(language.code()).unwrap_or(&self.original)
    }

    /// Each with the index of its step.
    pub fn exercises(&self) -> impl Iterator<Item = (usize, &LessonExercise)> {
        self.figures.iter().enumerate().filter_map(|(step, figure)| match figure {
            Figure::Exercise(exercise) => Some((step, exercise)),
            _ => None,
        })
    }

    pub fn prove(&self, entry: &LessonExercise) -> Result<Vec<Answer>, Fault> {
        let fault = |flaw| Fault {
            file: self.path.clone(),
            line: entry.line,
            problem: explain::exercise::flaw(flaw),
        };
        entry.exercise.prove().map_err(fault)
    }
}

/// Fit for a URL and for an exercise's id.
pub(super) fn is_id(name: &str) -> bool {
    (1..=60).contains(&name.chars().count())
        && name.chars().all(|sign| sign.is_alphanumeric() || "-_".contains(sign))
}

/// One or two words, each a piece or a symbol of the pages' icons.
fn icon(front: &mut Fields, faults: &mut Faults) -> String {
    let icon: String = front.optional("icon", faults).unwrap_or_else(|| "knight".to_owned());
    let symbols = include_str!("../../static/icons.svg")
        .split("<symbol id=\"")
        .skip(1)
        .filter_map(|rest| rest.split('"').next());
    let known: Vec<_> = Role::ALL.into_iter().map(Role::name).chain(symbols).collect();
    let is_unknown = |word: &&str| !known.contains(&word.strip_prefix("black-").unwrap_or(word));
    for word in icon.split(' ').filter(is_unknown).take(2) {
        faults.add(front.line_of("icon"), fields::unknown(word, &known));
    }
    icon
}

fn exercise_name(
    fields: &mut Fields,
    taken: &mut HashSet<String>,
    faults: &mut Faults,
) -> Option<String> {
    let name: String = fields.required("id", faults)?;
    let problem = match is_id(&name) {
        true if taken.insert(name.clone()) => return Some(name),
        true => "lesson-duplicate-id",
        false => "lesson-bad-name",
    };
    faults.add(fields.line_of("id"), phrase!(problem, name = name));
    None
}
