//! What a server offers: the built-in content, with an author's folder laid over it.

use std::path::Path;

use super::training::Puzzles;
use crate::lessons::{self, Course, Fault};

pub struct Content {
    pub course: Course,
    pub puzzles: Puzzles,
    /// Tells one reading of an author's folder from the next; none without such a folder.
    pub edition: Option<u32>,
    pub faults: Vec<Fault>,
}

impl Content {
    pub fn built_in() -> Self {
        let (course, faults) = Course::load(&lessons::built_in_files());
        Self { course, puzzles: Puzzles::default(), edition: None, faults }
    }

    pub(super) fn authored(
        folder: &Path,
        (course, mut faults): (Course, Vec<Fault>),
        before: Option<&Self>,
    ) -> Self {
        let puzzles = Puzzles::load(folder, before.map(|before| &before.puzzles));
        faults.extend_from_slice(puzzles.faults());
        Self { course, puzzles, edition: Some(rand::random()), faults }
    }
}
