//! A position written out as a block that passes `check` as it stands.

use sha2::{Digest, Sha256};

use super::BlockKind;
use crate::exercise::goals::{Ask, CaptureAll, Escape, Mark, Mate, Question, StopMate, Win};
use crate::exercise::{Exercise, Goal};
use crate::notation::{fen, san};
use crate::rules::History;
use crate::search::Budget;
use crate::search::mate::with_prover;

pub fn starter_block(kind: BlockKind, history: &History) -> String {
    let mut keys = format!("fen = \"{}\"\n", fen::write(history.start()));
    if history.last_move().is_some() {
        let moves: Vec<_> =
            history.steps().iter().map(|(position, mv)| san::write(position, *mv)).collect();
        keys += &format!("moves = \"{}\"\n", moves.join(" "));
    }
    if kind == BlockKind::Diagram {
        return format!("```diagram\n{keys}```\n");
    }
    let id = hex::encode(&Sha256::digest(&keys)[..3]);
    format!(
        "```exercise\nid = \"position-{id}\"\n{keys}{}```\n",
        toml::to_string(&likely_goal(history)).unwrap_or_default()
    )
}

/// The most telling goal that can be proved in this position.
pub fn likely_goal(history: &History) -> Goal {
    let position = history.now();
    let mate = with_prover(|prover| prover.shortest(position, 5, &mut Budget::nodes(200_000)))
        .ok()
        .flatten();
    let fights = position.has_both_kings();
    let candidates = [
        Some(Goal::Mate(Mate { mate_in: mate.unwrap_or(1) })),
        Some(Goal::Escape(Escape::default())),
        fights.then_some(Goal::Win(Win { gain: 2, within: 1 })),
        fights.then_some(Goal::Win(Win { gain: 2, within: 2 })),
        fights.then_some(Goal::StopMate(StopMate { mate_in: 1 })),
        (!fights).then(|| Goal::CaptureAll(CaptureAll::default())),
        position
            .legal_moves()
            .first()
            .map(|mv| Goal::Mark(Mark { of: Some(mv.from), ..Mark::default() })),
    ];
    let lead_in: Vec<_> = history.steps().iter().map(|&(_, mv)| mv).collect();
    let is_sound = |goal: &Goal| {
        Exercise {
            id: String::new(),
            fen: *history.start(),
            lead_in: lead_in.clone(),
            goal: goal.clone(),
        }
        .prove()
        .is_ok()
    };
    candidates
        .into_iter()
        .flatten()
        .find(is_sound)
        .unwrap_or_else(|| Goal::Question(Question::new(Ask::Status)))
}
