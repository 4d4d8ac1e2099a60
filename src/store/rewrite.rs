//! Copying the live records into new files and deleting the old, while serving. Sled only appends,
//! so this is what removes erased data from the disk.

use std::sync::Arc;

use super::database::Database;
use super::snapshot::Snapshot;
use super::{Read, Store, StoreError};

/// Present from when something was erased until a rewrite begins.
pub(super) const ERASED_KEY: &str = "erased";

impl Store {
    pub fn holds_erased_data(&self) -> Result<bool, StoreError> {
        Ok(self.stamp(ERASED_KEY)?.is_present())
    }

    /// Blocks this thread. Other writes wait only while those made meanwhile are copied over.
    pub fn rewrite(&self) -> Result<(), StoreError> {
        let (disk, snapshot) = (Arc::clone(&self.0.disk), Snapshot::of(self)?);
        let next = Database::next(&disk.folder.databases())?;
        let copied =
            snapshot.each(|key, stamp| next.copy((key != ERASED_KEY).then_some((key, stamp))));
        if let Err(error) = copied.and_then(|()| next.sync()) {
            next.delete();
            return Err(error);
        }
        let old = self.write_blocking(move |_| {
            // So that opening the store again, below, can lose no write that is about to be acknowledged.
            if let Err(error) = disk.sync() {
                next.delete();
                return Err(error);
            }
            let finished = snapshot
                .changes()
                .and_then(|changes| next.copy(changes))
                .and_then(|()| next.complete());
            if let Err(error) = finished {
                next.delete();
                // Should it have survived complete, no further write may go to the old one.
                disk.reopen(&error);
                return Err(error);
            }
            Ok(disk.replace(Ok(next)))
        })?;
        old.into_iter().for_each(Database::delete);
        Ok(())
    }
}
