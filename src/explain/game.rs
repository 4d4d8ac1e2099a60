//! Words for a game: its goal, its end, a hint and the review.

use super::{Explanation, check_given, ending, last_move, piece_on, written};
use crate::i18n::Phrase;
use crate::phrase;
use crate::play::minigames::Problem;
use crate::play::{Cause, Game, Moment, Outcome, Slip};
use crate::rules::{Color, Ending, History, Move, Position, Remark, Role, Squares};
use crate::search::bot::{Terms, Win};

/// How `side` wins a mini-game, and what happens to a side with no move. Nothing for a full game.
pub fn goal(terms: &Terms, side: Color) -> Vec<Phrase> {
    let way = |&win: &Win| {
        phrase!(format!("game-goal-{}", <&str>::from(win)), side = side, other = !side)
    };
    let stuck = (!terms.is_chess())
        .then(|| phrase!(format!("game-goal-stuck-{}", <&str>::from(terms.stuck))));
    terms.wins_of(side).iter().map(way).chain(stuck).collect()
}

/// What there is to say of the board as it stands.
pub fn situation(game: &Game) -> Explanation {
    if let Some(outcome) = game.outcome() {
        return end(game, outcome);
    }
    // The ways out of a check are the player's to find.
    let explanation = surprise(game.history()).and(check_given(game.now()));
    let claims = game.claims().into_iter().map(|claim| phrase!(format!("claim-{}", claim.code())));
    claims.fold(explanation, Explanation::and)
}

/// Words for the last move, if it is of a kind that beginners take for a bug.
fn surprise(history: &History) -> Explanation {
    let special = |remark: &Remark| {
        matches!(remark, Remark::Castled(_) | Remark::EnPassant { .. } | Remark::Promoted(_))
    };
    let last =
        history.steps().last().filter(|(before, mv)| before.remarks(*mv).iter().any(special));
    last.map_or_else(Explanation::default, |_| last_move(history))
}

fn end(game: &Game, outcome: Outcome) -> Explanation {
    let now = game.now();
    match (outcome.cause, outcome.winner) {
        (Cause::Ending(Ending::Resignation), Some(winner)) => {
            phrase!("game-end-resignation", side = !winner).into()
        }
        (Cause::Ending(cause), _) => ending(now, cause),
        (Cause::NoMove(side), winner) => {
            let result = if winner.is_some() { "loss" } else { "draw" };
            phrase!("game-end-no-move", side = side, result = result).into()
        }
        (Cause::Win(win), _) => winning_move(game.history(), win),
    }
}

fn winning_move(history: &History, win: Win) -> Explanation {
    let Some(&(before, mv)) = history.steps().last() else { return Explanation::default() };
    let mut explanation = Explanation::from(phrase!(
        format!("game-end-{}", <&str>::from(win)),
        side = before.turn(),
        other = !before.turn(),
        square = mv.to,
    ));
    let after = before.play(mv);
    match after.king(after.turn()).filter(|_| win == Win::FirstCheck) {
        Some(king) => explanation.aim(after.checkers(), king),
        None => explanation.aim(mv.from.into(), mv.to),
    }
    explanation
}

/// The pieces that show why the game ended, where arrows do not.
pub fn deciding_pieces(game: &Game) -> Squares {
    let now = game.now();
    match game.outcome().map(|outcome| (outcome.cause, outcome.winner)) {
        Some((Cause::NoMove(side), _)) => now.side(side),
        Some((Cause::Ending(Ending::Stalemate), _)) => now.side(now.turn()),
        Some((Cause::Ending(Ending::InsufficientMaterial), _)) => now.occupied(),
        Some((Cause::Ending(Ending::Resignation), Some(winner))) => now.king(!winner).into(),
        _ => Squares::NONE,
    }
}

/// The result in a few words, for the player of `reader`, or for one who has no side or both.
pub fn headline(outcome: Outcome, reader: Option<Color>) -> Phrase {
    match outcome.winner {
        None => phrase!("game-result-draw"),
        Some(winner) if reader == Some(winner) => phrase!("game-result-you-win"),
        Some(winner) => phrase!("game-result-wins", side = winner),
    }
}

/// What is good about the advised move, without saying where it goes.
pub fn hint(game: &Game, mv: Move) -> Phrase {
    let (now, after) = (game.now(), game.now().play(mv));
    let why = if after.is_checkmate() {
        "mate"
    } else if game.kind().terms().won_by(now, mv, &after).is_some() {
        "win"
    } else if now.in_check() {
        "answer-check"
    } else if now.victim(mv).is_some() {
        "capture"
    } else if mv.promotion.is_some() {
        "promote"
    } else if now.castle_of(mv).is_some() {
        "castle"
    } else if is_in_danger(now, mv) {
        "rescue"
    } else if after.in_check() {
        "check"
    } else {
        "improve"
    };
    phrase!("game-hint", why = why, piece = piece_on(now, mv.from), square = mv.from)
}

fn is_in_danger(position: &Position, mv: Move) -> bool {
    let worth =
        |square| position.role_at(square).filter(|&role| role != Role::King).map(Role::value);
    let undefended = position.attackers(mv.from, position.turn()).is_empty();
    let mut attackers = position.attackers(mv.from, !position.turn()).iter();
    attackers.any(|attacker| {
        undefended || worth(attacker).is_some_and(|value| Some(value) < worth(mv.from))
    })
}

pub fn moment(history: &History, moment: Moment) -> Phrase {
    let (position, mv) = history.steps()[moment.ply];
    let sentence = phrase!(
        format!("review-{}", <&str>::from(moment.slip)),
        number = position.fullmoves(),
        played = written(&position, mv),
        side = position.turn(),
        other = !position.turn(),
    );
    match moment.slip {
        Slip::MissedMate { mate_in } | Slip::AllowedMate { mate_in } => {
            sentence.with("count", mate_in)
        }
        Slip::Hanging { square, .. } => {
            sentence.with("piece", piece_on(&position.play(mv), square)).with("square", square)
        }
    }
}

/// What is wrong with a mini-game's file.
pub fn minigame_problem(problem: &Problem) -> Phrase {
    match problem.clone() {
        Problem::Unreadable(cause) => phrase!("minigame-fault-unreadable", cause = cause),
        Problem::Fen(fault) => super::fen_fault(&fault),
        Problem::NoWords(id) => phrase!("minigame-fault-no-words", id = id),
        Problem::OutOfReach(side, win) => {
            phrase!("minigame-fault-out-of-reach", side = side, win = <&str>::from(win))
        }
        Problem::NoWayToWin(side) => phrase!("minigame-fault-no-way-to-win", side = side),
        Problem::NoFirstMove(side) => phrase!("minigame-fault-no-first-move", side = side),
    }
}
