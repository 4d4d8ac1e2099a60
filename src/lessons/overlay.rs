//! An author's folder laid over the built-in lessons, keeping the last good version of each file.

use std::path::{Path, PathBuf};

use super::{Course, Fault, SourceFile, built_in_files, files_at};

pub struct Overlay {
    folder: PathBuf,
    good: Vec<SourceFile>,
}

/// A content folder keeps its lessons in `lessons/`, but a plain folder of lessons will do.
pub fn lessons_in(folder: &Path) -> PathBuf {
    Some(folder.join("lessons"))
        .filter(|lessons| lessons.is_dir())
        .unwrap_or_else(|| folder.to_owned())
}

impl Overlay {
    pub fn new(folder: &Path) -> Self {
        Self { folder: folder.to_owned(), good: Vec::new() }
    }

    /// Reads and proves the folder as it is now. A file with a fault is left as it last was, or out.
    pub fn load(&mut self) -> (Course, Vec<Fault>) {
        let (files, mut faults) = files_at(&lessons_in(&self.folder));
        let (course, found) = over_built_in(&files);
        faults.extend(found);
        let is_new =
            |path: &str| files.iter().any(|file| file.path == path && !self.good.contains(file));
        faults.extend(
            course.prove(|lesson| is_new(&lesson.path)).into_iter().filter_map(Result::err),
        );
        // A stale translation is still better than none.
        let is_faulty = |path: &str| {
            faults.iter().any(|fault| fault.file == path && fault.problem.id != "translation-stale")
        };
        self.good.retain(|file| is_faulty(&file.path));
        self.good.extend(files.into_iter().filter(|file| !is_faulty(&file.path)));
        self.good.sort_by(|one, other| one.name.cmp(&other.name));
        (over_built_in(&self.good).0, faults)
    }
}

/// A lesson of the author's own replaces the built-in one of that name, and its translations.
pub fn over_built_in(own: &[SourceFile]) -> (Course, Vec<Fault>) {
    let is_replaced = |name: &str| {
        own.iter().any(|file| {
            file.name == name || name.split_once('/').is_some_and(|(_, lesson)| lesson == file.name)
        })
    };
    let built_in = built_in_files()
        .into_iter()
        .filter(|file| file.name == "course.toml" || !is_replaced(&file.name));
    Course::load(&built_in.chain(own.iter().cloned()).collect::<Vec<_>>())
}
