//! The exercise in a chapter, if it has one.

use super::step::Block;
use crate::exercise::Exercise;
use crate::exercise::goals::{Goal, Line, Mate};
use crate::notation::pgn::{Game, Variation};
use crate::notation::{Entry, Kind, san};
use crate::rules::{Color, Move, Position};
use crate::search::Budget;
use crate::search::mate::with_prover;

/// Both sides' moves. A longer line is for reading, not for guessing.
const MOST_PLIES: usize = 24;
const MOST_LINES: usize = 32;
/// A mate that takes longer to prove would keep a learner waiting, so its line is followed instead.
const MATE_NODES: u64 = 2_000_000;
/// The glyphs `!` and `!!`.
const PRAISE: [u8; 2] = [1, 3];

pub(super) struct Task {
    /// Where the learner moves.
    position: Position,
    exercise: Exercise,
}

impl Task {
    /// Only what the judge itself can solve is set.
    pub fn of(game: &Game) -> Option<Self> {
        let entry = Entry::from(game);
        let is_interactive = game.tag("ChapterMode") == Some("gamebook");
        if entry.kind == Kind::Threat || (entry.kind == Kind::WholeGame && !is_interactive) {
            return None;
        }
        let opponent_starts =
            entry.lead_in.is_some() || orientation(game) == Some(!game.start.turn());
        let lead_in = Vec::from_iter(game.main.moves().into_iter().take(opponent_starts.into()));
        let position = lead_in.iter().fold(game.start, |position, &mv| position.play(mv));
        let lines = lines(&game.main, game.start, position.turn(), &[]).into_iter();
        let lines = lines.filter_map(|line| Some(line.strip_prefix(&lead_in[..])?.to_vec()));
        let lines: Vec<_> = lines.filter(|line| (1..=MOST_PLIES).contains(&line.len())).collect();
        let goals = [
            mate(&position, entry.claimed_mate(), lines.first()),
            (game.main.plies.len() <= MOST_PLIES).then_some(Goal::Line(Line { lines })),
        ];
        let exercise =
            |goal| Exercise { id: String::new(), fen: game.start, lead_in: lead_in.clone(), goal };
        let exercise =
            goals.into_iter().flatten().map(exercise).find(|exercise| exercise.prove().is_ok())?;
        Some(Self { position, exercise })
    }

    pub fn side(&self) -> Color {
        self.position.turn()
    }

    pub fn block(&self, id: &str) -> Block {
        let Exercise { fen, lead_in, goal, .. } = &self.exercise;
        let block = Block::of("exercise").with("id", id).position(fen, lead_in.first().copied());
        let block = block.with("goal", goal.name());
        match goal {
            Goal::Mate(mate) => block.with("mate-in", mate.mate_in),
            Goal::Line(Line { lines }) => {
                let written = lines.iter().map(|line| san::write_line(&self.position, line));
                block.with("lines", written.collect::<Vec<_>>())
            }
            _ => block,
        }
    }
}

pub(super) fn orientation(game: &Game) -> Option<Color> {
    let side = game.tag("Orientation")?;
    Color::BOTH.into_iter().find(|color| side.eq_ignore_ascii_case(color.name()))
}

/// The chapter's own first move must be right, or its comments would speak of another solution.
fn mate(position: &Position, claimed: Option<u8>, line: Option<&Vec<Move>>) -> Option<Goal> {
    let within = claimed?.min(Mate::LONGEST);
    let solution =
        with_prover(|prover| prover.solve(position, within, &mut Budget::nodes(MATE_NODES)))
            .ok()??;
    let agrees = line.is_none_or(|line| solution.keys.contains(&line[0]));
    agrees.then_some(Goal::Mate(Mate { mate_in: solution.mate_in }))
}

/// The variation's own moves first, then those that branch off at a defence or at a praised move of the learner's.
/// The learner's other moves are an author's way to show mistakes.
fn lines(
    variation: &Variation,
    start: Position,
    learner: Color,
    before: &[Move],
) -> Vec<Vec<Move>> {
    let own = [before, &variation.moves()].concat();
    let mut found = Vec::new();
    for (count, (position, ply)) in (before.len()..own.len()).zip(variation.steps(start)) {
        for other in &ply.variations {
            let is_praised = other
                .plies
                .first()
                .is_some_and(|ply| ply.nags.iter().any(|nag| PRAISE.contains(nag)));
            let is_answered_defence = position.turn() != learner && other.moves().len() > 1;
            if found.len() < MOST_LINES
                && (is_answered_defence || (is_praised && position.turn() == learner))
            {
                found.extend(lines(other, position, learner, &own[..count]));
            }
        }
    }
    std::iter::once(own).chain(found).take(MOST_LINES).collect()
}
