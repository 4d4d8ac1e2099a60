//! Finding an exercise by its id, whichever feature it belongs to.

use super::{App, Kind, Result};
use crate::accounts::UserId;
use crate::exercise::Exercise;
use crate::i18n::Language;
use crate::rules::Move;

/// What an author has added to an exercise, in the reader's language.
#[derive(Clone, Debug, Default)]
pub struct Authored {
    pub text: Option<String>,
    /// Said once it is solved.
    pub done: Option<String>,
    pub arrows: Vec<Move>,
    pub hides_dots: bool,
}

impl App {
    /// `user` matters for the exercises that are private: those of a user's games and classes.
    pub fn find_exercise(&self, user: Option<UserId>, id: &str) -> Result<Exercise> {
        let found = match id.split_once('/') {
            Some(("lesson", _)) => {
                self.content().course.exercise(id).map(|(_, _, entry)| entry.exercise.clone())
            }
            Some(("drill", _)) => crate::drills::find(id),
            Some(("game", _)) => self.game_exercise(user, id)?,
            Some(("class", _)) => self.class_exercise(user, id),
            Some(("puzzle", _)) => self.puzzle_of(id)?.map(|puzzle| puzzle.exercise()),
            _ => None,
        };
        found.ok_or_else(|| Kind::NotFound.error("no-such-exercise"))
    }

    /// Nothing, if the exercise has been edited since: the words might no longer fit.
    pub fn authored(&self, exercise: &Exercise, language: Language) -> Authored {
        let (content, own) = (self.content(), self.own_lesson_of(&exercise.id));
        let of_class = || super::classes::lessons::entry_in(own.as_ref()?, &exercise.id);
        let Some((lesson, step, entry)) = content
            .course
            .exercise(&exercise.id)
            .or_else(of_class)
            .filter(|(.., entry)| entry.exercise == *exercise)
        else {
            return Authored::default();
        };
        let words = &lesson.words(language).steps[step];
        Authored {
            text: words.text.clone(),
            done: words.done.clone(),
            arrows: entry.arrows.clone(),
            hides_dots: !entry.dots,
        }
    }
}
