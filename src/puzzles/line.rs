//! A solution, seen one move of the solver's at a time.

use crate::rules::{Move, Position, Role};

/// A move of the solver's, and the reply to it.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    pub before: Position,
    pub mv: Move,
    pub after: Position,
    pub reply: Option<Move>,
}

pub(super) fn turns(position: &Position, line: &[Move]) -> Vec<Turn> {
    let play = |now: &mut Position, moves: &[Move]| {
        let (before, mv, reply) = (*now, moves[0], moves.get(1).copied());
        let after = before.play(mv);
        *now = reply.map_or(after, |reply| after.play(reply));
        Some(Turn { before, mv, after, reply })
    };
    line.chunks(2).scan(*position, play).collect()
}

impl Turn {
    /// What stands on the target square afterwards.
    pub fn role(&self) -> Option<Role> {
        self.after.role_at(self.mv.to)
    }

    pub fn captures(&self) -> bool {
        self.before.victim(self.mv).is_some()
    }

    pub fn checks(&self) -> bool {
        self.after.in_check()
    }

    /// A piece that stood still gives check.
    pub fn discovers_check(&self) -> bool {
        let moved = self.before.castle_of(self.mv).map_or(self.mv.to, |castle| castle.rook_to());
        (self.after.checkers() - moved).any()
    }
}
