//! A task and its answers in words, for paper and for the projector.

use schemars::JsonSchema;
use serde::Serialize;

use crate::app::{App, Error, Result};
use crate::classroom::paper::{Solution, Turn};
use crate::exercise::goals::Ask;
use crate::exercise::{Answer, Exercise, Goal, Input, Run};
use crate::explain::exercise as words;
use crate::i18n::{Arg, Language};
use crate::notation::san;
use crate::phrase;
use crate::rules::{Color, History, Move, Position, Role};

#[derive(Serialize, JsonSchema)]
pub struct Task {
    pub prompt: String,
    input: Input,
    /// None where that is the question.
    turn: Option<Color>,
    choices: Vec<String>,
    lead_in: Option<String>,
}

impl Task {
    pub fn of(app: &App, run: &Run, language: Language) -> Self {
        let exercise = run.exercise();
        let text = app.authored(exercise, language).text;
        let asks_turn = matches!(&exercise.goal, Goal::Question(it) if it.ask == Ask::Turn);
        let before = run.history().steps().iter().map(|(at, mv)| spelled(at, *mv, language));
        let before = before.collect::<Vec<_>>();
        let lead_in = phrase!("paper-lead-in", count = before.len(), moves = before.join(", "));
        Self {
            prompt: text.unwrap_or_else(|| language.say_all(&words::prompt(run))),
            input: run.input(),
            turn: (!asks_turn).then_some(run.learner()),
            choices: run.choices().iter().map(|it| language.say(&words::choice(it))).collect(),
            lead_in: (!before.is_empty()).then(|| language.say(&lead_in)),
        }
    }
}

/// A legal move with both its squares, as in `Qd1×d8+`, which takes no practice to read.
fn spelled(position: &Position, mv: Move, language: Language) -> String {
    let written = san::write(position, mv);
    let Some((_, ending)) = written.rsplit_once(&mv.to.to_string()) else {
        return bare(position, mv, language)
            + &written[written.trim_end_matches(['+', '#']).len()..];
    };
    let link = if written.contains('x') { '×' } else { '–' };
    language.respell(&format!("{}{}{link}{}{ending}", letter(position, mv), mv.from, mv.to))
}

/// Any move, legal or not.
fn bare(position: &Position, mv: Move, language: Language) -> String {
    language.respell(&format!("{}{}–{}", letter(position, mv), mv.from, mv.to))
}

fn letter(position: &Position, mv: Move) -> String {
    let role = position.piece_at(mv.from).map(|piece| piece.role).filter(|&it| it != Role::Pawn);
    role.map(|role| role.letter().to_ascii_uppercase()).into_iter().collect()
}

pub fn tried(history: &History, mv: Move, language: Language) -> String {
    let position = history.now();
    history
        .judge(mv)
        .map_or_else(|_| bare(position, mv, language), |mv| spelled(position, mv, language))
}

pub fn answer(run: &Run, answer: &Answer, language: Language) -> String {
    match answer {
        Answer::Move(mv) => tried(run.history(), *mv, language),
        Answer::Squares(squares) if !squares.any() => language.text("paper-no-squares"),
        Answer::Squares(squares) => {
            squares.iter().map(|square| square.to_string()).collect::<Vec<_>>().join(" ")
        }
        Answer::Choice(_) => {
            let choice = answer.among(run.choices());
            choice.map(|choice| language.say(&words::choice(&choice))).unwrap_or_default()
        }
    }
}

/// A line for each way, with the other side's replies in brackets; then a note, if there may be more.
pub fn solution(exercise: &Exercise, found: &Solution, language: Language) -> Result<Vec<String>> {
    let line = |way: &Vec<Turn>| {
        let mut run = exercise.start().map_err(Error::internal)?;
        let mut said = Vec::new();
        for Turn { answer: given, reply } in way {
            let mut turn = answer(&run, given, language);
            run.accept(given, *reply, false);
            if let Some((position, mv)) = reply.and(run.history().steps().last()) {
                turn += &format!(" ({})", spelled(position, *mv, language));
            }
            said.push(turn);
        }
        Ok(said.join(", "))
    };
    let mut lines = found.ways.iter().map(line).collect::<Result<Vec<_>>>()?;
    if matches!(exercise.goal, Goal::SetUp(_)) {
        lines = vec![language.text("paper-key-set-up")];
    } else if lines.len() > 1 && found.ways.iter().all(|way| way.len() == 1) {
        let answers = Arg::from(lines.join("; "));
        lines = vec![language.say(&phrase!("paper-key-any", answers = answers))];
    }
    lines.extend(found.is_open.then(|| language.text("paper-key-open")));
    Ok(lines)
}
