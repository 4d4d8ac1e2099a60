//! What holds across the whole source tree.

mod layers;
mod words;

use std::path::Path;

/// Each file under `folder` with this ending, as its path from the project's root and its text.
fn files(folder: &str, ending: &str) -> Vec<(String, String)> {
    let mut found = Vec::new();
    for entry in
        Path::new(env!("CARGO_MANIFEST_DIR")).join(folder).read_dir().unwrap().map(Result::unwrap)
    {
        let path = format!("{folder}/{}", entry.file_name().to_str().unwrap());
        if entry.path().is_dir() {
            found.extend(files(&path, ending));
        } else if path.ends_with(ending) {
            found.push((path, std::fs::read_to_string(entry.path()).unwrap()));
        }
    }
    found
}

/// What follows each `start` in `text`, where that is not the end of a longer name.
fn after<'a>(text: &'a str, start: &'a str) -> impl Iterator<Item = &'a str> {
    let stands_alone = move |&(at, _): &(usize, &str)| {
        !text[..at].ends_with(|sign: char| sign.is_alphanumeric() || sign == '_')
    };
    text.match_indices(start).filter(stands_alone).map(move |(at, _)| &text[at + start.len()..])
}
