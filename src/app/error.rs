//! Why a request failed: a kind, a stable code, and words for the user.

use crate::exercise::Unjudged;
use crate::i18n::{Arg, Phrase};
use crate::phrase;
use crate::search::OutOfBudget;
use crate::store::StoreError;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Malformed,
    SignInFirst,
    Forbidden,
    NotFound,
    WrongMethod,
    Conflict,
    TooLarge,
    Invalid,
    TooOften,
    Busy,
    DiskFull,
    Internal,
}

#[derive(Clone, Debug, thiserror::Error)]
#[error("{code}")]
pub struct Error {
    pub kind: Kind,
    pub code: &'static str,
    pub sentences: Vec<Phrase>,
}

impl Kind {
    /// An error whose words are the catalogue's `error-CODE`: `Kind::Conflict.error("name-taken")`.
    pub fn error(self, code: &'static str) -> Error {
        Error { kind: self, code, sentences: vec![phrase!(format!("error-{code}"))] }
    }

    /// An error with words of its own.
    pub fn explained(self, code: &'static str, sentences: Vec<Phrase>) -> Error {
        Error { kind: self, code, sentences }
    }
}

impl Error {
    /// Also for what exists but is somebody else's.
    pub fn not_found() -> Self {
        Kind::NotFound.error("not-found")
    }

    /// The cause goes to the log, not to the user.
    pub fn internal(cause: impl std::fmt::Debug) -> Self {
        tracing::error!("a request failed: {cause:?}");
        Kind::Internal.error("internal")
    }

    /// Gives the message an argument.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Arg>) -> Self {
        let value = value.into();
        self.sentences.iter_mut().for_each(|sentence| sentence.args.push((name, value.clone())));
        self
    }
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::DiskFull => Kind::DiskFull.error("disk-full"),
            StoreError::Busy => Kind::Busy.error("busy"),
            StoreError::TooBig(_) => Kind::TooLarge.error("too-much-to-store"),
            other => Self::internal(other),
        }
    }
}

impl From<OutOfBudget> for Error {
    fn from(_: OutOfBudget) -> Self {
        Kind::Busy.error("out-of-budget")
    }
}

impl From<Unjudged> for Error {
    fn from(cause: Unjudged) -> Self {
        match cause {
            Unjudged::Expected(input) => {
                Kind::Invalid.error("wrong-kind-of-answer").with("input", <&str>::from(input))
            }
            Unjudged::UnknownChoice => Kind::Invalid.error("unknown-choice"),
            Unjudged::AlreadySolved => Kind::Conflict.error("already-solved"),
            Unjudged::OutOfBudget => OutOfBudget.into(),
        }
    }
}
