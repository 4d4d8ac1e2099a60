//! The Fluent catalogues in `locales/`, one folder a language.

mod audit;
mod catalogue;
mod language;
mod phrase;

pub use audit::{audit, fingerprint};
pub use language::Language;
pub use phrase::{Arg, Phrase};
