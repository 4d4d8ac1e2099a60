//! What on the board decides a question.

use super::prompt::concerning;
use crate::exercise::Run;
use crate::exercise::goals::{Ask, Question, SetUp};
use crate::explain::{self, Explanation, about, written};
use crate::i18n::Phrase;
use crate::phrase;
use crate::rules::{Color, Move, Position, Role, Square, Squares};
use crate::search::{Budget, exchange};

pub(super) fn evidence(run: &Run, question: &Question) -> Explanation {
    let (history, position) = (run.history(), run.position());
    let truth =
        question.truths(run).ok().and_then(|truths| truths.first().map(|choice| choice.id()));
    let fact =
        phrase!(format!("fact-{}", <&str>::from(question.ask)), truth = truth.unwrap_or_default());
    let fact = concerning(fact, run, question.of);
    let is_hidden = |choice: &str| question.hide.iter().any(|untaught| untaught == choice);
    if let Some(mv) = question.doubtful_move(run) {
        return match history.judge(mv) {
            Ok(mv) if position.is_en_passant(mv) => {
                phrase!("fact-en-passant-now", from = mv.from, to = mv.to).into()
            }
            Ok(mv) => {
                Explanation::from(phrase!("fact-legal")).and(explain::last_move(&history.then(mv)))
            }
            Err(refusal) => explain::refusal(position, &refusal),
        };
    }
    match (question.ask, question.of, question.mv.and_then(|mv| history.judge(mv).ok())) {
        (Ask::Attacked | Ask::Defended | Ask::Pinned, Some(square), _) => {
            aimed_at(run, question.ask, square, fact)
        }
        (Ask::Notation, _, Some(mv)) => fact
            .with("written", written(position, mv))
            .with("form", written_as(position, mv))
            .into(),
        (Ask::Trade, _, Some(mv)) => trade(run, mv, fact),
        (Ask::StartPosition, ..) => {
            let misplaced = SetUp::misplaced(position);
            let mut explanation = Explanation::from(fact.with("squares", misplaced));
            explanation.marks.barred = misplaced;
            explanation
        }
        (Ask::Ahead, ..) => fact
            .with("white", position.material(Color::White))
            .with("black", position.material(Color::Black))
            .into(),
        (Ask::Status, ..) if position.in_check() && is_hidden("checkmate") => {
            explain::check_given(position)
        }
        (Ask::Result, ..) if position.is_checkmate() => {
            explain::check_given(position).and(phrase!("fact-winner", side = !position.turn()))
        }
        (Ask::Status, ..) if position.in_check() => explain::check(position),
        (Ask::Status, ..) if position.mate_or_stalemate().is_some() => explain::stalemate(position),
        (Ask::Draw | Ask::Result, ..) if history.outcome().is_some() => explain::situation(history),
        (Ask::Draw, ..) if !history.claims().is_empty() => explain::situation(history),
        (Ask::Draw, ..) => {
            let count = phrase!("fact-quiet-moves", moves = position.halfmoves() / 2);
            let so_far = Explanation::from(fact.with("times", history.repetitions()));
            if is_hidden("fifty-moves") { so_far } else { so_far.and(count) }
        }
        (Ask::Result, ..) => fact.with("event", question.event.map_or("none", Into::into)).into(),
        _ => fact.with("side", position.turn()).into(),
    }
}

fn aimed_at(run: &Run, ask: Ask, square: Square, fact: Phrase) -> Explanation {
    let position = run.position();
    let color = position.piece_at(square).map_or(run.learner(), |piece| piece.color);
    let (by, target): (Squares, _) = match ask {
        Ask::Attacked => (position.attackers(square, !color), square),
        Ask::Defended => (position.attackers(square, color), square),
        _ => {
            let pin = position.pins(color).find(|pin| pin.front == square);
            (pin.map(|pin| pin.attacker).into(), pin.map_or(square, |pin| pin.behind))
        }
    };
    let mut explanation = Explanation::from(about(fact, position, by));
    explanation.aim(by, target);
    explanation
}

fn trade(run: &Run, mv: Move, fact: Phrase) -> Explanation {
    let taken = exchange::gain(run.position(), mv);
    let (lost, answer) =
        exchange::best(&run.position().play(mv), &mut Budget::nodes(400_000)).unwrap_or_default();
    // A mate is worth more than all the pieces.
    let net = (taken - lost).abs().min(39);
    let mut explanation = Explanation::from(fact.with("taken", taken).with("net", net));
    explanation.marks.arrows.extend([mv].into_iter().chain(answer));
    explanation
}

fn written_as(position: &Position, mv: Move) -> &'static str {
    match position.role_at(mv.from) {
        _ if position.castle_of(mv).is_some() => "castling",
        Some(Role::Pawn) if position.victim(mv).is_some() => "pawn-capture",
        Some(Role::Pawn) => "pawn",
        _ => "piece",
    }
}
