//! All the lessons, in chapters.

use std::collections::HashSet;

use rayon::prelude::*;
use serde::Deserialize;

use super::fault::Faults;
use super::fields::Fields;
use super::lesson::is_id;
use super::{Fault, Lesson, LessonExercise, SourceFile};
use crate::exercise::{Answer, Exercise};
use crate::i18n::Language;
use crate::phrase;

#[derive(Clone, Debug, Default)]
pub struct Course {
    pub chapters: Vec<Chapter>,
    /// In the order of the chapters.
    pub lessons: Vec<Lesson>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chapter {
    pub id: String,
    title: Option<String>,
    pub lessons: Vec<String>,
    /// Whether its diagram steps are part of the rulebook.
    #[serde(default)]
    pub rulebook: bool,
}

impl Chapter {
    /// Its own title, else the catalogue's `chapter-ID`.
    pub fn title(&self, language: Language) -> String {
        self.title.clone().unwrap_or_else(|| language.text(&format!("chapter-{}", self.id)))
    }
}

impl Course {
    /// Whatever can be read, and all the faults. Exercises are inspected but not yet proved.
    pub fn load(files: &[SourceFile]) -> (Self, Vec<Fault>) {
        let (mut course, mut faults) = (Self::default(), Vec::new());
        let lesson_files =
            || files.iter().filter_map(|file| Some((file.name.strip_suffix(".md")?, file)));
        for (id, file) in lesson_files().filter(|(name, _)| !name.contains('/')) {
            if is_id(id) {
                course.lessons.extend(Lesson::read(id, &format!("lesson/{id}"), file, &mut faults));
            } else {
                faults.push(Fault {
                    file: file.path.clone(),
                    line: 1,
                    problem: phrase!("lesson-bad-name", name = id.to_owned()),
                });
            }
        }
        let exists = |id: &str| lesson_files().any(|(name, _)| name == id);
        for ((language, id), file) in
            lesson_files().filter_map(|(name, file)| Some((name.split_once('/')?, file)))
        {
            if let Some(lesson) = course.lessons.iter_mut().find(|lesson| lesson.id == id) {
                lesson.translate(language, file, &mut faults);
            } else if !exists(id) {
                faults.push(Fault {
                    file: file.path.clone(),
                    line: 1,
                    problem: phrase!("lesson-not-found", name = id.to_owned()),
                });
            }
        }
        for file in files.iter().filter(|file| file.name == "course.toml") {
            course.read_chapters(
                file,
                &exists,
                &mut Faults { file: &file.path, found: &mut faults },
            );
        }
        course.arrange();
        (course, faults)
    }

    /// Each exercise of the `wanted` lessons with its solution, or its fault, in the course's order.
    pub fn prove(
        &self,
        wanted: impl Fn(&Lesson) -> bool,
    ) -> Vec<Result<(Exercise, Vec<Answer>), Fault>> {
        let lessons = self.lessons.iter().filter(|lesson| wanted(lesson));
        let entries: Vec<_> = lessons
            .flat_map(|lesson| lesson.exercises().map(move |(_, entry)| (lesson, entry)))
            .collect();
        entries
            .par_iter()
            .map(|(lesson, entry)| Ok((entry.exercise.clone(), lesson.prove(entry)?)))
            .collect()
    }

    /// Built-in lessons must be in every language; a teacher's own may have one.
    pub fn missing_translations(&self) -> Vec<Fault> {
        let missing = |lesson: &Lesson, language: Language| {
            let problem = phrase!(
                "translation-missing",
                name = format!("{}.md", lesson.id),
                language = language.code()
            );
            (lesson.words(language).language != language.code()).then(|| Fault {
                file: lesson.path.clone(),
                line: 1,
                problem,
            })
        };
        self.lessons
            .iter()
            .flat_map(|lesson| {
                Language::all().filter_map(move |language| missing(lesson, language))
            })
            .collect()
    }

    pub fn lesson(&self, id: &str) -> Option<&Lesson> {
        self.lessons.iter().find(|lesson| lesson.id == id)
    }

    /// The exercise `lesson/LESSON/NAME`, with its lesson and the index of its step.
    pub fn exercise(&self, id: &str) -> Option<(&Lesson, usize, &LessonExercise)> {
        let lesson = self.lesson(id.strip_prefix("lesson/")?.split_once('/')?.0)?;
        let (step, entry) = lesson.exercises().find(|(_, entry)| entry.exercise.id == id)?;
        Some((lesson, step, entry))
    }

    pub fn lessons_of<'a>(&'a self, chapter: &'a Chapter) -> impl Iterator<Item = &'a Lesson> {
        chapter.lessons.iter().filter_map(|id| self.lesson(id))
    }

    /// A later file's chapter replaces an earlier one of the same id.
    fn read_chapters(
        &mut self,
        file: &SourceFile,
        exists: &dyn Fn(&str) -> bool,
        faults: &mut Faults,
    ) {
        let Some(mut fields) = Fields::read(&file.text, 0, faults) else { return };
        for chapter in fields.optional::<Vec<Chapter>>("chapter", faults).unwrap_or_default() {
            for id in chapter.lessons.iter().filter(|id| !exists(id)) {
                faults
                    .add(fields.line_of(id).max(1), phrase!("lesson-not-found", name = id.clone()));
            }
            if chapter.title.is_none()
                && !Language::english().has(&format!("chapter-{}", chapter.id))
            {
                faults.add(
                    fields.line_of(&chapter.id).max(1),
                    phrase!("flaw-missing", key = "title"),
                );
            }
            match self.chapters.iter_mut().find(|known| known.id == chapter.id) {
                Some(known) => *known = chapter,
                None => self.chapters.push(chapter),
            }
        }
        fields.finish(faults);
    }

    /// Lessons that no chapter lists make a last one.
    fn arrange(&mut self) {
        let listed: HashSet<&String> =
            self.chapters.iter().flat_map(|chapter| &chapter.lessons).collect();
        let others: Vec<String> = self
            .lessons
            .iter()
            .map(|lesson| lesson.id.clone())
            .filter(|id| !listed.contains(id))
            .collect();
        self.chapters.push(Chapter {
            id: "more".to_owned(),
            title: None,
            lessons: others,
            rulebook: false,
        });
        self.chapters.retain(|chapter| !chapter.lessons.is_empty());
        let order: Vec<&String> =
            self.chapters.iter().flat_map(|chapter| &chapter.lessons).collect();
        self.lessons.sort_by_cached_key(|lesson| order.iter().position(|&id| *id == lesson.id));
    }
}
