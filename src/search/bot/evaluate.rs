//! How good a position looks without looking ahead, in hundredths of a pawn.

use super::{Terms, Win};
use crate::rules::{Color, Piece, Position, Role, Square, Squares, reach};

/// By [`Role`].
const WORTH: [i32; 6] = [100, 315, 325, 500, 940, 0];
/// For a pawn that no enemy pawn can stop, by the rank that it has reached.
const PASSED_PAWN: [i32; 8] = [0, 5, 10, 20, 38, 65, 110, 0];
/// What a side's pieces, pawns aside, are worth at the start, in pawns.
const FULL_ARMY: i32 = 31;
const HAVING_THE_MOVE: i32 = 10;

/// For the side to move.
pub(super) fn evaluate(position: &Position, terms: &Terms) -> i32 {
    let us = position.turn();
    side(position, us, terms) - side(position, !us, terms) + HAVING_THE_MOVE
}

fn side(position: &Position, color: Color, terms: &Terms) -> i32 {
    // From 0, when the enemy has only pawns, to FULL_ARMY.
    let danger = army(position, !color).min(FULL_ARMY);
    let racing = terms.wins_of(color).contains(&Win::Promotion);
    pawns(position, color, danger, racing)
        + pieces(position, color)
        + position.king(color).map_or(0, |square| king(position, color, square, danger))
        + king_hunt(position, color)
}

fn army(position: &Position, color: Color) -> i32 {
    position.material(color) - position.pieces(color, Role::Pawn).len() as i32
}

fn pawns(position: &Position, color: Color, danger: i32, racing: bool) -> i32 {
    let (ours, theirs) = (position.pieces(color, Role::Pawn), position.pieces(!color, Role::Pawn));
    let pawn = |square: Square| {
        let rank = color.rank(square.rank());
        let (file, beside) = (Squares::file(square.file()), files_beside(square));
        let front = ranks_ahead(square, color);
        let mut score = WORTH[0]
            + i32::from(rank.min(3) - 1) * [0, 0, 3, 10][from_edge(square.file()) as usize];
        if (theirs & front & (file | beside)).is_empty() {
            score += PASSED_PAWN[usize::from(rank)] * (2 * FULL_ARMY - danger) / FULL_ARMY;
        }
        if racing {
            score += PASSED_PAWN[usize::from(rank)];
        }
        let (doubled, isolated) = ((ours & front & file).any(), (ours & beside).is_empty());
        score - 14 * i32::from(doubled) - 10 * i32::from(isolated)
    };
    ours.iter().map(pawn).sum()
}

fn pieces(position: &Position, color: Color) -> i32 {
    let bishop_pair = position.pieces(color, Role::Bishop).len() >= 2;
    let mut score = 30 * i32::from(bishop_pair);
    for role in [Role::Knight, Role::Bishop, Role::Rook, Role::Queen] {
        for square in position.pieces(color, role).iter() {
            let targets = reach(Piece::new(color, role), square, position.occupied());
            let freedom = (targets - position.side(color)).len() as i32;
            let undeveloped = i32::from(square.rank() == color.rank(0));
            let open_file =
                (position.pieces(color, Role::Pawn) & Squares::file(square.file())).is_empty();
            score += WORTH[role as usize]
                + match role {
                    Role::Knight => 3 * freedom + 6 * centrality(square) - 12 * undeveloped - 25,
                    Role::Bishop => 3 * freedom + 2 * centrality(square) - 15 * undeveloped - 15,
                    Role::Rook => 2 * freedom + 15 * i32::from(open_file),
                    _ => freedom,
                };
        }
    }
    score
}

/// The king hides behind pawns while the enemy has an army, and walks to the centre afterwards.
fn king(position: &Position, color: Color, square: Square, danger: i32) -> i32 {
    let around = reach(Piece::new(color, Role::King), square, Squares::NONE);
    let shield = around & ranks_ahead(square, color) & position.pieces(color, Role::Pawn);
    let tucked_away = [20, 35, 25, 0, 0, 0, 35, 20][usize::from(square.file())];
    let hiding = tucked_away + 9 * shield.len() as i32 - 25 * i32::from(color.rank(square.rank()));
    let fighting = 8 * centrality(square);
    let exposure = (danger - 9).max(0);
    (hiding * exposure + fighting * (FULL_ARMY - 9 - exposure)) / (FULL_ARMY - 9)
}

/// Against a king with next to no army: drive it to a corner, and bring the own king close.
fn king_hunt(position: &Position, color: Color) -> i32 {
    let (Some(hunter), Some(prey)) = (position.king(color), position.king(!color)) else {
        return 0;
    };
    let defence = army(position, !color);
    if defence > 5 || army(position, color) < defence + 4 {
        return 0;
    }
    let apart = hunter.file().abs_diff(prey.file()) + hunter.rank().abs_diff(prey.rank());
    200 - 14 * centrality(prey) - 10 * i32::from(apart)
}

/// From 0 in a corner to 6 in the centre.
fn centrality(square: Square) -> i32 {
    from_edge(square.file()) + from_edge(square.rank())
}

fn from_edge(line: u8) -> i32 {
    line.min(7 - line).into()
}

fn files_beside(square: Square) -> Squares {
    let file = Squares::file(square.file()).0;
    (Squares(file << 1) - Squares::file(0)) | (Squares(file >> 1) - Squares::file(7))
}

fn ranks_ahead(square: Square, color: Color) -> Squares {
    let passed = 8 * color.rank(square.rank());
    match color {
        Color::White => Squares(u64::MAX << 8 << passed),
        Color::Black => Squares(u64::MAX >> 8 >> passed),
    }
}
