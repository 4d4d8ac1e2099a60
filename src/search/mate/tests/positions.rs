//! Seeded random positions, crowded with what goes wrong: castling, en passant, promotion and kings
//! short of room.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::notation::fen;
use crate::rules::Position;

pub fn position(text: &str) -> Position {
    fen::parse(text).unwrap()
}

/// Positions of up to `most_pieces` random pieces, besides the kings and what castling and en
/// passant need.
pub fn random_positions(seed: u64, most_pieces: usize) -> impl Iterator<Item = Position> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    std::iter::repeat_with(move || random_fen(&mut random, most_pieces))
        .filter_map(|text| fen::parse(&text).ok())
        .filter(|position| position.to_board().is_ok())
}

fn random_fen(random: &mut ChaCha8Rng, most_pieces: usize) -> String {
    let mut rows = [['1'; 8]; 8];
    for _ in 0..random.random_range(2..=most_pieces) {
        let piece = *b"QQQRRRBBNNPPPqrbnppp".choose(random).unwrap() as char;
        let row = if "Pp".contains(piece) {
            random.random_range(1..7)
        } else {
            random.random_range(0..8)
        };
        rows[row][random.random_range(0..8)] = piece;
    }
    let mut castling = String::new();
    for (row, king, rook, rights) in [(7, 'K', 'R', "KQ"), (0, 'k', 'r', "kq")] {
        if random.random_ratio(1, 4) {
            (rows[row][0], rows[row][4], rows[row][7]) = (rook, king, rook);
            castling += rights;
        } else {
            rows[*[0, 0, 1, 2, 3, 4, 5, 6, 7, 7].choose(random).unwrap()]
                [random.random_range(0..8)] = king;
        }
    }
    let mut en_passant = "-".to_owned();
    if random.random_ratio(1, 5) {
        let file = random.random_range(0..8);
        (rows[3][file], rows[3][file ^ 1]) = ('p', 'P');
        en_passant = format!("{}6", char::from(b'a' + file as u8));
    }
    let turn = if en_passant != "-" || random.random_ratio(3, 4) { 'w' } else { 'b' };
    let rows = rows.map(|row| {
        (2..=8).rev().fold(String::from_iter(row), |row, run| {
            row.replace(&"1".repeat(run), &run.to_string())
        })
    });
    let castling = if castling.is_empty() { "-" } else { &castling };
    format!("{} {turn} {castling} {en_passant} 0 1", rows.join("/"))
}
