//! One write's changes, which it can read back before they are applied.

use std::collections::BTreeMap;
use std::ops::Bound;

use super::disk::Disk;
use super::record::{Range, end_of};
use super::rewrite::ERASED_KEY;
use super::{Key, Read, Record, Stamp, StoreError};

pub(super) type Changes = BTreeMap<String, Stamp>;

pub struct Batch<'a> {
    disk: &'a Disk,
    /// Those of the writes just before this one, which will be applied with it.
    earlier: &'a Changes,
    pub(super) changes: Changes,
}

impl<'a> Batch<'a> {
    pub(super) fn new(disk: &'a Disk, earlier: &'a Changes) -> Self {
        Self { disk, earlier, changes: Changes::new() }
    }

    pub fn put<R: Record>(&mut self, key: &Key<R>, record: &R) -> Result<(), StoreError> {
        self.changes.insert(key.as_str().to_owned(), Stamp::of(key.as_str(), record)?);
        Ok(())
    }

    /// Reads a record, or its default, and writes it back changed.
    pub fn update<R: Record + Default, T>(
        &mut self,
        key: &Key<R>,
        change: impl FnOnce(&mut R) -> T,
    ) -> Result<T, StoreError> {
        let mut record = self.get(key)?.unwrap_or_default();
        let result = change(&mut record);
        self.put(key, &record)?;
        Ok(result)
    }

    pub fn delete<R>(&mut self, key: &Key<R>) {
        self.changes.insert(key.as_str().to_owned(), Stamp(None));
    }

    /// Deletes every key that starts with `prefix`, whatever it holds, and has the next rewrite remove its traces.
    pub fn delete_under(&mut self, prefix: &str) -> Result<(), StoreError> {
        let found = self.stamps(
            (Bound::Included(prefix), Bound::Excluded(&end_of(prefix))),
            usize::MAX,
            false,
        )?;
        self.changes.extend(found.into_iter().map(|(key, _)| (key, Stamp(None))));
        self.changes.insert(ERASED_KEY.to_owned(), Stamp(Some(sled::IVec::default())));
        Ok(())
    }
}

impl Read for Batch<'_> {
    fn stamp(&self, key: &str) -> Result<Stamp, StoreError> {
        self.changes
            .get(key)
            .or_else(|| self.earlier.get(key))
            .map_or_else(|| self.disk.get(key), |changed| Ok(changed.clone()))
    }

    fn stamps(
        &self,
        range: Range,
        limit: usize,
        backwards: bool,
    ) -> Result<Vec<(String, Stamp)>, StoreError> {
        let changed = [self.earlier, &self.changes]
            .into_iter()
            .flat_map(|changes| changes.range::<str, _>(range));
        let changes: Vec<_> = changed.map(|(key, stamp)| (key.clone(), stamp.clone())).collect();
        let stored = self.disk.range(range, limit.saturating_add(changes.len()), backwards)?;
        let mut merged = BTreeMap::from_iter(stored);
        merged.extend(changes);
        let present = merged.into_iter().filter(|(_, stamp)| stamp.0.is_some());
        Ok(if backwards {
            present.rev().take(limit).collect()
        } else {
            present.take(limit).collect()
        })
    }
}
