//! The lessons that a server offers: the built-in ones, with an author's folder laid over them.

use std::path::Path;

use crate::lessons::{self, Course, Fault};

#[derive(Default)]
pub struct Content {
    pub course: Course,
}

impl Content {
    pub fn load(folder: Option<&Path>) -> (Self, Vec<Fault>) {
        let mut files = lessons::built_in_files();
        let (own, mut faults) =
            folder.map(|folder| lessons::files_at(&folder.join("lessons"))).unwrap_or_default();
        // A lesson of the author's own replaces the built-in one's translations too.
        let replaces = |name: &str| {
            own.iter().any(|file| file.name == name || name.ends_with(&format!("/{}", file.name)))
        };
        files.retain(|file| file.name == "course.toml" || !replaces(&file.name));
        files.extend(own);
        let (course, found) = Course::load(&files);
        faults.extend(found);
        (Self { course }, faults)
    }
}
