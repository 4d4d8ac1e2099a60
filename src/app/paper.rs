//! What goes on a worksheet, and on its answer key.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::{App, Caller, Error, Kind, Result};
use crate::accounts::{User, UserId};
use crate::classroom::assignment::MOST_EXERCISES;
use crate::classroom::paper::Solution;
use crate::classroom::{AssignmentId, ClassId};
use crate::exercise::Exercise;
use crate::i18n::Language;
use crate::puzzles::Puzzle;

/// The rating of puzzles that a whole class of beginners gets.
const EASY: u16 = 750;

pub struct Sheet {
    pub title: String,
    pub exercises: Vec<Exercise>,
}

impl App {
    pub fn lesson_sheet(&self, id: &str, language: Language) -> Result<Sheet> {
        let content = self.content();
        let lesson = content.course.lesson(id).ok_or_else(Error::not_found)?;
        let exercises = lesson.exercises().map(|(_, entry)| entry.exercise.clone()).collect();
        Ok(Sheet { title: lesson.words(language).title.clone(), exercises })
    }

    /// Paper is the same for everyone, so puzzles "at each pupil's level" become one easy set.
    pub fn homework_sheet(&self, user: &User, class: ClassId, id: AssignmentId) -> Result<Sheet> {
        let (_, assignment) = self.own_assignment(user, class, id)?;
        // An exercise that has been deleted since is left out, as it is on the screen.
        let found = |id: &String| self.find_exercise(Some(user.id), id).ok();
        let mut exercises: Vec<_> = assignment.exercises.iter().filter_map(found).collect();
        if let Some(puzzles) = assignment.puzzles {
            exercises.extend(self.easy_mates(puzzles.mate_in, puzzles.count, id.0));
        }
        Ok(Sheet { title: assignment.title, exercises })
    }

    pub fn chosen_sheet(&self, user: Option<UserId>, title: String, ids: &[&str]) -> Result<Sheet> {
        if ids.len() > MOST_EXERCISES {
            return Err(Kind::TooLarge.error("too-many-exercises").with("most", MOST_EXERCISES));
        }
        let exercises = ids.iter().map(|id| self.find_exercise(user, id)).collect::<Result<_>>()?;
        Ok(Sheet { title, exercises })
    }

    /// None for an exercise that the searches cannot solve within their budgets.
    pub async fn solution(&self, teacher: UserId, exercise: Exercise) -> Result<Option<Solution>> {
        self.judging.run(Caller::User(teacher), move || Solution::of(&exercise).ok()).await
    }

    /// Up to `count` different puzzles of the library. A seed always gives the same ones.
    pub(super) fn easy_mates(&self, moves: Option<u8>, count: usize, seed: u64) -> Vec<Exercise> {
        let (content, mut rng) = (self.content(), ChaCha8Rng::seed_from_u64(seed));
        let mut picked: Vec<&Puzzle> = Vec::new();
        while picked.len() < count {
            let wanted = |puzzle: &Puzzle| {
                puzzle.mate_in().is_some_and(|length| moves.is_none_or(|moves| moves == length))
                    && picked.iter().all(|other| other.id != puzzle.id)
            };
            let Some(puzzle) = content.puzzles.library().near(EASY, wanted, &mut rng) else {
                break;
            };
            picked.push(puzzle);
        }
        picked.sort_by_key(|puzzle| puzzle.rating);
        picked.into_iter().map(Puzzle::exercise).collect()
    }
}
