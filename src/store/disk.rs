//! The data folder: its lock, and the database that is in use.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::{PoisonError, RwLock};

use super::batch::Changes;
use super::database::Database;
use super::record::Range;
use super::snapshot::Snapshots;
use super::{Stamp, StoreError};

pub(super) struct Disk {
    /// The error while it could not be opened again after a failed write.
    open: RwLock<Result<Database, StoreError>>,
    pub snapshots: Snapshots,
    /// Last, so that it is unlocked after the database has closed.
    pub folder: Folder,
}

/// A data folder that no other Ratsu may use for as long as this lives, even while sled is closed.
pub(super) struct Folder {
    pub path: PathBuf,
    lock: File,
}

impl Folder {
    pub fn lock(path: &Path) -> Result<Self, StoreError> {
        let unusable = |error: std::io::Error| StoreError::Folder {
            folder: path.to_owned(),
            cause: error.to_string(),
        };
        create_private(&path.join("store")).map_err(unusable)?;
        let lock = File::create(path.join("lock")).map_err(unusable)?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => StoreError::Locked(path.to_owned()),
            TryLockError::Error(error) => unusable(error),
        })?;
        Ok(Self { path: path.to_owned(), lock })
    }

    /// Fails if a running Ratsu holds the folder, and creates nothing in one that is not Ratsu's.
    pub fn lock_if_used(path: &Path) -> Result<(), StoreError> {
        if path.join("lock").exists() { Self::lock(path).map(drop) } else { Ok(()) }
    }

    /// Removes what [`Self::lock`] and a failed restore made.
    pub fn abandon(self) {
        let (databases, lock) = (self.databases(), self.path.join("lock"));
        drop(self);
        drop(fs::remove_dir_all(databases).and_then(|()| fs::remove_file(lock)));
    }

    pub fn databases(&self) -> PathBuf {
        self.path.join("store")
    }
}

/// Closing the file is not enough while a process that is being started has a copy of it.
impl Drop for Folder {
    fn drop(&mut self) {
        drop(self.lock.unlock());
    }
}

impl Disk {
    pub fn open(path: &Path) -> Result<Self, StoreError> {
        let folder = Folder::lock(path)?;
        let open = RwLock::new(Ok(Database::current(&folder.databases())?));
        Ok(Self { folder, open, snapshots: Snapshots::default() })
    }

    pub fn get(&self, key: &str) -> Result<Stamp, StoreError> {
        self.with(|open| Ok(Stamp(open.db.get(key)?)))
    }

    pub fn range(
        &self,
        range: Range,
        limit: usize,
        backwards: bool,
    ) -> Result<Vec<(String, Stamp)>, StoreError> {
        let entry = |found: sled::Result<(sled::IVec, sled::IVec)>| {
            let (key, value) = found?;
            Ok((String::from_utf8_lossy(&key).into_owned(), Stamp(Some(value))))
        };
        self.with(|open| {
            let found = open.db.range::<&str, _>(range);
            if backwards {
                found.rev().take(limit).map(entry).collect()
            } else {
                found.take(limit).map(entry).collect()
            }
        })
    }

    pub fn apply(&self, changes: Changes) -> Result<(), StoreError> {
        self.snapshots.remember(self, changes.keys())?;
        self.with(|open| open.apply(changes))
    }

    pub fn sync(&self) -> Result<(), StoreError> {
        self.with(Database::sync)
    }

    pub fn is_open(&self) -> bool {
        self.with(|_| Ok(())).is_ok()
    }

    /// After a failed write, sled refuses all others until it has been dropped and opened again.
    pub fn reopen(&self, cause: &StoreError) {
        // Writes that never reached the disk are about to vanish, so no snapshot can be trusted.
        self.snapshots.spoil(cause);
        drop(self.replace(Err(cause.clone())));
        match Database::current(&self.folder.databases()) {
            Ok(fresh) => drop(self.replace(Ok(fresh))),
            Err(error) => tracing::debug!("the store cannot be opened yet: {error}"),
        }
    }

    pub fn replace(&self, next: Result<Database, StoreError>) -> Option<Database> {
        std::mem::replace(&mut *self.open.write().unwrap_or_else(PoisonError::into_inner), next)
            .ok()
    }

    fn with<T>(
        &self,
        work: impl FnOnce(&Database) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        work(
            self.open
                .read()
                .unwrap_or_else(PoisonError::into_inner)
                .as_ref()
                .map_err(Clone::clone)?,
        )
    }
}

/// Creates the folder, and any missing above it, for its owner alone.
pub fn create_private(folder: &Path) -> std::io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}
