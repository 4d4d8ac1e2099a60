//! Finds the one best puzzle in a game, among the moves played and those that might have been.

use std::cmp::Reverse;

use rand::Rng;
use rand::seq::SliceRandom;
use rustc_hash::FxHashSet;

use super::habit::closes_in;
use super::selfplay::Game;
use super::taste::{is_a_contest, is_padded, is_sensible};
use super::{Quotas, Seen};
use crate::puzzles::line::turns;
use crate::puzzles::{Kind, Puzzle};
use crate::rules::{Move, Position, Role};
use crate::search::Budget;
use crate::search::mate::{Prover, Solution, with_prover};

/// Enough to find nearly every mate by checks, and the short ones with a quiet move.
const GLANCE_NODES: u64 = 250;
/// What one puzzle may cost `ratsu check`.
const PROOF_NODES: u64 = 400_000;
const PROOFS_A_GAME: usize = 12;

pub fn best_puzzle(
    game: &Game,
    quotas: &Quotas,
    seen: &Seen,
    rng: &mut impl Rng,
) -> Option<Puzzle> {
    with_prover(|prover| {
        let mut leads = leads(game, quotas.longest(), prover, rng);
        leads.shuffle(rng);
        leads.sort_by_cached_key(|lead| Reverse(quotas.need(lead)));
        let wanted = |puzzle: &Puzzle| {
            quotas.need(puzzle).is_some() && !is_padded(puzzle) && seen.is_new(puzzle)
        };
        let tried = leads.iter().filter(|lead| wanted(lead)).take(PROOFS_A_GAME);
        tried.filter_map(|lead| prove(lead, prover)).find(wanted)
    })
}

/// Mates whose length, key and defence are not yet settled. Each idea comes once, after the move played if it can.
fn leads(game: &Game, longest: u8, prover: &mut Prover, rng: &mut impl Rng) -> Vec<Puzzle> {
    let (mut leads, mut ideas, mut threats) =
        (Vec::new(), FxHashSet::default(), FxHashSet::default());
    let in_game = game.iter().map(|&(before, played)| (before, Some(played)));
    let attacks = game.iter().flat_map(|(before, _)| attacks(before)).map(|after| (after, None));
    for (before, played) in in_game.chain(attacks).filter(|(it, _)| is_a_contest(&it.pass())) {
        // Most mates are threats that the defender fails to meet.
        let threat = glance(&before.pass(), longest, prover);
        let alarming = before.in_check() || threat.is_some_and(|it| threats.insert(idea(&it)));
        if !alarming && played.is_none() {
            continue;
        }
        let mut others = before.legal_moves();
        others.retain(|&mv| Some(mv) != played && is_sensible(&before, mv));
        others.shuffle(rng);
        for lead_in in played.into_iter().chain(others) {
            let position = before.play(lead_in);
            let promising = alarming || Some(lead_in) == played || has_special_check(&position);
            let within = if promising { longest } else { 1 };
            if is_a_contest(&position)
                && let Some(mate) = glance(&position, within, prover)
                && ideas.insert(idea(&mate))
            {
                let Solution { mate_in, line, .. } = shorten(&position, mate, prover);
                leads.push(Puzzle::rated(before, Some(lead_in), line, Kind::Mate(mate_in), 0));
            }
        }
    }
    leads
}

/// The position after each sensible move that closes in on the enemy king.
fn attacks(position: &Position) -> impl Iterator<Item = Position> {
    let moves = position.legal_moves().into_iter();
    moves
        .filter(|&mv| closes_in(position, mv) && is_sensible(position, mv))
        .map(|mv| position.play(mv))
}

/// Castling, en passant or promotion to a knight would give check.
fn has_special_check(position: &Position) -> bool {
    let special = |mv: Move| {
        position.castle_of(mv).is_some()
            || position.is_en_passant(mv)
            || mv.promotion == Some(Role::Knight)
    };
    position.legal_moves().into_iter().any(|mv| special(mv) && position.play(mv).in_check())
}

fn idea(mate: &Solution) -> Vec<Move> {
    mate.line.iter().copied().step_by(2).collect()
}

fn glance(position: &Position, within: u8, prover: &mut Prover) -> Option<Solution> {
    prover.any(position, within, &mut Budget::nodes(GLANCE_NODES)).ok().flatten()
}

fn shorten(position: &Position, mut mate: Solution, prover: &mut Prover) -> Solution {
    while let Some(shorter) = glance(position, mate.mate_in - 1, prover) {
        mate = shorter;
    }
    mate
}

/// The puzzle, if it has one key and the loser had no mate of its own instead of the lead-in.
fn prove(lead: &Puzzle, prover: &mut Prover) -> Option<Puzzle> {
    if glance(&lead.start, 2, prover).is_some() {
        return None;
    }
    let budget = &mut Budget::nodes(PROOF_NODES);
    let Solution { mate_in, keys, line } =
        prover.solve(&lead.position(), lead.mate_in()?, budget).ok()??;
    let puzzle = Puzzle::new(lead.start, lead.lead_in, line, Kind::Mate(mate_in));
    let promises_pattern = puzzle.themes.patterns().next().is_some();
    (keys.len() == 1 && (!promises_pattern || is_only_way(&puzzle, prover))).then_some(puzzle)
}

/// Whoever chose a pattern to practise should meet it, so no later move may have an equal.
fn is_only_way(puzzle: &Puzzle, prover: &mut Prover) -> bool {
    let turns = turns(&puzzle.position(), &puzzle.line);
    turns[1..].iter().rev().zip(1..).all(|(turn, left)| {
        let keys = prover.keys(&turn.before, left, &mut Budget::nodes(PROOF_NODES));
        keys.is_ok_and(|keys| keys.len() == 1)
    })
}
