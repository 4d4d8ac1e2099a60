//! The moves that lead up to a drill's position.

use super::dice::Dice;
use crate::exercise::{Exercise, Goal};
use crate::rules::{Move, Position, Role};

pub struct Story {
    start: Position,
    moves: Vec<Move>,
    pub now: Position,
}

impl Story {
    pub fn new(start: Position) -> Self {
        Self { start, moves: Vec::new(), now: start }
    }

    /// None if the move is illegal.
    pub fn then(mut self, mv: Move) -> Option<Self> {
        let mv = self.now.judge(mv).ok()?;
        self.moves.push(mv);
        self.now = self.now.play(mv);
        Some(self)
    }

    /// Plays any move that takes nothing and `fits`, which is shown the position after it.
    pub fn then_any(self, dice: &mut Dice, fits: impl Fn(Move, &Position) -> bool) -> Option<Self> {
        let now = self.now;
        let is_plain = |mv: Move| now.victim(mv).is_none() && mv.promotion.is_none();
        let mv = dice.find(now.legal_moves(), |&mv| is_plain(mv) && fits(mv, &now.play(mv)))?;
        self.then(mv)
    }

    /// Plays a move that changes nothing of note: no check, no pawn, no piece left hanging.
    pub fn then_wait(self, dice: &mut Dice) -> Option<Self> {
        self.then_any(dice, |mv, after| {
            !after.in_check() && after.role_at(mv.to) != Some(Role::Pawn) && lands_safely(mv, after)
        })
    }

    pub fn last_move(&self) -> Option<Move> {
        self.moves.last().copied()
    }

    pub fn into_exercise(self, id: String, goal: Goal) -> Exercise {
        Exercise { id, fen: self.start, lead_in: self.moves, goal }
    }
}

/// No enemy can take the piece that has just moved, its king being able to take only an undefended one.
pub fn lands_safely(mv: Move, after: &Position) -> bool {
    let takers = after.attackers(mv.to, after.turn());
    let is_defended = after.attackers(mv.to, !after.turn()).any();
    (takers - after.king(after.turn()).filter(|_| is_defended)).is_empty()
}
