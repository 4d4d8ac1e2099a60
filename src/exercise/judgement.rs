//! What the judge says of an answer.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Input;
use crate::rules::{CheckAnswer, Move, Refusal, Squares};
use crate::search::OutOfBudget;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Illegal,
    Wrong,
    Continue,
    Solved,
}

impl Verdict {
    pub fn is_accepted(self) -> bool {
        matches!(self, Self::Continue | Self::Solved)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    Illegal(Refusal),
    /// `refutation` is played on the board after the wrong move, to show why.
    Wrong {
        miss: Miss,
        refutation: Vec<Move>,
    },
    Continue {
        reply: Option<Move>,
    },
    Solved,
}

/// Why an answer that breaks no rule is still wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Miss {
    /// The learner marked or approved a move that the referee refuses.
    Refused(Refusal),
    Stalemate,
    NotCheck,
    KingEscapes,
    CheckerCaptured,
    CheckBlocked,
    SlowerMate,
    Defended,
    /// These stars or pieces can no longer all be reached.
    OutOfReach(Squares),
    TooSlow,
    LosesMaterial,
    AllowsMate,
    NoGain,
    OtherMove,
    OtherWayOut(CheckAnswer),
    NoClaim,
    ExtraSquares(Squares),
    MissedSquares(usize),
    WrongChoice,
}

impl Miss {
    pub fn code(self) -> &'static str {
        match self {
            Self::Refused(refusal) => refusal.reason.code(),
            _ => self.into(),
        }
    }

    pub(super) fn shown_by(self, refutation: impl IntoIterator<Item = Move>) -> Judgement {
        Judgement::Wrong { miss: self, refutation: refutation.into_iter().collect() }
    }
}

impl From<Miss> for Judgement {
    fn from(miss: Miss) -> Self {
        miss.shown_by([])
    }
}

impl Judgement {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Illegal(_) => Verdict::Illegal,
            Self::Wrong { .. } => Verdict::Wrong,
            Self::Continue { .. } => Verdict::Continue,
            Self::Solved => Verdict::Solved,
        }
    }

    pub fn reason(&self) -> Option<&'static str> {
        match self {
            Self::Illegal(refusal) => Some(refusal.reason.code()),
            Self::Wrong { miss, .. } => Some(miss.code()),
            _ => None,
        }
    }

    pub fn reply(&self) -> Option<Move> {
        match self {
            Self::Continue { reply } => *reply,
            _ => None,
        }
    }

    pub fn refutation(&self) -> &[Move] {
        match self {
            Self::Wrong { refutation, .. } => refutation,
            _ => &[],
        }
    }
}

/// Why there is no verdict at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unjudged {
    Expected(Input),
    UnknownChoice,
    AlreadySolved,
    OutOfBudget,
}

impl From<OutOfBudget> for Unjudged {
    fn from(_: OutOfBudget) -> Self {
        Self::OutOfBudget
    }
}
