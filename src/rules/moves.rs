//! A move, legal or not, and its UCI spelling.

use std::fmt;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::{Role, Square, Squares};

/// A piece sent from one square to another. Castling is the king's two-square step.
#[derive(
    Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr,
)]
pub struct Move {
    pub from: Square,
    pub to: Square,
    pub promotion: Option<Role>,
}

impl Move {
    pub const fn new(from: Square, to: Square) -> Self {
        Self { from, to, promotion: None }
    }

    pub fn squares(self) -> Squares {
        Squares::from(self.from) | self.to
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.from, self.to)?;
        self.promotion.map_or(Ok(()), |role| write!(f, "{}", role.letter()))
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not a move such as e2e4 or e7e8q")]
pub struct NotUci(String);

impl FromStr for Move {
    type Err = NotUci;

    fn from_str(text: &str) -> Result<Self, NotUci> {
        let read = || {
            let promotion = match text.get(4..)? {
                "" => None,
                letter @ ("q" | "r" | "b" | "n") => {
                    letter.chars().next().and_then(Role::from_letter)
                }
                _ => return None,
            };
            Some(Self {
                from: text.get(..2)?.parse().ok()?,
                to: text.get(2..4)?.parse().ok()?,
                promotion,
            })
        };
        read().ok_or_else(|| NotUci(text.chars().take(20).collect()))
    }
}

impl From<Move> for chess::ChessMove {
    fn from(mv: Move) -> Self {
        Self::new(mv.from.into(), mv.to.into(), mv.promotion.map(Into::into))
    }
}

impl From<chess::ChessMove> for Move {
    fn from(mv: chess::ChessMove) -> Self {
        Self {
            from: mv.get_source().into(),
            to: mv.get_dest().into(),
            promotion: mv.get_promotion().map(Into::into),
        }
    }
}
