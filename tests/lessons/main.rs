//! Lesson files as authors really save them, and the faults that they are told of.

mod course;
mod faults;
mod folders;

use std::path::Path;

use ratsu::i18n::Language;
use ratsu::lessons::{Fault, Overlay};
use tempfile::TempDir;

const LESSON: &str = r#"+++
title = "Õun"
+++

Prose.

```exercise
id = "one"
fen = "8/8/8/8/8/8/8/R7 w"
goal = "collect"
stars = ["a6"]
text = "Täht."
```
"#;

fn save(folder: &Path, name: &str, bytes: impl AsRef<[u8]>) {
    let path = folder.join("lessons").join(name);
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(path, bytes).unwrap();
}

fn load(bytes: impl AsRef<[u8]>) -> (ratsu::lessons::Course, Vec<Fault>) {
    let folder = TempDir::new().unwrap();
    save(folder.path(), "mine.md", bytes);
    Overlay::new(folder.path()).load()
}

/// Each as its line and its message's id, once its words are found to be whole.
fn places(faults: &[Fault]) -> Vec<String> {
    for (fault, language) in
        faults.iter().flat_map(|fault| Language::all().map(move |language| (fault, language)))
    {
        assert!(!(fault.message(language) + &fault.remedy(language)).contains('{'), "{fault:?}");
    }
    faults.iter().map(|fault| format!("{} {}", fault.line, fault.problem.id)).collect()
}
