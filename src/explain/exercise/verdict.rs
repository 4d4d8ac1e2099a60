//! Why an answer is right or wrong.

use super::evidence::evidence;
use crate::exercise::goals::{Kind, PlayMove};
use crate::exercise::{Answer, Goal, Judgement, Miss, Run};
use crate::explain::{self, Explanation, about, piece_on, written};
use crate::i18n::Phrase;
use crate::phrase;
use crate::rules::{Move, Play, Position, Role, Squares};

/// `run` is the exercise as it stood before the [normalised](Run::normalised) answer.
pub fn verdict(run: &Run, answer: &Answer, judgement: &Judgement) -> Explanation {
    let goal = &run.exercise().goal;
    match (judgement, answer, goal) {
        (Judgement::Illegal(refusal), ..) => explain::refusal(run.position(), refusal),
        (Judgement::Wrong { .. }, _, Goal::Question(question)) => {
            Explanation::from(phrase!("miss-wrong-choice")).and(evidence(run, question))
        }
        (Judgement::Solved, _, Goal::Question(question)) => {
            Explanation::from(phrase!("solved-question")).and(evidence(run, question))
        }
        (Judgement::Wrong { miss, refutation }, Answer::Move(mv), _) => {
            wrong_move(run, *mv, *miss, refutation)
        }
        (Judgement::Wrong { miss, .. }, ..) => wrong_marks(run, *miss),
        (Judgement::Continue { reply }, Answer::Move(mv), _) => going_on(run, *mv, *reply),
        (Judgement::Solved, Answer::Move(mv), _) => solved_by(run, *mv),
        (Judgement::Continue { .. }, ..) => phrase!("continue-right").into(),
        (Judgement::Solved, ..) => phrase!(format!("solved-{}", goal.name())).into(),
    }
}

/// The move's remarks and what it leaves on the board, as if the other side were to answer.
fn effect(run: &Run, mv: Move) -> Explanation {
    let mut history = run.history().clone();
    history.set_mode(Play::Free);
    history.push(mv);
    // Bare kings are no news in a lesson about something else.
    let situation = match history.outcome() {
        Some(_) if run.history().outcome().is_some() => Explanation::default(),
        Some(_) => explain::situation(&history),
        None => explain::check_given(history.now()),
    };
    explain::last_move(&history).and(situation)
}

fn solved_by(run: &Run, mv: Move) -> Explanation {
    let (goal, before) = (&run.exercise().goal, run.position());
    if before.play(mv).is_checkmate() {
        return explain::check(&before.play(mv));
    }
    let praise = Explanation::from(phrase!(format!("solved-{}", goal.name())));
    match goal {
        Goal::Collect(collect) => phrase!("solved-collect", count = collect.stars.len()).into(),
        Goal::CaptureAll(_) => praise,
        Goal::Escape(_) => {
            praise.and(phrase!(format!("escaped-{}", <&str>::from(before.check_answer(mv)))))
        }
        Goal::Play(play) if matches!(play.kind, Kind::Fork | Kind::Pin | Kind::Skewer) => {
            let victims = play.kind.victims(before, mv);
            let sentence =
                phrase!(format!("solved-{}", play.kind.name()), piece = piece_on(before, mv.from));
            let mut explanation = Explanation::from(about(sentence, before, victims));
            explanation.marks.arrows.extend(victims.iter().map(|victim| Move::new(mv.to, victim)));
            explanation
        }
        _ => praise.and(effect(run, mv)),
    }
}

fn going_on(run: &Run, mv: Move, reply: Option<Move>) -> Explanation {
    let (goal, after) = (&run.exercise().goal, run.position().play(mv));
    let opening = match goal {
        Goal::Collect(collect) => {
            let stars = collect.stars_left(run);
            phrase!(
                if stars.contains(mv.to) { "continue-star" } else { "continue-to-stars" },
                count = (stars - mv.to).len()
            )
        }
        Goal::CaptureAll(_) if run.position().victim(mv).is_some() => phrase!("continue-captured"),
        Goal::CaptureAll(_) | Goal::Play(_) | Goal::PlayOut(_) => phrase!("continue-going"),
        Goal::Claim(_) => phrase!("continue-claim"),
        _ => phrase!("continue-right"),
    };
    let reply = reply.map(|reply| {
        phrase!("continue-reply", side = after.turn(), reply = written(&after, reply))
    });
    Explanation {
        sentences: [opening].into_iter().chain(reply).collect(),
        ..Explanation::default()
    }
}

fn wrong_move(run: &Run, mv: Move, miss: Miss, refutation: &[Move]) -> Explanation {
    let after = run.position().play(mv);
    let mut sentence = phrase!(format!("miss-{}", miss.code()), side = after.turn());
    let mut explanation = Explanation::default();
    if let Some(&reply) = refutation.first() {
        let victim = after.victim(reply).unwrap_or(reply.to);
        sentence = about(sentence, &after, reply.from.into())
            .with("to", reply.to)
            .with("victim", piece_on(&after, victim));
        explanation.marks.arrows.push(reply);
    }
    let is_captured = refutation.first().is_some_and(|&reply| after.victim(reply).is_some());
    explanation.say(match (miss, &run.exercise().goal) {
        (Miss::Stalemate, _) => return explain::stalemate(&after),
        (Miss::OtherMove, Goal::Play(play)) => other_move(run.position(), mv, play),
        (Miss::TooSlow | Miss::OutOfReach(_), _) if mv.promotion.is_some() => {
            phrase!("miss-promotion-choice")
        }
        (Miss::OutOfReach(targets), goal) => out_of_reach(goal, run.position(), mv, targets),
        (Miss::OtherWayOut(way), Goal::Escape(escape)) => {
            sentence.with("way", <&str>::from(way)).with("by", escape.by.map_or("any", Into::into))
        }
        (Miss::LosesMaterial, _) if !is_captured => {
            Phrase { id: "miss-loses-material-later".into(), ..sentence }
        }
        (Miss::Defended, _) if is_captured => {
            Phrase { id: "miss-defended-by-capture".into(), ..sentence }
        }
        (Miss::NoGain, _) if refutation.is_empty() => phrase!("miss-no-gain-at-once"),
        _ => sentence,
    });
    explanation
}

/// The first thing in which the move differs from the one asked for.
fn other_move(before: &Position, mv: Move, play: &PlayMove) -> Phrase {
    let other_piece = play.piece.filter(|&role| before.role_at(mv.from) != Some(role));
    match (other_piece, play.target) {
        (Some(role), _) => phrase!("miss-other-piece", piece = role),
        (None, Some(target)) if PlayMove::of_kind(play.kind).is_met_by(before, mv) => {
            match play.kind {
                Kind::Capture | Kind::Attack | Kind::Defend => {
                    phrase!("miss-other-target", piece = piece_on(before, target), square = target)
                }
                _ => phrase!("miss-other-square", to = mv.to, square = target),
            }
        }
        _ => phrase!(format!("miss-not-{}", play.kind.name())),
    }
}

fn out_of_reach(goal: &Goal, before: &Position, mv: Move, targets: Squares) -> Phrase {
    let castles = matches!(goal, Goal::Play(play) if matches!(play.kind, Kind::Castle | Kind::CastleShort | Kind::CastleLong));
    let cause = match before.role_at(mv.from) {
        Some(Role::King | Role::Rook) if castles => "castling",
        Some(Role::Pawn) => "pawn",
        _ => "other",
    };
    phrase!("miss-out-of-reach", goal = goal.name(), cause = cause, count = targets.len())
}

fn wrong_marks(run: &Run, miss: Miss) -> Explanation {
    match miss {
        Miss::Refused(refusal) => {
            let color = run
                .position()
                .piece_at(refusal.tried.from)
                .map_or(run.learner(), |piece| piece.color);
            let mut why = explain::refusal(&run.position().with_turn(color), &refusal);
            // The crosses would be the answer.
            why.marks.crosses = Squares::NONE;
            why.marks.barred = refusal.tried.to.into();
            Explanation::from(phrase!("miss-extra-squares", squares = refusal.tried.to, count = 1))
                .and(why)
        }
        Miss::ExtraSquares(extra) => {
            let mut explanation = Explanation::from(phrase!(
                "miss-extra-squares",
                squares = extra,
                count = extra.len()
            ));
            explanation.marks.barred = extra;
            explanation
        }
        Miss::MissedSquares(count) => phrase!("miss-missed-squares", count = count).into(),
        _ => Explanation::from(phrase!("miss-wrong-choice")).and(explain::situation(run.history())),
    }
}
