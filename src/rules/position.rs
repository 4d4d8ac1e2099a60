//! A teaching board: where the pieces stand, and what a move does to them.

use super::{Castle, Color, Move, Piece, Role, Square, Squares, reach};

/// At most one king a side and no pawn on an end rank; otherwise anything goes.
/// [`Setup::check`](super::Setup::check) is the way to make one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) roles: [Squares; 6],
    pub(super) colors: [Squares; 2],
    pub(super) turn: Color,
    /// The corners whose rook may still castle.
    pub(super) castling: Squares,
    /// The square that a double step just passed, when an enemy pawn attacks it.
    pub(super) en_passant: Option<Square>,
    pub(super) halfmoves: u16,
    pub(super) fullmoves: u16,
}

/// Equal for positions that count as the same for repetition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PositionKey([Squares; 6], Squares, Color, Squares, Option<Square>);

impl Position {
    pub const START: Self = Self {
        roles: [
            Squares(0x00ff_0000_0000_ff00),
            Squares(0x4200_0000_0000_0042),
            Squares(0x2400_0000_0000_0024),
            Squares(0x8100_0000_0000_0081),
            Squares(0x0800_0000_0000_0008),
            Squares(0x1000_0000_0000_0010),
        ],
        colors: [Squares(0xffff), Squares(0xffff << 48)],
        castling: Squares(0x8100_0000_0000_0081),
        ..Self::EMPTY
    };

    pub const EMPTY: Self = Self {
        roles: [Squares::NONE; 6],
        colors: [Squares::NONE; 2],
        turn: Color::White,
        castling: Squares::NONE,
        en_passant: None,
        halfmoves: 0,
        fullmoves: 1,
    };

    pub fn turn(&self) -> Color {
        self.turn
    }

    pub fn en_passant(&self) -> Option<Square> {
        self.en_passant
    }

    /// Half-moves since the last capture or pawn move.
    pub fn halfmoves(&self) -> u16 {
        self.halfmoves
    }

    pub fn fullmoves(&self) -> u16 {
        self.fullmoves
    }

    pub fn has_right(&self, castle: Castle) -> bool {
        self.castling.contains(castle.rook_from())
    }

    pub fn occupied(&self) -> Squares {
        self.colors[0] | self.colors[1]
    }

    pub fn side(&self, color: Color) -> Squares {
        self.colors[color as usize]
    }

    pub fn all(&self, role: Role) -> Squares {
        self.roles[role as usize]
    }

    pub fn pieces(&self, color: Color, role: Role) -> Squares {
        self.side(color) & self.all(role)
    }

    pub fn king(&self, color: Color) -> Option<Square> {
        self.pieces(color, Role::King).first()
    }

    pub fn role_at(&self, square: Square) -> Option<Role> {
        Role::ALL.into_iter().find(|&role| self.all(role).contains(square))
    }

    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let color = Color::BOTH.into_iter().find(|&color| self.side(color).contains(square))?;
        self.role_at(square).map(|role| Piece { color, role })
    }

    /// The worth of a side's pieces, in pawns.
    pub fn material(&self, color: Color) -> i32 {
        let worth = |role: Role| role.value() * self.pieces(color, role).len() as i32;
        Role::ALL.into_iter().map(worth).sum()
    }

    /// How many pawns' worth `color` is ahead.
    pub fn lead(&self, color: Color) -> i32 {
        self.material(color) - self.material(!color)
    }

    pub fn key(&self) -> PositionKey {
        let capturable = self.en_passant.filter(|_| self.en_passant_captures().next().is_some());
        PositionKey(self.roles, self.colors[0], self.turn, self.castling, capturable)
    }

    pub fn is_en_passant(&self, mv: Move) -> bool {
        self.en_passant == Some(mv.to)
            && mv.from.file() != mv.to.file()
            && self.all(Role::Pawn).contains(mv.from)
    }

    /// Where the piece stands that a legal move captures.
    pub fn victim(&self, mv: Move) -> Option<Square> {
        if self.is_en_passant(mv) {
            return Some(Square::at(mv.to.file(), mv.from.rank()));
        }
        self.side(!self.turn).contains(mv.to).then_some(mv.to)
    }

    /// The castling that a legal move is.
    pub fn castle_of(&self, mv: Move) -> Option<Castle> {
        if !self.all(Role::King).contains(mv.from) {
            return None;
        }
        Castle::both(self.turn).into_iter().find(|castle| castle.king_move() == mv)
    }

    /// The position after `mv`, which the caller has found legal.
    #[must_use]
    pub fn play(&self, mv: Move) -> Self {
        let mut next = self.pass();
        let Some(role) = self.role_at(mv.from) else { return next };
        let color = self.turn;
        let victim = self.victim(mv);
        next.clear(mv.squares() | victim);
        next.put(mv.to, Piece::new(color, mv.promotion.unwrap_or(role)));
        if let Some(castle) = self.castle_of(mv) {
            next.clear(castle.rook_from().into());
            next.put(castle.rook_to(), Piece::new(color, Role::Rook));
        }
        next.castling -= mv.squares();
        if role == Role::King {
            next.castling -= Squares::rank(color.rank(0));
        }
        if role == Role::Pawn && mv.from.rank().abs_diff(mv.to.rank()) == 2 {
            next.offer_en_passant(mv.from.offset(0, color.forward()));
        }
        let irreversible = role == Role::Pawn || victim.is_some();
        next.halfmoves = if irreversible { 0 } else { self.halfmoves.saturating_add(1) };
        next
    }

    /// The same pieces, with the other side to move.
    #[must_use]
    pub fn pass(&self) -> Self {
        Self {
            turn: !self.turn,
            en_passant: None,
            fullmoves: self.fullmoves.saturating_add(u16::from(self.turn == Color::Black)),
            ..*self
        }
    }

    /// The same pieces, with `color` to move.
    #[must_use]
    pub fn with_turn(&self, color: Color) -> Self {
        if self.turn == color { *self } else { self.pass() }
    }

    /// The same position with some squares emptied.
    #[must_use]
    pub fn without(&self, squares: Squares) -> Self {
        let mut rest = Self { en_passant: None, castling: self.castling - squares, ..*self };
        rest.clear(squares);
        for king in (squares & self.all(Role::King)).iter() {
            rest.castling -= Squares::rank(king.rank());
        }
        rest
    }

    pub(super) fn offer_en_passant(&mut self, passed: Option<Square>) {
        let pawn = Piece::new(!self.turn, Role::Pawn);
        let takers = self.pieces(self.turn, Role::Pawn);
        self.en_passant =
            passed.filter(|&square| (reach(pawn, square, Squares::NONE) & takers).any());
    }

    pub(super) fn put(&mut self, square: Square, piece: Piece) {
        self.roles[piece.role as usize] |= square;
        self.colors[piece.color as usize] |= square;
    }

    fn clear(&mut self, squares: Squares) {
        for set in self.roles.iter_mut().chain(&mut self.colors) {
            *set -= squares;
        }
    }
}
