//! Why a check is or is not mate, and why a king cannot move.

use serde::{Deserialize, Serialize};

use super::{Move, Position, Reason, Refusal, Role, Square, Squares, between};

/// The three ways out of check.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum CheckAnswer {
    Capture,
    MoveAway,
    Block,
}

/// A square next to the king.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flight {
    Free,
    /// One of the king's own pieces stands there.
    Blocked,
    Guarded {
        by: Squares,
    },
}

/// The situation of the king that is to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CheckReport {
    pub king: Square,
    pub checkers: Squares,
    pub flights: Vec<(Square, Flight)>,
    /// Captures and blocks that only a pin forbids.
    pub pinned_defences: Vec<Refusal>,
}

impl Position {
    /// None if the side to move has no king.
    pub fn check_report(&self) -> Option<CheckReport> {
        let king = self.king(self.turn)?;
        let checkers = self.checkers();
        let flight = |square| {
            let by = self.attackers_through(square, !self.turn, self.occupied() - king);
            if self.side(self.turn).contains(square) {
                Flight::Blocked
            } else if by.any() {
                Flight::Guarded { by }
            } else {
                Flight::Free
            }
        };
        let flights =
            self.attacks_from(king).iter().map(|square| (square, flight(square))).collect();
        Some(CheckReport {
            king,
            checkers,
            flights,
            pinned_defences: self.pinned_defences(king, checkers),
        })
    }

    /// Which way out of the present check a legal move takes.
    pub fn check_answer(&self, mv: Move) -> CheckAnswer {
        if self.victim(mv).is_some_and(|victim| self.checkers().contains(victim)) {
            CheckAnswer::Capture
        } else if self.role_at(mv.from) == Some(Role::King) {
            CheckAnswer::MoveAway
        } else {
            CheckAnswer::Block
        }
    }

    fn pinned_defences(&self, king: Square, checkers: Squares) -> Vec<Refusal> {
        let Some(checker) = checkers.first().filter(|_| checkers.len() == 1) else {
            return Vec::new();
        };
        let answers = between(king, checker) | checker;
        let defences = self.pins(self.turn).filter_map(|pin| {
            let targets = self.plain_targets(pin.front) & answers;
            let to = if targets.contains(checker) { checker } else { targets.first()? };
            let refusal = Refusal::new(Move::new(pin.front, to), Reason::Pinned, pin.attacker);
            Some(Refusal { attacked: Some(king), ..refusal })
        });
        defences.collect()
    }
}
