//! Quirks of play that make rare mates likelier.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::taste::{asleep, is_sensible};
use crate::rules::{Castle, Move, Position, Role, Squares, Wing};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    /// Brings out the middle pawns, the knights and the bishops.
    Develops,
    /// Clears the way, and castles on this wing.
    Castles(Wing),
    /// Clears the way, and then never castles.
    WaitsToCastle,
    /// Walks its king up the board, as far as its third rank.
    WalksKing,
    /// Brings this kind of piece, or any, closer to the enemy king.
    Attacks(Option<Role>),
}

impl Habit {
    /// Now and then, a move that the habit plays without thinking.
    pub fn impulse(self, position: &Position, rng: &mut impl Rng) -> Option<Move> {
        let us = position.turn();
        let advances = |mv: Move| us.rank(mv.to.rank()) > us.rank(mv.from.rank());
        let is = |role, mv: Move| position.all(role).contains(mv.from);
        let clears_way = |wing, mv: Move| {
            let castle = Castle { color: us, wing };
            let way = crate::rules::between(castle.king_move().from, castle.rook_from());
            position.has_right(castle) && way.contains(mv.from) && advances(mv)
        };
        let likes = |mv: Move| match self {
            Self::Develops if is(Role::Pawn, mv) => {
                us.rank(mv.from.rank()) == 1 && (2..=4).contains(&mv.from.file())
            }
            Self::Develops => {
                asleep(position, us).contains(mv.from) && (1..=6).contains(&mv.to.file())
            }
            Self::Castles(wing) => {
                clears_way(wing, mv) || position.castle_of(mv).is_some_and(|it| it.wing == wing)
            }
            Self::WaitsToCastle => clears_way(Wing::Short, mv) || clears_way(Wing::Long, mv),
            Self::WalksKing => is(Role::King, mv) && advances(mv) && us.rank(mv.to.rank()) < 3,
            Self::Attacks(role) => {
                let bystander = is(Role::King, mv) || is(Role::Pawn, mv);
                role.map_or(!bystander, |role| is(role, mv)) && closes_in(position, mv)
            }
        };
        let chance = if matches!(self, Self::Develops | Self::Castles(_)) { 0.8 } else { 0.45 };
        if !rng.random_bool(chance) {
            return None;
        }
        any_sensible(position, likes, rng)
    }

    /// The move, or another if it goes against the habit.
    pub fn amend(self, position: &Position, mv: Move, rng: &mut impl Rng) -> Move {
        let castles =
            Castle::both(position.turn()).into_iter().filter(|&it| position.has_right(it));
        let needed = |castle: Castle| Squares::from(castle.king_move().from) | castle.rook_from();
        let kept: Squares = castles.map(needed).collect();
        if self != Self::WaitsToCastle || !kept.contains(mv.from) {
            return mv;
        }
        any_sensible(position, |other| !kept.contains(other.from), rng).unwrap_or(mv)
    }
}

/// The piece comes to aim at more of the squares around the enemy king.
pub fn closes_in(position: &Position, mv: Move) -> bool {
    let Some(king) = position.king(!position.turn()) else { return false };
    let around = position.attacks_from(king) | king;
    let aims = |position: &Position, from| (position.attacks_from(from) & around).len();
    aims(&position.play(mv), mv.to) > aims(position, mv.from)
}

pub fn any_sensible(
    position: &Position,
    likes: impl Fn(Move) -> bool,
    rng: &mut impl Rng,
) -> Option<Move> {
    let mut moves = position.legal_moves();
    moves.retain(|&mv| likes(mv) && is_sensible(position, mv));
    moves.choose(rng).copied()
}
