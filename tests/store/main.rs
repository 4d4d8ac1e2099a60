//! The store, its backups and the daily chores, without a server.

mod backups;
mod chores;
mod progress;
mod writing;

use ratsu::store::{Key, Read, Record, Store, StoreError};
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
struct Count(i64);

impl Record for Count {}

fn key(number: usize) -> Key<Count> {
    Key::new(format!("count/{number:04}"))
}

fn store() -> (Store, TempDir) {
    let folder = TempDir::new().unwrap();
    (Store::open(folder.path()).unwrap(), folder)
}

fn write<T: Send + 'static>(
    store: &Store,
    work: impl FnOnce(&mut ratsu::store::Batch) -> Result<T, StoreError> + Send + 'static,
) -> T {
    store.write_blocking(work).unwrap()
}

fn counts(store: &Store) -> Vec<(String, Count)> {
    store.scan(&Key::new("count/")).unwrap()
}

/// Runs `job` while another thread keeps moving amounts between keys, making and deleting them. Their sum stays 0.
fn while_writing<T>(store: &Store, job: impl FnOnce() -> T) -> (T, usize) {
    let transfer = |turn: usize| {
        write(store, move |batch| {
            let (from, to) = (key(turn * 7 % 1000), key((turn * 7 + 501) % 1000));
            let amount = batch.get(&from)?.map_or(0, |Count(count)| count);
            batch.delete(&from);
            batch.update(&to, |Count(count)| *count += amount + 1)?;
            batch.update(&key(9999), |Count(count)| *count -= 1)
        });
    };
    (0..400).for_each(transfer);
    let done = std::sync::atomic::AtomicBool::new(false);
    std::thread::scope(|scope| {
        let writer = scope.spawn(|| {
            (400..)
                .take_while(|_| !done.load(std::sync::atomic::Ordering::Relaxed))
                .map(transfer)
                .count()
        });
        let result = job();
        done.store(true, std::sync::atomic::Ordering::Relaxed);
        (result, 400 + writer.join().unwrap())
    })
}
