//! The sled database in its folder, set up so that a synced write survives.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::{PoisonError, RwLock};

use super::record::Range;
use super::{FORMAT, Stamp, StoreError};

const FORMAT_KEY: &str = "format";

pub(super) struct Disk {
    folder: PathBuf,
    /// The error while it could not be opened again after a failed write.
    open: RwLock<Result<Open, StoreError>>,
    /// Held for as long as the store is ours, even while sled is closed.
    _lock: File,
}

struct Open {
    db: sled::Db,
    /// Sled's own flush is no fsync.
    log: File,
}

impl Disk {
    pub fn open(folder: &Path) -> Result<Self, StoreError> {
        let unusable = |error: std::io::Error| StoreError::Folder {
            folder: folder.to_owned(),
            cause: error.to_string(),
        };
        create_private(&folder.join("store")).map_err(unusable)?;
        let lock = File::create(folder.join("lock")).map_err(unusable)?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => StoreError::Locked(folder.to_owned()),
            TryLockError::Error(error) => unusable(error),
        })?;
        let disk = Self {
            folder: folder.to_owned(),
            open: RwLock::new(Ok(Open::at(folder)?)),
            _lock: lock,
        };
        disk.check_format()?;
        Ok(disk)
    }

    fn check_format(&self) -> Result<(), StoreError> {
        let ours = FORMAT.to_string();
        match self.get(FORMAT_KEY)?.0 {
            Some(found) if found == ours => Ok(()),
            Some(found) => {
                Err(StoreError::Format { found: String::from_utf8_lossy(&found).into_owned() })
            }
            None => {
                self.apply([(FORMAT_KEY.to_owned(), Stamp(Some(ours.as_str().into())))].into())?;
                self.sync()
            }
        }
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

    /// All of the changes or, after a crash, none.
    pub fn apply(&self, changes: BTreeMap<String, Stamp>) -> Result<(), StoreError> {
        let mut batch = sled::Batch::default();
        for (key, stamp) in changes {
            match stamp.0 {
                Some(value) => batch.insert(key.as_str(), value),
                None => batch.remove(key.as_str()),
            }
        }
        self.with(|open| Ok(open.db.apply_batch(batch)?))
    }

    pub fn sync(&self) -> Result<(), StoreError> {
        self.with(|open| {
            open.db.flush()?;
            Ok(open.log.sync_data()?)
        })
    }

    pub fn is_open(&self) -> bool {
        self.with(|_| Ok(())).is_ok()
    }

    /// After a failed write, sled refuses all others until it has been dropped and opened again.
    pub fn reopen(&self, cause: &StoreError) {
        let mut open = self.open.write().unwrap_or_else(PoisonError::into_inner);
        *open = Err(cause.clone());
        match Open::at(&self.folder) {
            Ok(fresh) => *open = Ok(fresh),
            Err(error) => tracing::warn!("the store cannot be opened yet: {error}"),
        }
    }

    fn with<T>(&self, work: impl FnOnce(&Open) -> Result<T, StoreError>) -> Result<T, StoreError> {
        work(
            self.open
                .read()
                .unwrap_or_else(PoisonError::into_inner)
                .as_ref()
                .map_err(Clone::clone)?,
        )
    }
}

impl Open {
    fn at(folder: &Path) -> Result<Self, StoreError> {
        let path = folder.join("store");
        // A page above a quarter of a segment goes to a file that sled never syncs, so segments are large.
        let db = sled::Config::new()
            .path(&path)
            .cache_capacity(16 << 20)
            .segment_size(8 << 20)
            .open()?;
        Ok(Self { db, log: File::options().write(true).open(path.join("db"))? })
    }
}

fn create_private(folder: &Path) -> std::io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}
