//! The mating patterns that have names.
//!
//! The definitions are narrow, so that a name means what it does in the Lichess puzzle database.

use super::Theme;
use crate::rules::{Color, Move, Position, Role, Square, Squares};

/// The name of the mate that `last` has just given, if it has one. A mate has one name at most.
pub fn named_mate(position: &Position, last: Move) -> Option<Theme> {
    if !position.is_checkmate() {
        return None;
    }
    let loser = position.turn();
    let mate = Mate { position, loser, king: position.king(loser)?, landed: last.to };
    let first_that_fits = [
        (Theme::SmotheredMate, mate.is_smothered()),
        (Theme::BackRankMate, mate.is_back_rank()),
        (Theme::AnastasiaMate, mate.is_anastasia()),
        (Theme::HookMate, mate.is_hook()),
        (Theme::ArabianMate, mate.is_arabian()),
        (mate.two_bishops_name(), mate.is_by_two_bishops()),
        (Theme::DovetailMate, mate.is_dovetail()),
    ];
    first_that_fits.into_iter().find_map(|(theme, fits)| fits.then_some(theme))
}

struct Mate<'a> {
    position: &'a Position,
    loser: Color,
    king: Square,
    /// Where the mating move ended.
    landed: Square,
}

impl Mate<'_> {
    /// A knight mates a king that is walled in by its own pieces.
    fn is_smothered(&self) -> bool {
        (self.position.checkers() & self.winners(Role::Knight)).any()
            && (self.around() - self.position.side(self.loser)).is_empty()
    }

    /// A check along the king's home rank, where only its own pieces keep it from stepping up.
    fn is_back_rank(&self) -> bool {
        let home = Squares::rank(self.loser.rank(0));
        let walled =
            |square| self.position.side(self.loser).contains(square) && self.on(square).is_empty();
        home.contains(self.king)
            && (self.position.checkers() & home).any()
            && (self.around() - home).iter().all(walled)
    }

    /// A rook or queen mates along the side of the board. The king's own piece stands beside it, and a knight
    /// two squares further in guards the squares above and below that piece.
    fn is_anastasia(&self) -> bool {
        let inwards = if self.king.file() == 0 { 1 } else { -1 };
        let holds =
            |steps: i8, pieces: Squares| (pieces & self.king.offset(steps * inwards, 0)).any();
        self.edges() == (true, false)
            && self.landed.file() == self.king.file()
            && (self.mates_with(Role::Rook) || self.mates_with(Role::Queen))
            && holds(1, self.position.side(self.loser))
            && holds(3, self.winners(Role::Knight))
    }

    /// A rook next to the king, guarded by a knight next to the king, which a pawn guards in turn.
    fn is_hook(&self) -> bool {
        let by_pawn = |knight| (self.on(knight) & self.winners(Role::Pawn)).any();
        (self.knights_behind_rook() & self.around()).iter().any(by_pawn)
    }

    /// A rook next to the cornered king, guarded by a knight two squares down the diagonal.
    fn is_arabian(&self) -> bool {
        let on_diagonal = |knight| self.apart(knight) == (2, 2);
        self.edges() == (true, true) && self.knights_behind_rook().iter().any(on_diagonal)
    }

    /// Nothing but bishops attacks the king or a square next to it.
    fn is_by_two_bishops(&self) -> bool {
        let bishops = self.winners(Role::Bishop);
        bishops.len() >= 2
            && (self.around() | self.king).iter().all(|it| (self.on(it) - bishops).is_empty())
    }

    /// Boden's bishops cross from either side of the king; the others work side by side.
    fn two_bishops_name(&self) -> Theme {
        let mut files = self.winners(Role::Bishop).iter().map(Square::file);
        let (one, other, king) = (files.next(), files.next(), Some(self.king.file()));
        if (one < king) == (other > king) { Theme::BodenMate } else { Theme::DoubleBishopMate }
    }

    /// Away from the edge, a queen mates from the next diagonal square. She alone guards the free squares,
    /// and the king's own pieces fill the two that she misses.
    fn is_dovetail(&self) -> bool {
        let queens_work = |square| match self.on(square) {
            guards if guards == self.landed.into() => !self.position.occupied().contains(square),
            guards => guards.is_empty(),
        };
        self.edges() == (false, false)
            && self.mates_with(Role::Queen)
            && self.apart(self.landed) == (1, 1)
            && (self.around() - self.landed).iter().all(queens_work)
    }

    /// The knights that guard a rook which has just landed next to the king.
    fn knights_behind_rook(&self) -> Squares {
        let contact = self.mates_with(Role::Rook) && self.around().contains(self.landed);
        if contact { self.on(self.landed) & self.winners(Role::Knight) } else { Squares::NONE }
    }

    fn mates_with(&self, role: Role) -> bool {
        self.winners(role).contains(self.landed)
    }

    fn winners(&self, role: Role) -> Squares {
        self.position.pieces(!self.loser, role)
    }

    /// The winner's pieces that attack `square`.
    fn on(&self, square: Square) -> Squares {
        self.position.attackers(square, !self.loser)
    }

    fn around(&self) -> Squares {
        self.position.attacks_from(self.king)
    }

    /// How many files and ranks lie from the king to `square`.
    fn apart(&self, square: Square) -> (u8, u8) {
        (square.file().abs_diff(self.king.file()), square.rank().abs_diff(self.king.rank()))
    }

    /// Whether the king is on an outer file, and on an outer rank.
    fn edges(&self) -> (bool, bool) {
        (matches!(self.king.file(), 0 | 7), matches!(self.king.rank(), 0 | 7))
    }
}
