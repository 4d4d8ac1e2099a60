//! Setting a board: the few pieces that a case needs, then others where games usually have them.

use std::ops::RangeInclusive;

use super::dice::Dice;
use super::story::Story;
use crate::rules::{Castle, Color, Piece, Position, Role, Setup, Square, Squares, between, reach};

pub const OFFICERS: [Role; 4] = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight];
pub const RIM: Squares = Squares(Squares::file(0).0 | Squares::file(7).0);

/// Ranks as `color` counts them, from 0 at its own end.
pub fn ranks(color: Color, from_home: RangeInclusive<u8>) -> Squares {
    from_home.map(|rank| Squares::rank(color.rank(rank))).collect()
}

pub fn around(square: Square) -> Squares {
    reach(Piece::new(Color::White, Role::King), square, Squares::NONE)
}

/// Every step gives `None` when it finds no room, and the draft is then dropped.
pub struct Scene<'a> {
    pub dice: &'a mut Dice,
    position: Position,
    kept_clear: Squares,
}

/// The far end of a line that runs from a square at the back, through a piece in front.
pub struct Line {
    pub behind: Square,
    pub attacker: Square,
}

impl<'a> Scene<'a> {
    pub fn new(dice: &'a mut Dice) -> Self {
        Self { dice, position: Position::EMPTY, kept_clear: Squares::NONE }
    }

    pub fn keep_clear(&mut self, squares: impl Into<Squares>) {
        self.kept_clear |= squares;
    }

    pub fn put(&mut self, color: Color, role: Role, among: impl Into<Squares>) -> Option<Square> {
        let square = self.dice.square(among.into() - self.position.occupied() - self.kept_clear)?;
        let mut setup = Setup::from(&self.position);
        setup.board[square.index()] = Some(Piece::new(color, role));
        self.position = setup.check().ok()?;
        Some(square)
    }

    /// Puts a piece where it neither hangs nor threatens anything but a pawn.
    pub fn settle(&mut self, color: Color, role: Role, among: Squares) -> Option<Square> {
        let position = self.position;
        let targets = position.side(!color) - position.all(Role::Pawn);
        let attacked: Squares =
            position.side(!color).iter().map(|from| position.attacks_from(from)).collect();
        let threatening: Squares = targets
            .iter()
            .map(|target| reach(Piece::new(!color, role), target, position.occupied()))
            .collect();
        self.put(color, role, among - attacked - threatening)
    }

    /// Lines up a piece of `color` behind `front` and an enemy beyond it, on a line that a `slider` uses.
    pub fn line_up(
        &mut self,
        color: Color,
        front: Square,
        slider: Role,
        [back, enemy]: [Role; 2],
    ) -> Option<Line> {
        let lines = reach(Piece::new(color, slider), front, self.position.occupied());
        let behind = self.put(color, back, lines & ranks(color, 0..=2))?;
        let beyond = lines.filter(|square| between(behind, square).contains(front));
        let attacker = self.put(!color, enemy, beyond - around(front))?;
        Some(Line { behind, attacker })
    }

    /// Adds the kings if they are missing, and brings both sides to about so many pawns and other pieces.
    pub fn furnish(&mut self, pawns: usize, officers: usize) -> Option<()> {
        for color in Color::BOTH {
            let king = self.position.king(color).or_else(|| self.shelter_king(color))?;
            self.add_pawns(color, king, pawns);
        }
        for color in Color::BOTH {
            self.add_officers(color, officers);
        }
        Some(())
    }

    /// None unless a game could have `turn` to move here.
    pub fn begin(&self, turn: Color, castling: &[Castle]) -> Option<Story> {
        let setup = Setup { turn, castling: castling.to_vec(), ..Setup::from(&self.position) };
        let position = setup.check().ok()?;
        (position.check_searchable().is_ok() && !position.in_check()).then(|| Story::new(position))
    }

    fn shelter_king(&mut self, color: Color) -> Option<Square> {
        let file = self.dice.pick([6, 6, 6, 6, 7, 2, 1]);
        self.settle(color, Role::King, Square::at(file, color.rank(0)).into())
    }

    /// The files at the king are filled first, and their pawns stay close to it.
    fn add_pawns(&mut self, color: Color, king: Square, count: usize) {
        let mut files: Vec<u8> = (0..8).collect();
        files.sort_by_cached_key(|file| {
            usize::from(file.abs_diff(king.file()) > 1) * 8 + self.dice.below(10)
        });
        for file in files {
            let pawns = self.position.pieces(color, Role::Pawn);
            if pawns.len() < count && (pawns & Squares::file(file)).is_empty() {
                let shields = file.abs_diff(king.file()) <= 1;
                let rank = self.dice.pick(if shields { [1, 1, 1, 2] } else { [1, 1, 2, 3] });
                self.settle(color, Role::Pawn, Square::at(file, color.rank(rank)).into());
            }
        }
    }

    /// Never a second of one kind, so no side gets two queens or two bishops on one colour.
    fn add_officers(&mut self, color: Color, count: usize) {
        let had = self.position.side(color) - self.position.all(Role::Pawn);
        for _ in had.len().saturating_sub(1)..count {
            let position = self.position;
            let is_new = |&role: &Role| position.pieces(color, role).is_empty();
            let Some(role) = self.dice.find(OFFICERS.into(), is_new) else { return };
            let middle = (2..6).map(Squares::file).collect::<Squares>();
            let haunts = match role {
                Role::Rook => ranks(color, 0..=0) & middle,
                Role::Queen => ranks(color, 1..=3) - RIM,
                _ => ranks(color, 1..=4) - RIM,
            };
            self.settle(color, role, haunts);
        }
    }
}
