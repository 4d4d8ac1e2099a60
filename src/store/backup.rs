//! The backup file: a line `ratsu backup FORMAT`, then one zstd frame with a checksum. The frame holds
//! each record's key and value, both preceded by their length in four big-endian bytes, and then an empty key.

use std::fs;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;

use super::database::Database;
use super::disk::Folder;
use super::snapshot::Snapshot;
use super::{FORMAT, MOST_RECORD_BYTES, Stamp, Store, StoreError};

const HEADING: &str = "ratsu backup ";

#[derive(Debug, thiserror::Error)]
pub enum RestoreError {
    #[error("this is not a Ratsu backup")]
    NotABackup,
    #[error("the backup has format {0}, but this Ratsu reads format {FORMAT}; use a newer Ratsu")]
    Format(String),
    #[error("the backup is damaged or incomplete ({0}), so nothing was restored")]
    Damaged(io::Error),
    #[error("{} is not empty; restore into a new folder, or move this one away first", .0.display())]
    NotEmpty(std::path::PathBuf),
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl Store {
    /// Writes the records that `keep` approves as they are at this moment, and counts them. Writing goes on meanwhile.
    pub fn back_up(
        &self,
        mut out: impl Write,
        keep: impl Fn(&str) -> bool,
    ) -> Result<u64, StoreError> {
        let snapshot = Snapshot::of(self)?;
        writeln!(out, "{HEADING}{FORMAT}")?;
        let mut frame = zstd::Encoder::new(out, 1)?;
        frame.include_checksum(true)?;
        let mut count = 0;
        snapshot.each(|key, Stamp(value)| -> Result<(), StoreError> {
            if keep(&key) {
                write_piece(&mut frame, key.as_bytes())?;
                write_piece(&mut frame, &value.unwrap_or_default())?;
                count += 1;
            }
            Ok(())
        })?;
        write_piece(&mut frame, b"")?;
        frame.finish()?.flush()?;
        Ok(count)
    }

    /// Fills an empty folder, and counts the records. After a failure the folder is empty again.
    pub fn restore(backup: impl Read, path: &Path) -> Result<u64, RestoreError> {
        let mut backup = BufReader::new(backup);
        check_heading(&mut backup)?;
        if fs::read_dir(path).is_ok_and(|mut entries| entries.next().is_some()) {
            Folder::lock_if_used(path)?;
            return Err(RestoreError::NotEmpty(path.to_owned()));
        }
        let folder = Folder::lock(path)?;
        let restored = Database::next(&folder.databases())
            .map_err(RestoreError::from)
            .and_then(|database| fill(&database, backup));
        if restored.is_err() {
            folder.abandon();
        }
        restored
    }
}

fn write_piece(out: &mut impl Write, bytes: &[u8]) -> io::Result<()> {
    out.write_all(&(bytes.len() as u32).to_be_bytes())?;
    out.write_all(bytes)
}

fn read_piece(frame: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut length = [0; 4];
    frame.read_exact(&mut length)?;
    let length =
        Some(u32::from_be_bytes(length) as usize).filter(|&length| length <= MOST_RECORD_BYTES);
    let mut bytes = vec![0; length.ok_or_else(|| io::Error::other("a record is too long"))?];
    frame.read_exact(&mut bytes).map(|()| bytes)
}

fn check_heading(backup: &mut impl BufRead) -> Result<(), RestoreError> {
    let mut line = String::new();
    backup.take(32).read_line(&mut line).map_err(|_| RestoreError::NotABackup)?;
    let format = line.strip_prefix(HEADING).ok_or(RestoreError::NotABackup)?.trim_end();
    match format.parse() {
        Ok(FORMAT) => Ok(()),
        Ok(_) => Err(RestoreError::Format(format.to_owned())),
        Err(_) => Err(RestoreError::NotABackup),
    }
}

fn fill(database: &Database, backup: impl BufRead) -> Result<u64, RestoreError> {
    let mut frame = zstd::Decoder::with_buffer(backup).map_err(RestoreError::Damaged)?;
    let mut count = 0;
    while let Some(record) = read_record(&mut frame).map_err(RestoreError::Damaged)? {
        database.copy([record])?;
        count += 1;
    }
    database.complete()?;
    Ok(count)
}

fn read_record(frame: &mut impl Read) -> io::Result<Option<(String, Stamp)>> {
    let key = String::from_utf8(read_piece(frame)?).map_err(io::Error::other)?;
    if !key.is_empty() {
        return Ok(Some((key, Stamp(Some(read_piece(frame)?.into())))));
    }
    // Reading to the very end is what checks the checksum.
    if frame.read(&mut [0])? == 0 {
        Ok(None)
    } else {
        Err(io::Error::other("it goes on past its end"))
    }
}
