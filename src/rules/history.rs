//! A position with the moves that led to it, which castling and the draws depend on.

use super::{Castle, Color, Ending, LostRight, Move, Piece, Position, Reason, Refusal};

/// Whose turn comes next, and what stops play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Play {
    /// The sides take turns. Only mate and stalemate stop play, so bare kings stay playable.
    Free,
    /// As `Free`, but the draws that need no claim stop play too.
    Game,
    /// One side keeps the move.
    Solo,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    mode: Play,
    /// Each move with the position that it was played in.
    steps: Vec<(Position, Move)>,
    now: Position,
}

impl History {
    pub fn new(start: Position, mode: Play) -> Self {
        Self { mode, steps: Vec::new(), now: start }
    }

    /// Plays `moves` from `start`; a refusal comes with the index of its move.
    pub fn replay(start: Position, mode: Play, moves: &[Move]) -> Result<Self, (usize, Refusal)> {
        let mut history = Self::new(start, mode);
        for (index, &mv) in moves.iter().enumerate() {
            history.play(mv).map_err(|refusal| (index, refusal))?;
        }
        Ok(history)
    }

    pub fn set_mode(&mut self, mode: Play) {
        self.mode = mode;
    }

    pub fn start(&self) -> &Position {
        self.steps.first().map_or(&self.now, |(position, _)| position)
    }

    pub fn now(&self) -> &Position {
        &self.now
    }

    /// Each move with the position that it was played in.
    pub fn steps(&self) -> &[(Position, Move)] {
        &self.steps
    }

    pub fn last_move(&self) -> Option<Move> {
        self.steps.last().map(|&(_, mv)| mv)
    }

    /// The position after the first `count` moves.
    pub fn after(&self, count: usize) -> &Position {
        self.steps.get(count).map_or(&self.now, |(position, _)| position)
    }

    /// Castling comes back as the king's two-square step.
    pub fn judge(&self, mv: Move) -> Result<Move, Refusal> {
        if let Some(draw) = (self.mode == Play::Game).then(|| self.automatic_draw()).flatten() {
            return Err(Refusal::game_over(mv, self.now.mate_or_stalemate().unwrap_or(draw)));
        }
        self.played_in(mv).judge_since(self.start(), mv).map_err(|mut refusal| {
            if refusal.reason == Reason::CastleRightLost {
                let castle = self.now.castle_meant(self.start(), mv);
                refusal.lost = castle.map(|castle| self.how_lost(castle));
            }
            refusal
        })
    }

    pub fn play(&mut self, mv: Move) -> Result<Move, Refusal> {
        let mv = self.judge(mv)?;
        self.push(mv);
        Ok(mv)
    }

    /// Plays a move that the caller has found legal.
    pub fn push(&mut self, mv: Move) {
        let before = self.played_in(mv);
        let next = before.play(mv);
        self.steps.push((before, mv));
        self.now = if self.mode == Play::Solo { next.pass() } else { pass_if_stuck(next) };
    }

    /// The history with one more legal move.
    #[must_use]
    pub fn then(&self, mv: Move) -> Self {
        let mut next = self.clone();
        next.push(mv);
        next
    }

    /// Takes back all but the first `count` moves.
    pub fn truncate(&mut self, count: usize) {
        self.now = *self.after(count);
        self.steps.truncate(count);
    }

    /// The ending that the board has reached by itself. Mate comes first.
    pub fn outcome(&self) -> Option<Ending> {
        self.now.mate_or_stalemate().or_else(|| self.automatic_draw())
    }

    /// The draws that may be claimed now.
    pub fn claims(&self) -> Vec<Ending> {
        if !self.now.has_both_kings() || self.outcome().is_some() {
            return Vec::new();
        }
        let repetition = (self.repetitions() >= 3).then_some(Ending::ThreefoldRepetition);
        let fifty = (self.now.halfmoves() >= 100).then_some(Ending::FiftyMoves);
        repetition.into_iter().chain(fifty).collect()
    }

    /// How often the present position has stood on the board, this time included.
    pub fn repetitions(&self) -> usize {
        let key = self.now.key();
        let reversible = self.steps.iter().rev().take(self.now.halfmoves().into());
        1 + reversible.filter(|(position, _)| position.key() == key).count()
    }

    /// The pieces taken by the known moves, in order.
    pub fn captured(&self) -> impl Iterator<Item = Piece> {
        self.steps.iter().filter_map(|(position, mv)| position.piece_at(position.victim(*mv)?))
    }

    /// A side that starts with no move passes only once the other side moves, so that it can still be told why it is stuck.
    fn played_in(&self, mv: Move) -> Position {
        let out_of_turn = self.now.side(!self.now.turn()).contains(mv.from);
        if out_of_turn && self.mode != Play::Solo { pass_if_stuck(self.now) } else { self.now }
    }

    fn automatic_draw(&self) -> Option<Ending> {
        if !self.now.has_both_kings() {
            None
        } else if self.now.has_insufficient_material() {
            Some(Ending::InsufficientMaterial)
        } else if self.repetitions() >= 5 {
            Some(Ending::FivefoldRepetition)
        } else {
            (self.now.halfmoves() >= 150).then_some(Ending::SeventyFiveMoves)
        }
    }

    fn how_lost(&self, castle: Castle) -> LostRight {
        let cause = |&(position, mv): &(Position, Move)| {
            let ours = position.turn() == castle.color;
            if ours && position.king(castle.color) == Some(mv.from) {
                Some(LostRight::KingMoved)
            } else if ours && mv.from == castle.rook_from() {
                Some(LostRight::RookMoved)
            } else {
                let taken = !ours && mv.to == castle.rook_from() && position.victim(mv).is_some();
                taken.then_some(LostRight::RookTaken)
            }
        };
        self.steps.iter().find_map(cause).unwrap_or(LostRight::Earlier)
    }

    /// The side that made the last move and is to move again, the other having passed.
    pub fn moves_again(&self) -> Option<Color> {
        let (before, _) = self.steps.last()?;
        (before.turn() == self.now.turn()).then_some(before.turn())
    }
}

/// A side with no king passes when it has no move, unless the other side has nothing to play either.
fn pass_if_stuck(position: Position) -> Position {
    if position.king(position.turn()).is_some() || position.can_move() {
        return position;
    }
    let passed = position.pass();
    if passed.can_move() || passed.king(passed.turn()).is_some() { passed } else { position }
}
