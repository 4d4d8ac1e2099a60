//! Retrograde tables for a king and one or two queens or rooks against a bare king.
//!
//! For each placing of the strong side a table holds one set: the squares on which the bare king
//! is mated within so many moves. So 64 positions are decided at a time, and a table is built in
//! moments, when it is first asked.

use std::sync::OnceLock;

use crate::rules::{Color, Piece, Position, Role, Square, Squares, reach};

const ARMIES: [&[Role]; 5] = [
    &[Role::King, Role::Rook],
    &[Role::King, Role::Queen],
    &[Role::King, Role::Rook, Role::Rook],
    &[Role::King, Role::Queen, Role::Rook],
    &[Role::King, Role::Queen, Role::Queen],
];

/// The moves in which the side to move mates against the best defence, if a table holds the position.
pub fn moves_to_mate(position: &Position) -> Option<u8> {
    let (roles, squares, bare) = forces(position)?;
    let table = Table::of(&roles)?;
    let index = table.index(&squares);
    table.won.iter().position(|won| won[index].contains(bare)).map(|moves| moves as u8)
}

/// Builds nothing.
pub fn has_table(position: &Position) -> bool {
    forces(position).is_some_and(|(roles, ..)| ARMIES.contains(&&roles[..]))
}

/// The pieces of the side to move, strongest first, their squares, and the bare king's.
fn forces(position: &Position) -> Option<(Vec<Role>, Vec<Square>, Square)> {
    let strong = position.turn();
    let bare = position.king(!strong).filter(|_| position.side(!strong).len() == 1)?;
    let placed = Role::ALL
        .into_iter()
        .rev()
        .flat_map(|role| position.pieces(strong, role).iter().map(move |at| (role, at)));
    let (roles, squares) = placed.unzip();
    Some((roles, squares, bare))
}

struct Table {
    roles: &'static [Role],
    /// By moves, then by placing: where the bare king loses in that many, the strong side to move.
    won: Vec<Vec<Squares>>,
}

/// What the search needs of one placing, worked out once.
struct Placing {
    index: usize,
    squares: [Square; 3],
    occupied: Squares,
    attacked: Squares,
}

impl Table {
    fn of(roles: &[Role]) -> Option<&'static Self> {
        static TABLES: [OnceLock<Table>; 5] = [const { OnceLock::new() }; 5];
        let army = ARMIES.iter().position(|&army| army == roles)?;
        Some(TABLES[army].get_or_init(|| Self::build(ARMIES[army])))
    }

    /// Two like pieces share one entry, whichever stands where.
    fn index(&self, squares: &[Square]) -> usize {
        let [king, first] = [squares[0].index(), squares[1].index()];
        match self.roles {
            [_, one, other] if one == other => {
                let (low, high) = (first.min(squares[2].index()), first.max(squares[2].index()));
                king * PAIRS + high * (high + 1) / 2 + low
            }
            [_, _, _] => (king * 64 + first) * 64 + squares[2].index(),
            _ => king * 64 + first,
        }
    }

    fn build(roles: &'static [Role]) -> Self {
        let mut table = Self { roles, won: Vec::new() };
        let size = table.index(&[Square::at(7, 7); 3]) + 1;
        let placings = table.placings();
        let mut won = vec![Squares::NONE; size];
        let mut lost = won.clone();
        // With the move, these armies mate from every legal position, so this ends.
        let mut undecided: Vec<_> = placings.iter().collect();
        while !undecided.is_empty() {
            for placing in &placings {
                lost[placing.index] = table.lost(placing, won[placing.index]);
            }
            table.won.push(won.clone());
            undecided.retain(|placing| {
                won[placing.index] = table.won_by_a_move(placing, &lost);
                won[placing.index] | placing.attacked | placing.occupied != Squares::ALL
            });
        }
        table.won.push(won);
        table
    }

    fn placings(&self) -> Vec<Placing> {
        let count = self.roles.len();
        let square = |number: usize, place: usize| {
            Square::at((number >> (6 * place)) as u8, (number >> (6 * place + 3)) as u8)
        };
        let placing = |number| {
            let squares =
                [2, 1, 0].map(|place: usize| square(number, (place + count).saturating_sub(3)));
            let occupied: Squares = squares[..count].iter().copied().collect();
            let twin_swapped =
                count == 3 && self.roles[1] == self.roles[2] && squares[1] > squares[2];
            let attacks =
                self.roles.iter().zip(squares).map(|(&role, from)| attacks(role, from, occupied));
            (occupied.len() == count && !twin_swapped).then(|| Placing {
                index: self.index(&squares),
                squares,
                occupied,
                attacked: attacks.collect(),
            })
        };
        (0..1 << (6 * count)).filter_map(placing).collect()
    }

    /// Where the bare king, to move, is mated or can only step onto the squares `won`.
    fn lost(&self, placing: &Placing, won: Squares) -> Squares {
        let mut safe = !(placing.attacked | placing.occupied | won);
        for taken in 1..self.roles.len() {
            let square = placing.squares[taken];
            if !placing.attacked.contains(square) && !self.wins_without(placing, taken) {
                safe |= square;
            }
        }
        let not_stalemate = next_to(!placing.attacked - placing.squares[0]) | placing.attacked;
        let possible = !placing.occupied - attacks(Role::King, placing.squares[0], Squares::NONE);
        (possible & not_stalemate) - next_to(safe)
    }

    /// Whether the mate still comes in time after the bare king takes one of the pieces.
    fn wins_without(&self, placing: &Placing, taken: usize) -> bool {
        let Some(&role) = self.roles.get(3 - taken) else { return false };
        Self::of(&[Role::King, role]).is_some_and(|rest| {
            let won = &rest.won[self.won.len().min(rest.won.len() - 1)];
            won[rest.index(&[placing.squares[0], placing.squares[3 - taken]])]
                .contains(placing.squares[taken])
        })
    }

    fn won_by_a_move(&self, placing: &Placing, lost: &[Squares]) -> Squares {
        let mut won = Squares::NONE;
        for (place, &role) in self.roles.iter().enumerate() {
            let (from, mut squares) = (placing.squares[place], placing.squares);
            for to in (attacks(role, from, placing.occupied) - placing.occupied).iter() {
                squares[place] = to;
                won |= lost[self.index(&squares)];
            }
        }
        // A bare king on a piece's path would be in check, so this also drops moves through it.
        won - placing.attacked - placing.occupied
    }
}

const PAIRS: usize = 64 * 65 / 2;

fn attacks(role: Role, from: Square, occupied: Squares) -> Squares {
    reach(Piece::new(Color::White, role), from, occupied)
}

/// The squares from which a king can step onto one of `squares`.
fn next_to(squares: Squares) -> Squares {
    let sideways = (squares - Squares::file(7)).0 << 1 | (squares - Squares::file(0)).0 >> 1;
    let row = sideways | squares.0;
    Squares(sideways | row << 8 | row >> 8)
}
