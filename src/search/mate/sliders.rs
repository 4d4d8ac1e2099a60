//! Attacks of bishops and rooks, from 12 KB of tables.
//!
//! The chess crate's tables are constants of 800 KB, which the compiler copies into every unit that
//! uses them. These stay in the first-level cache: a multiplication gathers a line's six inner
//! squares into an index.

use chess::Square;

use super::squares::{A_FILE, FIRST_RANK, Set};

/// Gathers one square of each of the files b to g.
const GATHER_FILES: u64 = A_FILE << 1;
/// Gathers a2 to a7, the highest into the lowest bit.
const GATHER_RANKS: u64 = 0x0080_4020_1008_0400;

/// The lines through a square.
struct Lines {
    rank: Set,
    file: Set,
    rising: Set,
    falling: Set,
}

struct Tables {
    lines: [Lines; 64],
    /// By the piece's file and the gathered blockers: the whole files that it reaches.
    files_reached: [[Set; 64]; 8],
    /// By the piece's rank and the gathered blockers: the whole ranks that it reaches.
    ranks_reached: [[Set; 64]; 8],
}

static TABLES: Tables = tables();

#[inline(always)]
pub fn diagonal(square: Square, occupied: Set) -> Set {
    let index = square.to_index() % 64;
    let lines = &TABLES.lines[index];
    across_files(index, lines.rising, occupied) | across_files(index, lines.falling, occupied)
}

#[inline(always)]
pub fn straight(square: Square, occupied: Set) -> Set {
    let index = square.to_index() % 64;
    let lines = &TABLES.lines[index];
    let blockers = gather(occupied >> (index % 8) & A_FILE, GATHER_RANKS);
    across_files(index, lines.rank, occupied)
        | TABLES.ranks_reached[index / 8][blockers] & lines.file
}

#[inline(always)]
fn across_files(index: usize, line: Set, occupied: Set) -> Set {
    TABLES.files_reached[index % 8][gather(occupied & line, GATHER_FILES)] & line
}

#[inline(always)]
const fn gather(blockers: Set, multiplier: u64) -> usize {
    (blockers.wrapping_mul(multiplier) >> 58) as usize
}

const fn tables() -> Tables {
    let mut tables = Tables {
        lines: [const { Lines { rank: 0, file: 0, rising: 0, falling: 0 } }; 64],
        files_reached: [[0; 64]; 8],
        ranks_reached: [[0; 64]; 8],
    };
    let mut pair = 0;
    while pair < 64 * 64 {
        let (square, other) = (pair / 64, pair % 64);
        let (right, up) =
            (other as i32 % 8 - square as i32 % 8, other as i32 / 8 - square as i32 / 8);
        let lines = &mut tables.lines[square];
        lines.rank |= ((up == 0) as Set) << other;
        lines.file |= ((right == 0) as Set) << other;
        lines.rising |= ((up == right) as Set) << other;
        lines.falling |= ((up == -right) as Set) << other;

        let (from, to, inner) = (square / 8, square % 8, other);
        if sees(from, to, inner << 1) {
            tables.files_reached[from][inner] |= A_FILE << to;
            tables.ranks_reached[from][(inner as u8).reverse_bits() as usize >> 2] |=
                FIRST_RANK << (8 * to);
        }
        pair += 1;
    }
    tables
}

/// Whether place `from` of a line of eight attacks place `to`.
const fn sees(from: usize, to: usize, blockers: usize) -> bool {
    let (low, high) = if from < to { (from, to) } else { (to, from) };
    from != to && blockers & ((1 << high) - (2 << low)) == 0
}
