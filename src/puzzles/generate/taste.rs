//! What a coach would not set.

use crate::puzzles::Puzzle;
use crate::puzzles::line::turns;
use crate::rules::{Color, Move, Piece, Position, Role, Square, Squares};

/// The most that the winner may be ahead, in pawns: a rook on a full board, and two rooks in a basic ending.
pub const MOST_AHEAD: i32 = 5;
const MOST_AHEAD_WHEN_GENTLE: i32 = 10;
const MOST_BEHIND: i32 = 10;

/// The side to move would still have to play well to win, and neither side has a piece too many or its army at home.
pub fn is_a_contest(position: &Position) -> bool {
    let gentle = position.occupied().len() <= Puzzle::GENTLE_PIECES;
    let most_ahead = if gentle { MOST_AHEAD_WHEN_GENTLE } else { MOST_AHEAD };
    let usual = |color| {
        let most = [(Role::Queen, 1), (Role::Rook, 2), (Role::Bishop, 2), (Role::Knight, 2)];
        most.into_iter().all(|(role, most)| position.pieces(color, role).len() <= most)
            && asleep(position, color).len() <= 2
    };
    (-MOST_BEHIND..=most_ahead).contains(&position.lead(position.turn()))
        && Color::BOTH.into_iter().all(usual)
}

/// The knights and bishops that are still on their home rank.
pub fn asleep(position: &Position, color: Color) -> Squares {
    let minors = position.all(Role::Knight) | position.all(Role::Bishop);
    minors & position.side(color) & Squares::rank(color.rank(0))
}

/// A move that a person might play: it does not give a piece away on the spot.
pub fn is_sensible(position: &Position, mv: Move) -> bool {
    let after = position.play(mv);
    let gained = after.lead(position.turn()) - position.lead(position.turn());
    matches!(mv.promotion, None | Some(Role::Queen)) && at_stake(&after, mv.to) <= gained + 1
}

/// No piece on either side is about to be lost.
pub fn is_calm(position: &Position) -> bool {
    position.occupied().iter().all(|square| at_stake(position, square) <= 1)
}

/// What the owner of the piece on `square` loses if it is taken, and takes back if it can.
fn at_stake(position: &Position, square: Square) -> i32 {
    let Some(Piece { color, role }) = position.piece_at(square) else { return 0 };
    let defended = position.attackers(square, color).any();
    let loss = |taker: Role| match taker {
        _ if !defended => role.value(),
        Role::King => 0,
        _ => role.value() - taker.value(),
    };
    let takers = position.attackers(square, !color).iter().filter_map(|it| position.role_at(it));
    takers.map(loss).max().unwrap_or(0)
}

/// The mate is only long because the loser throws piece after piece in the way.
pub fn is_padded(puzzle: &Puzzle) -> bool {
    let turns = turns(&puzzle.position(), &puzzle.line);
    let thrown = turns.windows(2).filter(|pair| {
        let lost = |reply: Move| pair[0].after.victim(reply).is_none() && pair[1].mv.to == reply.to;
        pair[0].reply.is_some_and(lost)
    });
    thrown.count() > 1
}
