//! Gathering a class's summaries, and going through one attempt again.

use rayon::prelude::*;

use super::pupils::on_roll;
use crate::accounts::UserId;
use crate::app::attempts::Outcome;
use crate::app::{App, Error, Result};
use crate::classroom::{Class, Pupil};
use crate::i18n::{Language, Phrase};
use crate::lessons::Lesson;
use crate::phrase;
use crate::progress::{Action, Attempt, AttemptId};

/// `read` for each pupil who is not archived, side by side. Call it from a pool.
pub fn each_pupil<'a, T: Send>(
    class: &'a Class,
    read: impl Fn(&'a Pupil) -> Result<T> + Sync + Send,
) -> Result<Vec<T>> {
    class.roll.par_iter().filter(|pupil| !pupil.archived).map(read).collect()
}

/// A pupil may be in two classes, and each one's own exercises stay its own.
pub fn is_open_to(class: &Class, exercise: &str) -> bool {
    exercise.strip_prefix("class/").is_none_or(|rest| rest.starts_with(&class.id.to_string()))
}

/// What step `index` came to. The same answers always get the same verdicts, so it is judged again.
pub fn outcome_of(attempt: &Attempt, index: usize) -> Result<Outcome> {
    let run = attempt.run_after(index).map_err(Error::internal)?;
    Ok(match &attempt.steps[index].action {
        Action::Answer { given, .. } => Outcome::Judged(given.clone(), run.judge(given)?),
        Action::Hint(level) => Outcome::Hinted(run.hint(*level)?),
        Action::Undo => Outcome::Undone,
    })
}

impl App {
    pub fn pupils_attempt(&self, class: &Class, pupil: UserId, id: AttemptId) -> Result<Attempt> {
        let attempt = self.attempt(on_roll(class, pupil)?.id, id)?;
        Some(attempt).filter(|it| is_open_to(class, &it.exercise.id)).ok_or_else(Error::not_found)
    }

    /// A short name for a teacher to know an exercise by, such as "The rook, 3".
    pub fn exercise_name(&self, id: &str, language: Language) -> Phrase {
        let numbered = |lesson: &Lesson| {
            let at = lesson.exercises().position(|(_, entry)| entry.exercise.id == id)?;
            let title = lesson.words(language).title.clone();
            Some(phrase!("report-in-lesson", title = title, number = at + 1))
        };
        let name = match id.split('/').collect::<Vec<_>>()[..] {
            ["lesson", lesson, _] => self.content().course.lesson(lesson).and_then(numbered),
            ["class", ..] => self.own_lesson_of(id).and_then(|lesson| numbered(&lesson)),
            ["drill", kind, _] => Some(phrase!(format!("drill-{kind}"))),
            ["puzzle", _] => Some(phrase!("report-a-puzzle")),
            _ => None,
        };
        name.unwrap_or_else(|| phrase!("report-an-exercise"))
    }
}
