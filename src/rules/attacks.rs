//! Who attacks what. The chess crate's attack tables work on any board, kings or none.

use chess::BitBoard;

use super::{Color, Piece, Position, Role, Square, Squares};

/// The squares that `piece` attacks from `from`, up to and including the first piece on each line.
#[inline]
pub fn reach(piece: Piece, from: Square, occupied: Squares) -> Squares {
    let (from, occupied) = (from.into(), BitBoard(occupied.0));
    let attacked = match piece.role {
        Role::Pawn => chess::get_pawn_attacks(from, piece.color.into(), !chess::EMPTY),
        Role::Knight => chess::get_knight_moves(from),
        Role::Bishop => chess::get_bishop_moves(from, occupied),
        Role::Rook => chess::get_rook_moves(from, occupied),
        Role::Queen => {
            chess::get_bishop_moves(from, occupied) | chess::get_rook_moves(from, occupied)
        }
        Role::King => chess::get_king_moves(from),
    };
    Squares(attacked.0)
}

/// The squares strictly between two squares of one line; none if they share no line.
#[inline]
pub fn between(one: Square, other: Square) -> Squares {
    Squares(chess::between(one.into(), other.into()).0)
}

/// Two pieces on the line of an enemy queen, rook or bishop, with nothing else between.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pin {
    pub attacker: Square,
    pub front: Square,
    pub behind: Square,
}

impl Position {
    /// The squares that the piece on `from` attacks or defends.
    pub fn attacks_from(&self, from: Square) -> Squares {
        self.piece_at(from).map_or(Squares::NONE, |piece| reach(piece, from, self.occupied()))
    }

    /// The pieces of `by` that attack or defend `square`. A pinned piece counts.
    pub fn attackers(&self, square: Square, by: Color) -> Squares {
        self.attackers_through(square, by, self.occupied())
    }

    /// As [`Self::attackers`], were only the `occupied` squares to block lines.
    pub fn attackers_through(&self, square: Square, by: Color, occupied: Squares) -> Squares {
        // A piece attacks this square exactly when its like, standing here, would attack it back.
        let from_here = |role| reach(Piece::new(!by, role), square, occupied);
        let queens = self.all(Role::Queen);
        let attackers = from_here(Role::Pawn) & self.all(Role::Pawn)
            | from_here(Role::Knight) & self.all(Role::Knight)
            | from_here(Role::King) & self.all(Role::King)
            | from_here(Role::Bishop) & (self.all(Role::Bishop) | queens)
            | from_here(Role::Rook) & (self.all(Role::Rook) | queens);
        attackers & self.side(by)
    }

    /// The pieces that attack the king of `color`; none if it has no king.
    pub fn king_attackers(&self, color: Color) -> Squares {
        self.king(color).map_or(Squares::NONE, |king| self.attackers(king, !color))
    }

    /// The pieces that give check to the side to move.
    pub fn checkers(&self) -> Squares {
        self.king_attackers(self.turn)
    }

    pub fn in_check(&self) -> bool {
        self.checkers().any()
    }

    /// The pieces of `color` that alone shield its piece on `behind` from an enemy line piece.
    pub fn shields(&self, behind: Square, color: Color) -> impl Iterator<Item = Pin> {
        let lined_up = self.attackers_through(behind, !color, Squares::NONE);
        lined_up.iter().filter_map(move |attacker| {
            let blockers = between(attacker, behind) & self.occupied();
            let front = (blockers & self.side(color)).first()?;
            (blockers == front.into()).then_some(Pin { attacker, front, behind })
        })
    }

    /// The pieces of `color` that are pinned to their king.
    pub fn pins(&self, color: Color) -> impl Iterator<Item = Pin> {
        self.king(color).into_iter().flat_map(move |king| self.shields(king, color))
    }
}
