//! The kinds of drill, and the mistakes that each one cures.

use strum::IntoEnumIterator;

use crate::exercise::Miss;
use crate::rules::Reason;

/// In the order of the course.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::EnumIter)]
#[strum(serialize_all = "kebab-case")]
pub enum Drill {
    SquareNames,
    PieceMoves,
    KingSteps,
    PawnMoves,
    Castling,
    EnPassant,
    OutOfCheck,
    Pins,
    MateOrStalemate,
}

const MISSED_MATES: [Miss; 5] =
    [Miss::Stalemate, Miss::NotCheck, Miss::KingEscapes, Miss::CheckerCaptured, Miss::CheckBlocked];

impl Drill {
    pub fn all() -> impl Iterator<Item = Self> {
        Self::iter()
    }

    /// As in its address and its ids. Its title is the message `drill-NAME`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|drill| drill.name() == name)
    }

    /// The id of the built-in lesson that teaches its rule.
    pub fn lesson(self) -> &'static str {
        match self {
            Self::SquareNames => "board",
            Self::PieceMoves => "rook",
            Self::KingSteps => "king",
            Self::PawnMoves => "pawn",
            Self::MateOrStalemate => "stalemate",
            Self::Castling | Self::EnPassant | Self::OutOfCheck | Self::Pins => self.name(),
        }
    }

    /// The drill for a verdict's `reason`; none for a slip of the hand or a weak move.
    pub fn for_reason(code: &str) -> Option<Self> {
        match Reason::iter().find(|reason| reason.code() == code) {
            Some(reason) => Self::for_refusal(reason),
            None => {
                MISSED_MATES.iter().any(|miss| miss.code() == code).then_some(Self::MateOrStalemate)
            }
        }
    }

    fn for_refusal(reason: Reason) -> Option<Self> {
        use Reason::*;
        Some(match reason {
            WrongShape | PathBlocked | OwnPiece => Self::PieceMoves,
            KingIntoCheck => Self::KingSteps,
            PawnBackward | PawnDoubleStep | PawnBlocked | PawnNoCapture => Self::PawnMoves,
            CastleRightLost | CastleBlocked | CastleInCheck | CastleThroughCheck
            | CastleIntoCheck => Self::Castling,
            EnPassantNotNow => Self::EnPassant,
            CheckUnanswered => Self::OutOfCheck,
            Pinned => Self::Pins,
            GameOver => Self::MateOrStalemate,
            EmptySquare | WrongSide | KingCapture | PromotionMissing | PromotionInvalid => {
                return None;
            }
        })
    }
}
