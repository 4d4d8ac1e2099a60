//! Words for exercises: the task, the verdict and the hints.

mod evidence;
mod flaw;
mod hint;
mod prompt;
mod verdict;

pub use flaw::flaw;
pub use hint::hint;
pub use prompt::{choice, prompt};
pub use verdict::verdict;
