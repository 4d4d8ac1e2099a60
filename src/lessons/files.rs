//! Where lesson files come from: the binary, or a folder.

use std::io::Read;
use std::path::Path;

use super::Fault;
use crate::notation::text;
use crate::phrase;

#[derive(rust_embed::Embed)]
#[folder = "lessons"]
struct BuiltIn;

pub(super) const MOST_BYTES: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq)]
pub struct SourceFile {
    /// Within the lessons folder: `rook.md`, `et/rook.md` or `course.toml`.
    pub name: String,
    /// As a fault shows it.
    pub path: String,
    pub text: String,
}

pub fn built_in_files() -> Vec<SourceFile> {
    let file = |name: &str| {
        let text = String::from_utf8_lossy(&BuiltIn::get(name)?.data).into_owned();
        Some(SourceFile { name: name.to_owned(), path: format!("lessons/{name}"), text })
    };
    BuiltIn::iter().filter_map(|name| file(&name)).collect()
}

/// One lesson file, or a folder of lessons with its folders of translations.
pub fn files_at(path: &Path) -> (Vec<SourceFile>, Vec<Fault>) {
    let (mut files, mut faults) = (Vec::new(), Vec::new());
    let mut pending = vec![(path.to_owned(), 0)];
    // A translation is read with the lesson that it translates.
    if let Some(folder) = path.parent().filter(|folder| path.is_file() && is_content(folder, 0)) {
        let original = folder.with_file_name(path.file_name().unwrap_or_default());
        pending = [(path.to_owned(), 2)]
            .into_iter()
            .chain(original.exists().then_some((original, 1)))
            .collect();
    }
    while let Some((entry, depth)) = pending.pop() {
        let result = if !entry.is_dir() {
            let name = entry
                .iter()
                .skip(entry.iter().count() - usize::max(depth, 1))
                .map(|part| part.to_string_lossy());
            read(&entry, name.collect::<Vec<_>>().join("/")).map(|file| files.push(file))
        } else {
            std::fs::read_dir(&entry).map(|children| {
                let children = children
                    .flatten()
                    .map(|child| child.path())
                    .filter(|child| is_content(child, depth));
                pending.extend(children.map(|child| (child, depth + 1)));
            })
        };
        if let Err(error) = result {
            let problem = phrase!("lesson-unreadable", cause = error.to_string());
            faults.push(Fault { file: entry.display().to_string(), line: 1, problem });
        }
    }
    files.sort_by(|one, other| one.name.cmp(&other.name));
    (files, faults)
}

/// Hidden files and editors' lock files are not, nor is a folder's README.
fn is_content(path: &Path, depth: usize) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_lesson = name.ends_with(".md") && name != "readme.md" || name == "course.toml";
    let is_language = depth == 0 && path.is_dir() && crate::i18n::Language::find(&name).is_some();
    !name.starts_with(['.', '~']) && (is_lesson || is_language)
}

fn read(path: &Path, name: String) -> std::io::Result<SourceFile> {
    let mut bytes = Vec::new();
    // Twice the limit, since UTF-16 shrinks; the loader refuses what is still too long.
    std::fs::File::open(path)?.take(2 * MOST_BYTES as u64 + 4).read_to_end(&mut bytes)?;
    Ok(SourceFile {
        name: name.to_lowercase(),
        path: path.display().to_string(),
        text: text::decode(&bytes),
    })
}
