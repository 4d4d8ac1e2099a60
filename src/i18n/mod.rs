//! The Fluent catalogues in `locales/`, one folder a language.

mod catalogue;
mod language;
mod phrase;

pub use language::Language;
pub use phrase::{Arg, Phrase};
