//! Where puzzle files come from: the binary, or a folder.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

#[derive(rust_embed::Embed)]
#[folder = "puzzles"]
struct BuiltIn;

const ENDINGS: [&str; 5] = ["csv", "epd", "fen", "pgn", "zst"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzleFile {
    BuiltIn(Cow<'static, str>),
    OnDisk(PathBuf),
}

impl PuzzleFile {
    /// As a fault shows it.
    pub(super) fn name(&self) -> String {
        match self {
            Self::BuiltIn(name) => format!("puzzles/{name}"),
            Self::OnDisk(path) => path.display().to_string(),
        }
    }

    /// None for a built-in file.
    pub fn saved(&self) -> Option<SystemTime> {
        let Self::OnDisk(path) = self else { return None };
        path.metadata().ok()?.modified().ok()
    }

    pub(super) fn open(&self) -> io::Result<Box<dyn Read + Send>> {
        Ok(match self {
            Self::BuiltIn(name) => {
                Box::new(Cursor::new(BuiltIn::get(name).ok_or(io::ErrorKind::NotFound)?.data))
            }
            Self::OnDisk(path) => Box::new(File::open(path)?),
        })
    }
}

pub fn built_in_files() -> Vec<PuzzleFile> {
    BuiltIn::iter().map(PuzzleFile::BuiltIn).collect()
}

/// One file, unless it is a lesson's; or the puzzle files of a folder and of its `puzzles` folder.
pub fn files_at(path: &Path) -> Vec<PuzzleFile> {
    if !path.is_dir() {
        let is_lesson = has_ending(path, &["md", "toml"]);
        return (!is_lesson).then(|| PuzzleFile::OnDisk(path.to_owned())).into_iter().collect();
    }
    let folders = [path.to_owned(), path.join("puzzles")].into_iter().filter(|it| it.is_dir());
    // A folder that cannot be listed is kept, so that opening it gives the fault.
    let list = |folder: PathBuf| match folder.read_dir() {
        Ok(children) => {
            children.flatten().map(|it| it.path()).filter(|it| has_ending(it, &ENDINGS)).collect()
        }
        Err(_) => vec![folder],
    };
    let mut paths: Vec<_> = folders.flat_map(list).collect();
    paths.sort();
    paths.into_iter().map(PuzzleFile::OnDisk).collect()
}

/// Hidden files and editors' lock files do not count.
fn has_ending(path: &Path, endings: &[&str]) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    !name.starts_with(['.', '~'])
        && name.rsplit_once('.').is_some_and(|(_, end)| endings.contains(&end))
}
