//! What a pupil does in each exercise: one mistake, then the solution.

use ratsu::exercise::{Answer, Exercise, Input};
use ratsu::lessons::{Course, built_in_files};
use ratsu::puzzles::library::{self, Library};
use ratsu::rules::{Move, Square, Squares};

pub struct Script {
    pub exercise: Exercise,
    pub answers: Vec<Answer>,
}

impl Script {
    pub fn of(exercise: Exercise) -> Self {
        let run = exercise.start().expect("a built-in exercise starts");
        let candidates: Vec<Answer> = match run.input() {
            Input::Move => {
                let from = run.position().side(run.learner()).first().unwrap_or(Square::at(0, 0));
                Squares::ALL.iter().map(|to| Answer::Move(Move::new(from, to))).collect()
            }
            Input::Squares => vec![Answer::Squares(Squares::NONE)],
            Input::Choice => {
                run.choices().iter().map(|choice| Answer::Choice(choice.id())).collect()
            }
        };
        let mistake = candidates
            .into_iter()
            .rev()
            .find(|answer| run.judge(answer).is_ok_and(|judged| !judged.verdict().is_accepted()));
        let answers = mistake
            .into_iter()
            .chain(exercise.prove().expect("a built-in exercise is sound"))
            .collect();
        Self { exercise, answers }
    }

    pub fn bodies(&self) -> impl Iterator<Item = String> {
        self.answers.iter().map(|answer| serde_json::to_string(answer).expect("an answer is JSON"))
    }
}

pub fn course() -> &'static [Script] {
    let (course, _) = Course::load(&built_in_files());
    let exercises = course
        .lessons
        .iter()
        .flat_map(|lesson| lesson.exercises())
        .map(|(_, entry)| entry.exercise.clone());
    exercises.map(Script::of).collect::<Vec<_>>().leak()
}

pub fn puzzles() -> Vec<Script> {
    let (library, _) = Library::load(&library::built_in_files());
    let mut scripts: Vec<_> =
        library.puzzles().map(|puzzle| Script::of(puzzle.exercise())).collect();
    // By id is as good as shuffled.
    scripts.sort_by(|one, other| one.exercise.id.cmp(&other.exercise.id));
    scripts
}
