//! The legal moves of a teaching board.

use chess::BitBoard;

use super::{Castle, Move, Piece, Position, Role, Square, Squares, between, reach};

impl Position {
    /// Each piece of the side to move, with the squares that it may go to.
    pub fn legal_targets(&self) -> impl Iterator<Item = (Square, Squares)> {
        let us = self.turn;
        let king = self.king(us);
        let answers = king.map_or(Squares::ALL, |king| self.squares_that_answer_check(king));
        let pinned: Squares = self.pins(us).map(|pin| pin.front).collect();
        self.side(us).iter().map(move |from| {
            if Some(from) == king {
                return (from, self.king_targets(from));
            }
            let mut targets = self.plain_targets(from) & answers;
            if let Some(king) = king.filter(|_| pinned.contains(from)) {
                targets = targets & Squares(chess::line(king.into(), from.into()).0);
            }
            let in_passing = self.en_passant_captures().find(|mv| mv.from == from);
            (from, targets | in_passing.map(|mv| mv.to))
        })
    }

    /// Where the piece on `from` may go, were it that piece's turn.
    pub fn targets_of(&self, from: Square) -> Squares {
        let Some(piece) = self.piece_at(from) else { return Squares::NONE };
        let position = self.with_turn(piece.color);
        let found = position.legal_targets().find(|&(square, _)| square == from);
        found.map_or(Squares::NONE, |(_, targets)| targets)
    }

    /// Always in the same order, with a queen first among promotions.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(48);
        for (from, targets) in self.legal_targets() {
            for to in targets.iter() {
                let mv = Move::new(from, to);
                if self.promotes(mv) {
                    moves.extend(Role::PROMOTIONS.map(|role| Move { promotion: Some(role), ..mv }));
                } else {
                    moves.push(mv);
                }
            }
        }
        moves
    }

    pub fn can_move(&self) -> bool {
        self.legal_targets().any(|(_, targets)| targets.any())
    }

    /// Whether the move takes a pawn to its last rank.
    pub fn promotes(&self, mv: Move) -> bool {
        self.all(Role::Pawn).contains(mv.from) && mv.to.rank() == self.turn.rank(7)
    }

    /// The legal en passant captures. Two pawns leave a line at once, so each is tried on the board.
    pub fn en_passant_captures(&self) -> impl Iterator<Item = Move> {
        self.en_passant.into_iter().flat_map(move |to| {
            let takers = self.attackers(to, self.turn) & self.all(Role::Pawn);
            let captures = takers.iter().map(move |from| Move::new(from, to));
            captures.filter(move |&mv| self.play(mv).king_attackers(self.turn).is_empty())
        })
    }

    /// Where a piece of the side to move could go if its king did not matter, special moves aside.
    pub(super) fn plain_targets(&self, from: Square) -> Squares {
        let Some(role) = self.role_at(from) else { return Squares::NONE };
        let occupied = self.occupied();
        let mut targets = reach(Piece::new(self.turn, role), from, occupied);
        if role == Role::Pawn {
            let steps = chess::get_pawn_quiets(from.into(), self.turn.into(), BitBoard(occupied.0));
            targets = targets & occupied | Squares(steps.0);
        }
        targets - self.side(self.turn) - self.all(Role::King)
    }

    fn squares_that_answer_check(&self, king: Square) -> Squares {
        let checkers = self.attackers(king, !self.turn).iter();
        checkers.fold(Squares::ALL, |answers, checker| answers & (between(king, checker) | checker))
    }

    fn king_targets(&self, king: Square) -> Squares {
        let without_king = self.occupied() - king;
        let steps = self
            .plain_targets(king)
            .filter(|to| self.attackers_through(to, !self.turn, without_king).is_empty());
        let castles = Castle::both(self.turn)
            .into_iter()
            .filter(|castle| castle.obstacles(self).next().is_none());
        steps | castles.map(|castle| castle.king_move().to).collect::<Squares>()
    }
}
