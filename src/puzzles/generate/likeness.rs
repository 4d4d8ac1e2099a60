//! Tells a new puzzle from one that a solver would feel they had seen.

use rustc_hash::FxHashSet;

use crate::puzzles::Puzzle;
use crate::puzzles::line::turns;
use crate::rules::{Position, Role, Square};

/// Squares and pieces as the solver sees them, under whichever mirror gives the least.
type Likeness = Vec<u8>;

/// The puzzles taken so far.
#[derive(Default)]
pub struct Seen {
    starts: FxHashSet<Likeness>,
    /// Where the solver may stand later in each.
    sequels: FxHashSet<Likeness>,
    solutions: FxHashSet<Likeness>,
}

impl Seen {
    /// False for a mirror of another puzzle, a later or earlier move of one, or its moves among other bystanders.
    pub fn is_new(&self, puzzle: &Puzzle) -> bool {
        let start = board(&puzzle.position());
        !self.solutions.contains(&solution(puzzle))
            && !self.starts.contains(&start)
            && !self.sequels.contains(&start)
            && sequels(puzzle).iter().all(|sequel| !self.starts.contains(sequel))
    }

    pub fn add(&mut self, puzzle: &Puzzle) {
        self.starts.insert(board(&puzzle.position()));
        self.sequels.extend(sequels(puzzle));
        self.solutions.insert(solution(puzzle));
    }
}

/// The position after every reply to each move of the solution.
fn sequels(puzzle: &Puzzle) -> Vec<Likeness> {
    let replies = |after: Position| after.legal_moves().into_iter().map(move |mv| after.play(mv));
    let turns = turns(&puzzle.position(), &puzzle.line);
    turns.iter().flat_map(|turn| replies(turn.after)).map(|next| board(&next)).collect()
}

fn board(position: &Position) -> Likeness {
    least(position, |view| {
        let mut cells = vec![0; 64];
        for square in position.occupied().iter() {
            let ours = position.side(position.turn()).contains(square);
            let role = position.role_at(square).map_or(0, |role| role as u8 + 1);
            cells[usize::from(view(square))] = role + 8 * u8::from(ours);
        }
        cells
    })
}

fn solution(puzzle: &Puzzle) -> Likeness {
    let position = puzzle.position();
    let turns = turns(&position, &puzzle.line);
    least(&position, |view| {
        let squares = puzzle.line.iter().flat_map(|mv| [mv.from, mv.to]);
        let roles = turns.iter().filter_map(|turn| turn.role()).map(|role| role as u8);
        let squares = squares.chain(position.king(!position.turn())).map(view);
        squares.chain(roles).chain([puzzle.is_gentle().into()]).collect()
    })
}

/// With pawns a board can only be mirrored from side to side; with none it can be turned too.
fn least(position: &Position, draw: impl Fn(&dyn Fn(Square) -> u8) -> Likeness) -> Likeness {
    let mirrors = if position.all(Role::Pawn).any() { 2 } else { 8 };
    let view = |mirror: u8, square: Square| {
        let flip = |line: u8, bit: u8| if mirror & bit == 0 { line } else { 7 - line };
        let (file, rank) = (flip(square.file(), 1), flip(position.turn().rank(square.rank()), 2));
        if mirror & 4 == 0 { 8 * rank + file } else { 8 * file + rank }
    };
    (0..mirrors).map(|mirror| draw(&|square| view(mirror, square))).min().unwrap_or_default()
}
