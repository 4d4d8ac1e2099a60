//! Markdown files to a course. `serve`, `check` and the tests share this one loader.

mod blocks;
mod course;
mod document;
mod fault;
mod fields;
mod files;
mod lesson;
mod markdown;
mod overlay;
mod starter;
pub mod study;
mod translation;

pub use course::{Chapter, Course};
pub use document::BlockKind;
pub use fault::Fault;
pub use files::{SourceFile, built_in_files, files_at};
pub use lesson::{Figure, Lesson, LessonExercise, StepWords, Words};
pub use overlay::{Overlay, lessons_in, over_built_in};
pub use starter::{likely_goal, starter_block};
