//! The store as it was at one moment, read while writing goes on. Sled has no such thing, so the
//! writer keeps the old value of each key that it changes while a snapshot is open.

use std::collections::BTreeMap;
use std::ops::Bound;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use super::database::FORMAT_KEY;
use super::disk::Disk;
use super::{Stamp, Store, StoreError};

const KEYS_AT_A_TIME: usize = 64;

type Originals = Mutex<Result<BTreeMap<String, Stamp>, StoreError>>;

#[derive(Default)]
pub(super) struct Snapshots(Mutex<Vec<Weak<Originals>>>);

pub(super) struct Snapshot {
    disk: Arc<Disk>,
    originals: Arc<Originals>,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Snapshots {
    /// To be called before `keys` change.
    pub fn remember<'a>(
        &self,
        disk: &Disk,
        keys: impl Iterator<Item = &'a String> + Clone,
    ) -> Result<(), StoreError> {
        for snapshot in self.open() {
            if let Ok(originals) = &mut *locked(&snapshot) {
                for key in keys.clone() {
                    if !originals.contains_key(key) {
                        originals.insert(key.clone(), disk.get(key)?);
                    }
                }
            }
        }
        Ok(())
    }

    pub fn spoil(&self, cause: &StoreError) {
        for snapshot in self.open() {
            *locked(&snapshot) = Err(cause.clone());
        }
    }

    fn open(&self) -> Vec<Arc<Originals>> {
        let mut snapshots = locked(&self.0);
        snapshots.retain(|snapshot| snapshot.strong_count() > 0);
        snapshots.iter().filter_map(Weak::upgrade).collect()
    }
}

impl Snapshot {
    /// It begins as a write does, so between two others.
    pub fn of(store: &Store) -> Result<Self, StoreError> {
        let snapshot = Self {
            disk: Arc::clone(&store.0.disk),
            originals: Arc::new(Mutex::new(Ok(BTreeMap::new()))),
        };
        store.write_blocking(move |_| {
            locked(&snapshot.disk.snapshots.0).push(Arc::downgrade(&snapshot.originals));
            Ok(snapshot)
        })
    }

    /// Every record, in the order of the keys.
    pub fn each<E: From<StoreError>>(
        &self,
        mut visit: impl FnMut(String, Stamp) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut after = String::new();
        loop {
            // The store is read first: whatever had changed by then has its original kept.
            let stored = self.disk.range(
                (Bound::Excluded(&after), Bound::Unbounded),
                KEYS_AT_A_TIME,
                false,
            )?;
            let last = stored.last().map(|(key, _)| key.clone());
            let span = (
                Bound::Excluded(after.as_str()),
                last.as_deref().map_or(Bound::Unbounded, Bound::Included),
            );
            let mut records = BTreeMap::from_iter(stored);
            records.extend(self.originals(span)?);
            for (key, stamp) in
                records.into_iter().filter(|(key, stamp)| stamp.is_present() && key != FORMAT_KEY)
            {
                visit(key, stamp)?;
            }
            let Some(last) = last else { return Ok(()) };
            after = last;
        }
    }

    /// The keys written since it began, each with its present value.
    pub fn changes(&self) -> Result<Vec<(String, Stamp)>, StoreError> {
        let keys =
            self.originals((Bound::Unbounded, Bound::Unbounded))?.into_iter().map(|(key, _)| key);
        keys.map(|key| self.disk.get(&key).map(|stamp| (key, stamp))).collect()
    }

    fn originals(&self, span: super::record::Range) -> Result<Vec<(String, Stamp)>, StoreError> {
        let originals = locked(&self.originals);
        let kept = originals.as_ref().map_err(Clone::clone)?.range::<str, _>(span);
        Ok(kept.map(|(key, stamp)| (key.clone(), stamp.clone())).collect())
    }
}
