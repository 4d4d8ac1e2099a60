//! Words for a refused move.

use super::{Explanation, about, piece_on};
use crate::phrase;
use crate::rules::{Position, Reason, Refusal, Role};

/// Each reason has the message `refused-REASON`, and all of them get the same arguments.
pub fn refusal(position: &Position, refusal: &Refusal) -> Explanation {
    let Refusal { tried, reason, squares, .. } = *refusal;
    let mut sentence = phrase!(
        format!("refused-{}", reason.code()),
        piece = piece_on(position, tried.from),
        from = tried.from,
        to = tried.to,
        side = position.turn(),
    );
    if squares.any() {
        sentence = about(sentence, position, squares);
    }
    let mut explanation = Explanation::default();
    if let Some(attacked) = refusal.attacked {
        sentence = sentence.with("square", attacked);
        explanation.aim(squares, attacked);
    }
    if let Some(lost) = refusal.lost {
        sentence = sentence.with("how", <&str>::from(lost));
    }
    if let Some(ending) = refusal.ending {
        sentence = sentence.with("ending", ending.code());
    }
    if reason == Reason::KingIntoCheck {
        sentence = sentence.with("danger", danger_to_king(position, refusal));
    }
    if matches!(reason, Reason::WrongShape | Reason::PawnBackward | Reason::PawnDoubleStep) {
        explanation.marks.crosses = position.targets_of(tried.from);
    }
    explanation.say(sentence);
    explanation
}

fn danger_to_king(position: &Position, refusal: &Refusal) -> &'static str {
    if (refusal.squares & position.all(Role::King)).any() {
        "king"
    } else if position.victim(refusal.tried).is_some() {
        "defended"
    } else {
        "attacked"
    }
}
