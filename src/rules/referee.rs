//! Why a move is refused: the first reason that applies, with the squares to blame.

use serde::{Deserialize, Serialize};

use super::{
    Castle, Color, Ending, LostRight, Move, Piece, Position, Role, Square, Squares, between, reach,
};

/// In the order that they are tried, so a later reason is a nearer miss.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::EnumIter,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Reason {
    GameOver,
    EmptySquare,
    WrongSide,
    CastleRightLost,
    CastleBlocked,
    CastleInCheck,
    CastleThroughCheck,
    CastleIntoCheck,
    PawnBackward,
    WrongShape,
    PawnDoubleStep,
    PawnBlocked,
    PathBlocked,
    OwnPiece,
    EnPassantNotNow,
    PawnNoCapture,
    KingCapture,
    KingIntoCheck,
    CheckUnanswered,
    Pinned,
    PromotionMissing,
    PromotionInvalid,
}

impl Reason {
    pub fn code(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refusal {
    pub tried: Move,
    pub reason: Reason,
    /// The culprits.
    pub squares: Squares,
    /// The square that the culprits attack, where they are attackers.
    pub attacked: Option<Square>,
    /// Set with [`Reason::CastleRightLost`].
    pub lost: Option<LostRight>,
    /// Set with [`Reason::GameOver`].
    pub ending: Option<Ending>,
}

impl Refusal {
    pub(super) fn new(tried: Move, reason: Reason, squares: impl Into<Squares>) -> Self {
        Self { tried, reason, squares: squares.into(), attacked: None, lost: None, ending: None }
    }

    pub fn game_over(tried: Move, ending: Ending) -> Self {
        Self { ending: Some(ending), ..Self::new(tried, Reason::GameOver, Squares::NONE) }
    }
}

impl Position {
    /// Judges a move with no known history. Castling comes back as the king's two-square step.
    pub fn judge(&self, mv: Move) -> Result<Move, Refusal> {
        self.judge_since(self, mv)
    }

    /// `start` is where the known moves began: a rook that has left its corner since still makes a
    /// two-square king's step an attempt to castle.
    pub(super) fn judge_since(&self, start: &Self, mv: Move) -> Result<Move, Refusal> {
        // A legal move proves that play goes on, so only a refused one pays for the test.
        self.judge_in_play(start, mv).map_err(|refusal| match self.mate_or_stalemate() {
            Some(ending) => Refusal::game_over(mv, ending),
            None => refusal,
        })
    }

    fn judge_in_play(&self, start: &Self, mv: Move) -> Result<Move, Refusal> {
        let piece = self.piece_at(mv.from).ok_or(Refusal::new(mv, Reason::EmptySquare, mv.from))?;
        if piece.color != self.turn {
            return Err(Refusal::new(mv, Reason::WrongSide, mv.from));
        }
        let played = if let Some(castle) = self.castle_meant(start, mv) {
            self.check_castle(castle, mv)?;
            castle.king_move()
        } else {
            let fault = self.path_fault(piece, mv).or_else(|| self.target_fault(piece, mv));
            if let Some((reason, squares)) = fault {
                return Err(Refusal::new(mv, reason, squares));
            }
            self.check_king_safety(piece, mv)?;
            mv
        };
        match (self.promotes(mv), mv.promotion) {
            (true, None) => Err(Refusal::new(mv, Reason::PromotionMissing, Squares::NONE)),
            (false, Some(_)) | (true, Some(Role::Pawn | Role::King)) => {
                Err(Refusal::new(mv, Reason::PromotionInvalid, Squares::NONE))
            }
            _ => Ok(played),
        }
    }

    pub(super) fn castle_meant(&self, start: &Self, mv: Move) -> Option<Castle> {
        Castle::both(self.turn).into_iter().find(|castle| {
            let (king, corner) = (castle.king_move(), castle.rook_from());
            let holds_rook =
                |position: &Self| position.pieces(self.turn, Role::Rook).contains(corner);
            let two_steps = mv.to == king.to && (holds_rook(self) || holds_rook(start));
            let onto_rook = mv.to == corner && holds_rook(self);
            mv.from == king.from
                && self.king(self.turn) == Some(mv.from)
                && (two_steps || onto_rook)
        })
    }

    fn check_castle(&self, castle: Castle, mv: Move) -> Result<(), Refusal> {
        let Some((reason, squares)) = castle.obstacles(self).next() else { return Ok(()) };
        let attacked = match reason {
            Reason::CastleInCheck => Some(mv.from),
            Reason::CastleThroughCheck => Some(castle.rook_to()),
            Reason::CastleIntoCheck => Some(castle.king_move().to),
            _ => None,
        };
        let lost = (reason == Reason::CastleRightLost).then_some(LostRight::Earlier);
        Err(Refusal { attacked, lost, ..Refusal::new(mv, reason, squares) })
    }

    /// What is wrong with the shape of the move, or stands in its way.
    fn path_fault(&self, piece: Piece, mv: Move) -> Option<(Reason, Squares)> {
        if mv.from == mv.to {
            return Some((Reason::WrongShape, Squares::NONE));
        }
        let on_its_lines = reach(piece, mv.from, Squares::NONE).contains(mv.to);
        if piece.role == Role::Pawn && !on_its_lines {
            return self.pawn_step_fault(piece.color, mv);
        }
        if !on_its_lines {
            return Some((Reason::WrongShape, Squares::NONE));
        }
        let blocker = self.nearest_piece(mv.from, between(mv.from, mv.to))?;
        Some((Reason::PathBlocked, blocker.into()))
    }

    fn pawn_step_fault(&self, color: Color, mv: Move) -> Option<(Reason, Squares)> {
        let advance = (mv.to.rank() as i8 - mv.from.rank() as i8) * color.forward();
        let reason = if advance <= 0 {
            Reason::PawnBackward
        } else if advance > 2 || mv.from.file() != mv.to.file() {
            Reason::WrongShape
        } else if advance == 2 && mv.from.rank() != color.rank(1) {
            Reason::PawnDoubleStep
        } else {
            let blocker = self.nearest_piece(mv.from, between(mv.from, mv.to) | mv.to)?;
            return Some((Reason::PawnBlocked, blocker.into()));
        };
        Some((reason, Squares::NONE))
    }

    fn nearest_piece(&self, from: Square, path: Squares) -> Option<Square> {
        (path & self.occupied()).iter().min_by_key(|&square| from.distance(square))
    }

    /// What is wrong with the square that the move ends on.
    fn target_fault(&self, piece: Piece, mv: Move) -> Option<(Reason, Squares)> {
        match self.piece_at(mv.to) {
            Some(other) if other.color == piece.color => Some((Reason::OwnPiece, mv.to.into())),
            Some(other) => {
                (other.role == Role::King).then_some((Reason::KingCapture, mv.to.into()))
            }
            None if piece.role != Role::Pawn || mv.from.file() == mv.to.file() => None,
            None if self.is_en_passant(mv) => None,
            None => {
                let beside = Square::at(mv.to.file(), mv.from.rank());
                let too_late = mv.from.rank() == piece.color.rank(4)
                    && self.pieces(!piece.color, Role::Pawn).contains(beside);
                Some(if too_late {
                    (Reason::EnPassantNotNow, beside.into())
                } else {
                    (Reason::PawnNoCapture, Squares::NONE)
                })
            }
        }
    }

    fn check_king_safety(&self, piece: Piece, mv: Move) -> Result<(), Refusal> {
        let after = self.play(Move::new(mv.from, mv.to));
        let attackers = after.king_attackers(self.turn);
        if attackers.is_empty() {
            return Ok(());
        }
        let reason = if piece.role == Role::King {
            Reason::KingIntoCheck
        } else if (attackers & self.checkers()).any() {
            Reason::CheckUnanswered
        } else {
            Reason::Pinned
        };
        Err(Refusal { attacked: after.king(self.turn), ..Refusal::new(mv, reason, attackers) })
    }
}
