//! What a run of captures wins, on any teaching board.

use super::{Budget, OutOfBudget};
use crate::rules::{Move, Position, Role};

/// More than all the pieces are worth.
pub const MATE: i32 = 1000;

/// The pawns' worth that the side to move can force by captures and promotions, and the move that
/// starts it. It may also leave things as they are, unless it is in check.
pub fn best(position: &Position, budget: &mut Budget) -> Result<(i32, Option<Move>), OutOfBudget> {
    search(position, -MATE, MATE, budget)
}

/// The pawns' worth that `mv` wins, or loses, once the captures after it are over.
pub fn settled_gain(
    position: &Position,
    mv: Move,
    budget: &mut Budget,
) -> Result<i32, OutOfBudget> {
    Ok(gain(position, mv) - best(&position.play(mv), budget)?.0)
}

/// The pawns' worth that the move itself takes or promotes to.
pub fn gain(position: &Position, mv: Move) -> i32 {
    let taken = position.victim(mv).and_then(|victim| position.role_at(victim));
    taken.map_or(0, Role::value) + mv.promotion.map_or(0, |role| role.value() - 1)
}

fn search(
    position: &Position,
    floor: i32,
    ceiling: i32,
    budget: &mut Budget,
) -> Result<(i32, Option<Move>), OutOfBudget> {
    let in_check = position.in_check();
    let mut best = (if in_check { -MATE } else { 0 }, None);
    if best.0 >= ceiling {
        return Ok(best);
    }
    let mut moves = position.legal_moves();
    budget.spend(1 + moves.len() as u64 / 4)?;
    moves.retain(|&mv| in_check || gain(position, mv) > 0);
    moves.sort_by_key(|&mv| (-gain(position, mv), position.role_at(mv.from)));
    for mv in moves {
        let won = gain(position, mv);
        let value =
            won - search(&position.play(mv), won - ceiling, won - floor.max(best.0), budget)?.0;
        if value > best.0 {
            best = (value, Some(mv));
        }
        if best.0 >= ceiling {
            break;
        }
    }
    Ok(best)
}
