//! The one judge: each goal accepts every right answer and says why another is wrong.

mod endgame;
mod goals;
mod mates;
mod reference;

use ratsu::exercise::{Answer, Exercise, Input, Judgement, Run};
use ratsu::lessons::{Course, Fault, SourceFile};
use ratsu::notation::{Letters, san};

fn load(body: &str) -> (Course, Vec<Fault>) {
    let text = format!("+++\ntitle = \"Test\"\n+++\n{body}");
    Course::load(&[SourceFile { name: "test.md".into(), path: "test.md".into(), text }])
}

/// `keys` are the block's other lines, with `;` between them.
fn exercise(fen: &str, goal: &str, keys: &str) -> Exercise {
    let keys = keys.replace("; ", "\n");
    let (course, faults) =
        load(&format!("```exercise\nid = 'one'\nfen = '{fen}'\ngoal = '{goal}'\n{keys}\n```"));
    assert_eq!(faults, []);
    course.exercise("lesson/test/one").unwrap().2.exercise.clone()
}

fn answer(run: &Run, text: &str) -> Answer {
    match run.input() {
        Input::Move => Answer::Move(san::intended(run.position(), text, Letters::ENGLISH).unwrap()),
        Input::Squares => Answer::Squares(
            text.split(',').map(|name| name.parse::<ratsu::rules::Square>().unwrap()).collect(),
        ),
        Input::Choice => Answer::Choice(text.to_owned()),
    }
}

/// The reason for each answer in turn, or its verdict where it has none. Each must also have whole words.
fn outcomes(exercise: &Exercise, answers: &str) -> String {
    let mut run = exercise.start().unwrap();
    let mut outcomes = Vec::new();
    for text in answers.split(' ') {
        let (before, answer) = (run.clone(), run.normalised(answer(&run, text)));
        let judgement = run.answer(answer.clone()).unwrap();
        assert_whole(&ratsu::explain::exercise::verdict(&before, &answer, &judgement).sentences);
        outcomes.push(judgement.reason().unwrap_or(if judgement == Judgement::Solved {
            "solved"
        } else {
            "continue"
        }));
    }
    outcomes.join(" ")
}

/// Fluent shows a missing message, argument or noun in braces or brackets.
fn assert_whole(sentences: &[ratsu::i18n::Phrase]) {
    for language in ratsu::i18n::Language::all() {
        let words = language.say_all(sentences);
        assert!(
            !words.is_empty() && !words.contains('{') && !words.contains("()"),
            "{language:?} {sentences:?}: {words}"
        );
    }
}
