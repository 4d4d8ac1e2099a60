//! Which moves a search tries, and in what order.

use std::cmp::Reverse;

use super::sight::Sight;
use crate::rules::{Move, Position, Role, Squares};
use crate::search::exchange::gain;

const REMEMBERED: i32 = 1 << 30;
const FORCING: i32 = 1 << 20;

#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub mv: Move,
    promise: i32,
}

impl Candidate {
    pub fn is_quiet(self) -> bool {
        self.promise < FORCING
    }
}

pub(super) struct Order {
    pub sight: Sight,
    /// How often each quiet move, by its two squares, has refuted something.
    refutations: Vec<i32>,
}

impl Order {
    pub fn new(sight: Sight) -> Self {
        Self { sight, refutations: vec![0; 64 * 64] }
    }

    pub fn reward(&mut self, mv: Move, depth: i32) {
        let count = &mut self.refutations[slot(mv)];
        *count = (*count + depth * depth).min(FORCING - 1);
    }

    /// The moves that come to mind, best first; empty only if there is no legal move.
    pub fn moves(&self, position: &Position, remembered: Option<Move>) -> Vec<Candidate> {
        let mut all = Vec::with_capacity(48);
        for (from, targets) in position.legal_targets() {
            for mv in targets.iter().map(|to| Move::new(from, to)) {
                if position.promotes(mv) {
                    let choices = Role::PROMOTIONS.map(|role| Move { promotion: Some(role), ..mv });
                    all.extend(choices.map(|mv| self.candidate(position, mv, remembered)));
                } else {
                    all.push(self.candidate(position, mv, remembered));
                }
            }
        }
        // Even a beginner looks at every way out of check.
        let seen = |candidate: &Candidate| !self.sight.overlooks(position.turn(), candidate.mv);
        if !position.in_check() && all.iter().any(seen) {
            all.retain(seen);
        }
        best_first(all)
    }

    /// The captures and queenings that come to mind, best first.
    pub fn forcing_moves(&self, position: &Position) -> Vec<Candidate> {
        let us = position.turn();
        let pawn_goals = Squares::END_RANKS | position.en_passant();
        let mut found = Vec::new();
        for (from, targets) in position.legal_targets() {
            let is_pawn = position.all(Role::Pawn).contains(from);
            let goals = position.side(!us) | if is_pawn { pawn_goals } else { Squares::NONE };
            for mut mv in (targets & goals).iter().map(|to| Move::new(from, to)) {
                mv.promotion = position.promotes(mv).then_some(Role::Queen);
                if !self.sight.overlooks(us, mv) {
                    found.push(self.candidate(position, mv, None));
                }
            }
        }
        best_first(found)
    }

    fn candidate(&self, position: &Position, mv: Move, remembered: Option<Move>) -> Candidate {
        let promise = match gain(position, mv) {
            _ if remembered == Some(mv) => REMEMBERED,
            0 => self.refutations[slot(mv)],
            gain => FORCING + 16 * gain - position.role_at(mv.from).map_or(0, Role::value),
        };
        Candidate { mv, promise }
    }
}

fn best_first(mut candidates: Vec<Candidate>) -> Vec<Candidate> {
    candidates.sort_by_key(|candidate| Reverse(candidate.promise));
    candidates
}

fn slot(mv: Move) -> usize {
    mv.from.index() * 64 + mv.to.index()
}
