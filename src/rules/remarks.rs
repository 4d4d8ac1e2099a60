//! What is worth saying about a legal move, above all those that beginners take for bugs.

use super::{Castle, Move, Pin, Position, Role, Square, Squares, Wing};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Castled(Castle),
    /// Only the king's squares must be safe, not the b-file square that the rook crosses.
    CastledPastAttack {
        square: Square,
        attackers: Squares,
    },
    CastledWithRookAttacked {
        attackers: Squares,
    },
    EnPassant {
        victim: Square,
    },
    Captured {
        victim: Square,
    },
    Promoted(Role),
    DoubleStep,
    AlongPin(Pin),
}

impl Position {
    pub fn remarks(&self, mv: Move) -> Vec<Remark> {
        if let Some(castle) = self.castle_of(mv) {
            return self.castling_remarks(castle);
        }
        let capture = self.victim(mv).map(|victim| {
            if victim == mv.to { Remark::Captured { victim } } else { Remark::EnPassant { victim } }
        });
        let double_step = self.role_at(mv.from) == Some(Role::Pawn) && mv.from.distance(mv.to) == 2;
        let pin = self.pins(self.turn).find(|pin| pin.front == mv.from);
        [
            capture,
            mv.promotion.map(Remark::Promoted),
            double_step.then_some(Remark::DoubleStep),
            pin.map(Remark::AlongPin),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    fn castling_remarks(&self, castle: Castle) -> Vec<Remark> {
        let mut remarks = vec![Remark::Castled(castle)];
        let square = Square::at(1, castle.color.rank(0));
        let attackers = self.attackers(square, !castle.color);
        if castle.wing == Wing::Long && attackers.any() {
            remarks.push(Remark::CastledPastAttack { square, attackers });
        }
        let attackers = self.attackers(castle.rook_from(), !castle.color);
        if attackers.any() {
            remarks.push(Remark::CastledWithRookAttacked { attackers });
        }
        remarks
    }
}
