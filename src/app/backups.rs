//! Backups as files: on request, and one a day.

use std::fs;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use crate::accounts::session;
use crate::clock::{self, Seconds};
use crate::store::{Store, StoreError, create_private};

const ENDING: &str = ".ratsu";

pub fn file_name(now: Seconds) -> String {
    format!("backup-{}{ENDING}", clock::date(now))
}

/// Without the sign-ins, so that a stolen backup signs nobody in.
pub fn write(store: &Store, out: impl Write) -> Result<u64, StoreError> {
    store.back_up(out, |key| !key.starts_with(session::PREFIX))
}

/// The file appears only when it is whole and on disk, readable by its owner alone.
pub fn save(store: &Store, path: &Path) -> Result<u64, StoreError> {
    let folder = path.parent().filter(|folder| folder != &Path::new("")).unwrap_or(Path::new("."));
    let mut file = tempfile::Builder::new().prefix(".unfinished-backup").tempfile_in(folder)?;
    let count = write(store, BufWriter::new(&mut file))?;
    file.as_file().sync_all()?;
    file.persist(path).map_err(|failed| failed.error)?;
    Ok(count)
}

/// Makes today's backup unless there is one, and only then drops all but the last `keep`.
pub fn save_daily(store: &Store, keep: usize, now: Seconds) -> Result<Option<PathBuf>, StoreError> {
    let folder = store.folder().join("backups");
    let path = folder.join(file_name(now));
    if keep == 0 || path.exists() {
        return Ok(None);
    }
    create_private(&folder)?;
    save(store, &path)?;
    let mut names: Vec<String> = fs::read_dir(&folder)?
        .filter_map(|entry| entry.ok()?.file_name().into_string().ok())
        .collect();
    names.sort();
    let dated = names.iter().rev().filter(|name| {
        name.starts_with("backup-") && name.ends_with(ENDING) && name.len() == file_name(now).len()
    });
    // Today's stays even if the clock has been set back.
    let older = dated.filter(|name| **name != file_name(now)).skip(keep - 1);
    for name in older.chain(names.iter().filter(|name| name.starts_with(".unfinished-backup"))) {
        fs::remove_file(folder.join(name))?;
    }
    Ok(Some(path))
}
