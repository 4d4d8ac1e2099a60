//! The task, for an exercise whose author has not worded it.

use crate::exercise::goals::{Ask, Kind, Mark, PlayMove, Question, SetUp};
use crate::exercise::{Choice, Goal, Input, Run};
use crate::explain::piece_on;
use crate::i18n::{Arg, Phrase};
use crate::phrase;
use crate::rules::Square;

pub fn prompt(run: &Run) -> Vec<Phrase> {
    let goal = &run.exercise().goal;
    let plain = phrase!(format!("task-{}", goal.name()));
    let mut sentences = match goal {
        Goal::Collect(collect) => {
            limited(plain.with("count", collect.stars.len()), collect.safe, collect.within)
        }
        Goal::CaptureAll(capture) => limited(plain, capture.safe, capture.within),
        Goal::Play(play) => named_move(run, play),
        Goal::Mark(mark) => vec![marking(run, mark)],
        Goal::Question(question) => asking(run, question),
        Goal::Escape(escape) => vec![plain.with("by", escape.by.map_or("any", Into::into))],
        Goal::Mate(mate) => vec![plain.with("moves", run.moves_left(mate.mate_in).max(1))],
        Goal::Claim(_) if run.input() == Input::Choice => vec![phrase!("task-claim-rule")],
        Goal::SetUp(_) => match SetUp::missing(run.position()).next() {
            Some((piece, homes)) => vec![
                plain
                    .with("piece", piece.role)
                    .with("owner", piece.color)
                    .with("count", homes.len()),
            ],
            None => vec![phrase!("solved-set-up")],
        },
        Goal::Win(win) => vec![plain.with("gain", win.gain).with("moves", win.within)],
        _ => vec![plain],
    };
    for sentence in &mut sentences {
        sentence.args.push(("side", run.learner().into()));
    }
    sentences
}

pub fn choice(choice: &Choice) -> Phrase {
    match choice {
        Choice::Word(word) => phrase!(format!("choice-{word}")),
        Choice::Square(square) => phrase!("choice-as-written", text = *square),
        Choice::Number(count) => phrase!("choice-points", count = *count),
        Choice::Written(san) => phrase!("choice-as-written", text = Arg::San(san.clone())),
    }
}

fn limited(task: Phrase, safe: bool, within: Option<u8>) -> Vec<Phrase> {
    let within = within.map(|moves| phrase!("task-within", moves = moves));
    [Some(task), within, safe.then(|| phrase!("task-stay-safe"))].into_iter().flatten().collect()
}

fn named_move(run: &Run, play: &PlayMove) -> Vec<Phrase> {
    let task = phrase!(format!("task-play-{}", play.kind.name()));
    let mut sentences = limited(task, play.safe, Some(play.within).filter(|&moves| moves > 1));
    let target = play.target.map(|square| match play.kind {
        Kind::Capture | Kind::Attack | Kind::Defend => {
            concerning(phrase!("task-target-piece"), run, Some(square))
        }
        _ => phrase!("task-target-square", square = square),
    });
    let piece = play.piece.map(|role| phrase!("task-use-piece", piece = role));
    sentences.splice(1..1, piece.into_iter().chain(target));
    sentences
}

fn marking(run: &Run, mark: &Mark) -> Phrase {
    let task = phrase!(format!("task-mark-{}", <&str>::from(mark.what)));
    match mark.piece {
        Some(role) => task.with("piece", role),
        None => concerning(task, run, mark.of),
    }
}

fn asking(run: &Run, question: &Question) -> Vec<Phrase> {
    let mut task = phrase!(format!("task-ask-{}", <&str>::from(question.ask)));
    if let Some(mv) = question.mv {
        task = task.with("to", mv.to);
    }
    let event = question
        .event
        .filter(|_| question.ask == Ask::Result)
        .map(|event| phrase!(format!("event-{}", <&str>::from(event))));
    event
        .into_iter()
        .chain([concerning(task, run, question.mv.map(|mv| mv.from).or(question.of))])
        .collect()
}

/// Adds `$square`, its `$file` and `$rank`, and the `$piece` on it.
pub(super) fn concerning(sentence: Phrase, run: &Run, square: Option<Square>) -> Phrase {
    let Some(square) = square else { return sentence };
    sentence
        .with("square", square)
        .with("file", square.file_letter().to_string())
        .with("rank", square.rank() + 1)
        .with("piece", piece_on(run.first_position(), square))
}
