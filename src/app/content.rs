//! What a server offers: the built-in content, with an author's folder laid over it.

use std::path::Path;

use crate::lessons::{self, Course, Fault};

pub struct Content {
    pub course: Course,
    /// Tells one reading of an author's folder from the next; none without such a folder.
    pub edition: Option<u32>,
    pub faults: Vec<Fault>,
}

impl Content {
    pub fn built_in() -> Self {
        let (course, faults) = Course::load(&lessons::built_in_files());
        Self { course, edition: None, faults }
    }

    pub(super) fn authored(
        _folder: &Path,
        (course, faults): (Course, Vec<Fault>),
        _before: Option<&Self>,
    ) -> Self {
        Self { course, edition: Some(rand::random()), faults }
    }
}
