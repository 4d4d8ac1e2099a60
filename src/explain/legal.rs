//! Words for a legal move, and for where it leaves the game.

use super::{Explanation, about, check, piece_on, stalemate};
use crate::phrase;
use crate::rules::{Ending, History, Move, Position, Remark, Role};

/// What the last move did. A plain move needs no words.
pub fn last_move(history: &History) -> Explanation {
    let Some((before, mv)) = history.steps().last() else { return Explanation::default() };
    let remarks = before.remarks(*mv).into_iter().map(|remark| explain_remark(before, *mv, remark));
    remarks.fold(Explanation::default(), Explanation::and)
}

/// The check, the ending or the draw to claim that stands on the board, if any.
pub fn situation(history: &History) -> Explanation {
    let position = history.now();
    if let Some(outcome) = history.outcome() {
        return ending(position, outcome);
    }
    let claim = |claim: Ending| phrase!(format!("claim-{}", claim.code()));
    history.claims().into_iter().map(claim).fold(check(position), Explanation::and)
}

/// Why the game ended in `position`.
pub fn ending(position: &Position, ending: Ending) -> Explanation {
    match ending {
        Ending::Checkmate => check(position),
        Ending::Stalemate => stalemate(position),
        Ending::InsufficientMaterial => {
            let left =
                [Role::Knight, Role::Bishop].into_iter().find(|&role| position.all(role).any());
            let count = left.map_or(0, |role| position.all(role).len());
            phrase!(
                "ending-insufficient-material",
                piece = left.unwrap_or(Role::King),
                count = count
            )
            .into()
        }
        _ => phrase!(format!("ending-{}", ending.code())).into(),
    }
}

fn explain_remark(before: &Position, mv: Move, remark: Remark) -> Explanation {
    let piece = piece_on(before, mv.from);
    match remark {
        Remark::Castled(castle) => {
            phrase!("remark-castled", wing = <&str>::from(castle.wing)).into()
        }
        Remark::CastledPastAttack { square, attackers } => {
            let mut explanation = Explanation::from(about(
                phrase!("remark-castled-past-attack", square = square),
                before,
                attackers,
            ));
            explanation.aim(attackers, square);
            explanation
        }
        Remark::CastledWithRookAttacked { attackers } => {
            about(phrase!("remark-castled-rook-attacked"), before, attackers).into()
        }
        Remark::EnPassant { victim } => {
            phrase!("remark-en-passant", victim = victim, to = mv.to).into()
        }
        Remark::Captured { victim } => phrase!(
            "remark-captured",
            piece = piece,
            victim = piece_on(before, victim),
            square = victim
        )
        .into(),
        Remark::Promoted(role) => phrase!("remark-promoted", piece = role).into(),
        Remark::DoubleStep => phrase!("remark-double-step").into(),
        Remark::AlongPin(_) => phrase!("remark-along-pin", piece = piece).into(),
    }
}
