use std::collections::BTreeSet;

use ratsu::exercise::goals::{Ask, Kind, What};
use ratsu::exercise::{Answer, Exercise, Goal, Input};
use ratsu::explain::exercise as words;
use ratsu::i18n::Language;
use ratsu::lessons::{Course, built_in_files};
use ratsu::rules::Squares;
use strum::{IntoEnumIterator, VariantNames};

use crate::{assert_whole, load};

const REFERENCE: &str = include_str!("../../docs/goals.md");

/// Walks the solution, and at each step words the task, the hints and every other answer.
fn explore(exercise: &Exercise) {
    let stored = serde_json::to_string(exercise).unwrap();
    assert_eq!(&serde_json::from_str::<Exercise>(&stored).unwrap(), exercise);
    let mut run = exercise.start().unwrap();
    for right in exercise.prove().unwrap_or_else(|flaw| panic!("{}: {flaw:?}", exercise.id)) {
        assert_whole(&words::prompt(&run));
        for level in 1..=3 {
            assert_whole(&words::hint(&run, &run.hint(level).unwrap()).sentences);
        }
        let others: Vec<_> = match run.input() {
            Input::Move if run.accepted() > 0 => Vec::new(),
            Input::Move => run.position().legal_moves().into_iter().map(Answer::Move).collect(),
            Input::Squares => [Squares::NONE, Squares::ALL].map(Answer::Squares).into(),
            Input::Choice => run
                .choices()
                .iter()
                .inspect(|choice| assert_whole(&[words::choice(choice)]))
                .map(|choice| Answer::Choice(choice.id()))
                .collect(),
        };
        for answer in others.iter().chain([&right]) {
            let judgement = run
                .judge(answer)
                .unwrap_or_else(|cause| panic!("{} {answer:?}: {cause:?}", exercise.id));
            assert_whole(&words::verdict(&run, answer, &judgement).sentences);
        }
        run.answer(right).unwrap();
    }
    assert!(run.is_solved());
}

fn explore_all(course: &Course) -> BTreeSet<&'static str> {
    let exercises = course
        .lessons
        .iter()
        .flat_map(|lesson| lesson.exercises())
        .map(|(_, entry)| &entry.exercise);
    exercises.inspect(|exercise| explore(exercise)).map(|exercise| exercise.goal.name()).collect()
}

#[test]
fn the_reference_has_a_working_example_of_every_goal() {
    let (course, faults) = load(REFERENCE);
    assert_eq!(faults, []);
    assert_eq!(explore_all(&course), Goal::VARIANTS.iter().copied().collect());
}

#[test]
fn every_built_in_exercise_has_a_verdict_and_whole_words_for_every_first_answer() {
    let (course, _) = Course::load(&built_in_files());
    assert!(explore_all(&course).contains("collect"));
}

#[test]
fn every_kind_mark_and_question_is_documented_and_worded() {
    let kinds = Kind::iter().map(|kind| ("play", kind.name()));
    let marks = What::iter().map(|what| ("mark", what.into()));
    for (goal, name) in kinds.chain(marks).chain(Ask::iter().map(|ask| ("ask", ask.into()))) {
        assert!(REFERENCE.contains(&format!("`{name}`")), "{name}");
        assert!(
            ["task", "idea"]
                .iter()
                .all(|use_| Language::english().has(&format!("{use_}-{goal}-{name}"))),
            "{name}"
        );
    }
}
