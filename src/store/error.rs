//! What can go wrong with the store.

use std::io;
use std::path::PathBuf;

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error("the data folder {} is in use by a running Ratsu", .0.display())]
    Locked(PathBuf),
    #[error("the data folder {} cannot be used: {cause}", .folder.display())]
    Folder { folder: PathBuf, cause: String },
    #[error(
        "the data has format {found}, but this Ratsu reads format {}; use a newer Ratsu",
        super::FORMAT
    )]
    Format { found: String },
    #[error("{} holds a restore that never finished; empty the data folder and restore again", .0.display())]
    HalfRestored(PathBuf),
    #[error("the disk is full")]
    DiskFull,
    #[error("too many writes are waiting")]
    Busy,
    #[error("the record {0} is too big to store")]
    TooBig(String),
    #[error("the record {key} cannot be read: {cause}")]
    Damaged { key: String, cause: String },
    #[error("a write was abandoned")]
    WriteAbandoned,
    #[error("the store failed: {0}")]
    Io(String),
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::StorageFull
            | io::ErrorKind::QuotaExceeded
            | io::ErrorKind::FileTooLarge => Self::DiskFull,
            _ => Self::Io(error.to_string()),
        }
    }
}

impl From<sled::Error> for StoreError {
    fn from(error: sled::Error) -> Self {
        match error {
            sled::Error::Io(error) => error.into(),
            other => Self::Io(other.to_string()),
        }
    }
}
