//! Words for a hint.

use super::choice;
use crate::exercise::{Answer, Goal, Hint, Run};
use crate::explain::{Explanation, piece_on};
use crate::phrase;
use crate::rules::Square;

pub fn hint(run: &Run, hint: &Hint) -> Explanation {
    let position = run.position();
    let mut explanation = Explanation::from(match hint {
        Hint::Idea(squares) => phrase!(
            format!("idea-{}", idea(&run.exercise().goal)),
            squares = *squares,
            count = squares.len()
        ),
        Hint::MovePiece(square) => {
            phrase!("hint-move-piece", piece = piece_on(position, *square), square = *square)
        }
        Hint::ToFile(file) => {
            phrase!("hint-file", file = Square::at(*file, 0).file_letter().to_string())
        }
        Hint::ToRank(rank) => phrase!("hint-rank", rank = rank + 1),
        Hint::SomeSquares { shown, total } => {
            phrase!("hint-some-squares", total = *total, count = shown.len())
        }
        Hint::NotChoice(wrong) => phrase!("hint-not-choice", choice = choice(wrong)),
        Hint::Answer(Answer::Move(mv)) => match mv.promotion {
            Some(role) => phrase!("hint-promotion", from = mv.from, to = mv.to, piece = role),
            None => phrase!(
                "hint-move",
                piece = piece_on(position, mv.from),
                from = mv.from,
                to = mv.to
            ),
        },
        Hint::Answer(Answer::Squares(squares)) => phrase!("hint-squares", squares = *squares),
        Hint::Answer(Answer::Choice(id)) => {
            let right = run.choices().into_iter().find(|right| right.id() == *id);
            right.map_or(phrase!("hint-go-back"), |right| {
                phrase!("hint-choice", choice = choice(&right))
            })
        }
        Hint::GoBack => phrase!("hint-go-back"),
    });
    if let Hint::Answer(Answer::Move(mv)) = hint {
        explanation.marks.arrows.push(*mv);
    }
    explanation
}

fn idea(goal: &Goal) -> String {
    match goal {
        Goal::Play(play) => format!("play-{}", play.kind.name()),
        Goal::Mark(mark) => format!("mark-{}", <&str>::from(mark.what)),
        Goal::Question(question) => format!("ask-{}", <&str>::from(question.ask)),
        _ => goal.name().to_owned(),
    }
}
