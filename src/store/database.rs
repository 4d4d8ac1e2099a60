//! One sled database in a numbered folder, set up so that a synced write survives.
//!
//! A rewrite or a restore fills the next number and writes the format key last. So the database to
//! use is the highest that has that key, wherever a crash struck.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::{FORMAT, Stamp, StoreError};

pub(super) const FORMAT_KEY: &str = "format";

pub(super) struct Database {
    pub db: sled::Db,
    /// Sled's own flush is no fsync.
    log: File,
    path: PathBuf,
}

impl Database {
    /// The newest complete database under `folder`, or a new one. What a rewrite left behind is removed.
    pub fn current(folder: &Path) -> Result<Self, StoreError> {
        let numbers = numbers(folder)?;
        for &number in numbers.iter().rev() {
            let database = Self::at(folder.join(number.to_string()))?;
            let Some(format) = database.db.get(FORMAT_KEY)? else { continue };
            if format != FORMAT.to_string() {
                return Err(StoreError::Format {
                    found: String::from_utf8_lossy(&format).into_owned(),
                });
            }
            for other in numbers.iter().filter(|&&other| other != number) {
                remove(&folder.join(other.to_string()));
            }
            return Ok(database);
        }
        let fresh = Self::at(folder.join(numbers.last().unwrap_or(&1).to_string()))?;
        if !fresh.db.is_empty() {
            return Err(StoreError::HalfRestored(folder.to_owned()));
        }
        fresh.complete()?;
        Ok(fresh)
    }

    /// An empty database, which does not count until it is [complete](Self::complete).
    pub fn next(folder: &Path) -> Result<Self, StoreError> {
        Self::at(folder.join((numbers(folder)?.last().unwrap_or(&0) + 1).to_string()))
    }

    fn at(path: PathBuf) -> Result<Self, StoreError> {
        // A page above a quarter of a segment goes to a file that sled never syncs, so segments are large.
        let db = open_once_free(
            &sled::Config::new().path(&path).cache_capacity(16 << 20).segment_size(8 << 20),
        )?;
        Ok(Self { db, log: File::options().write(true).open(path.join("db"))?, path })
    }

    pub fn complete(&self) -> Result<(), StoreError> {
        self.sync()?;
        self.db.insert(FORMAT_KEY, FORMAT.to_string().as_str())?;
        self.sync()?;
        // The new files' names must reach the disk too.
        #[cfg(unix)]
        for folder in self.path.ancestors().take(3).filter(|folder| folder.is_dir()) {
            File::open(folder)?.sync_all()?;
        }
        Ok(())
    }

    /// All of the changes or, after a crash, none.
    pub fn apply(
        &self,
        changes: impl IntoIterator<Item = (String, Stamp), IntoIter: ExactSizeIterator>,
    ) -> Result<(), StoreError> {
        let changes = changes.into_iter();
        if changes.len() == 1 {
            return self.copy(changes);
        }
        let mut batch = sled::Batch::default();
        for (key, stamp) in changes {
            match stamp.0 {
                Some(value) => batch.insert(key.as_str(), value),
                None => batch.remove(key.as_str()),
            }
        }
        Ok(self.db.apply_batch(batch)?)
    }

    /// Key by key, without the lock on all readers that a batch takes.
    pub fn copy(
        &self,
        changes: impl IntoIterator<Item = (String, Stamp)>,
    ) -> Result<(), StoreError> {
        for (key, stamp) in changes {
            match stamp.0 {
                Some(value) => self.db.insert(key, value)?,
                None => self.db.remove(key)?,
            };
        }
        Ok(())
    }

    pub fn sync(&self) -> Result<(), StoreError> {
        self.db.flush()?;
        Ok(self.log.sync_data()?)
    }

    pub fn delete(self) {
        let path = self.path.clone();
        drop(self);
        remove(&path);
    }
}

/// The folder's lock is ours, so sled's own can only be held by the background threads of a database
/// that we have just closed. They let go in a moment.
fn open_once_free(config: &sled::Config) -> sled::Result<sled::Db> {
    let give_up = Instant::now() + Duration::from_secs(10);
    loop {
        match config.open() {
            Err(error)
                if error.to_string().contains("could not acquire lock")
                    && Instant::now() < give_up =>
            {
                std::thread::sleep(Duration::from_millis(5));
            }
            opened => return opened,
        }
    }
}

/// In rising order.
fn numbers(folder: &Path) -> Result<Vec<u64>, StoreError> {
    let entries = fs::read_dir(folder)?.collect::<Result<Vec<_>, _>>()?;
    let mut numbers: Vec<u64> =
        entries.iter().filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect();
    numbers.sort_unstable();
    Ok(numbers)
}

/// A failure only leaves it for the next start.
fn remove(path: &Path) {
    if let Err(error) = fs::remove_dir_all(path) {
        tracing::warn!("{} could not be removed: {error}", path.display());
    }
}
