use ratsu::store::{Key, Read, Record, Store, StoreError};
use serde::{Deserialize, Serialize};

use crate::{Count, counts, key, store, while_writing, write};

#[test]
fn a_write_that_fails_or_panics_changes_nothing_and_harms_no_other() {
    let (store, _folder) = store();
    let failed = store
        .write_blocking(|batch| batch.put(&key(1), &Count(1)).and(Err::<(), _>(StoreError::Busy)));
    let panicked = store.write_blocking(|batch| -> Result<(), StoreError> {
        batch.put(&key(2), &Count(2))?;
        panic!("on purpose")
    });
    write(&store, |batch| batch.put(&key(3), &Count(3)));
    assert!(failed.is_err() && panicked.is_err());
    assert_eq!(counts(&store), [("0003".to_owned(), Count(3))]);
}

#[test]
fn a_write_reads_its_own_changes() {
    let (store, _folder) = store();
    write(&store, |batch| (1..=3).try_for_each(|number| batch.put(&key(number), &Count(0))));
    let seen = write(&store, |batch| {
        batch.delete(&key(3));
        batch.put(&key(2), &Count(7))?;
        batch.scan_last(&Key::<Count>::new("count/"), 1)
    });
    assert_eq!(seen, [("0002".to_owned(), Count(7))]);
}

#[derive(Serialize, Deserialize)]
struct Noise(Vec<u64>);

impl Record for Noise {
    const VERSION: u8 = 2;
}

#[test]
fn the_largest_records_stay_out_of_the_files_that_sled_never_syncs() {
    let (store, folder) = store();
    let put = |number: usize, words| {
        let noise = Noise((0..words).map(|_| rand::random()).collect());
        store.write_blocking(move |batch| batch.put(&Key::new(format!("noise/{number}")), &noise))
    };
    assert!(matches!(put(0, 14_000), Err(StoreError::TooBig(_))));
    (0..100).for_each(|number| put(number % 40, 10_500).unwrap());
    assert_eq!(folder.path().join("store/1/blobs").read_dir().unwrap().count(), 0);
    assert!(matches!(store.get(&Key::<Count>::new("noise/1")), Err(StoreError::Damaged { .. })));
}

#[test]
fn a_rewrite_keeps_every_write_made_meanwhile() {
    let (store, folder) = store();
    let ((), transfers) = while_writing(&store, || (0..3).for_each(|_| store.rewrite().unwrap()));
    drop(store);
    let store = Store::open(folder.path()).unwrap();
    assert_eq!(store.get(&key(9999)).unwrap(), Some(Count(-(transfers as i64))));
    assert_eq!(counts(&store).iter().map(|(_, Count(count))| count).sum::<i64>(), 0);
    assert_eq!(folder.path().join("store").read_dir().unwrap().count(), 1);
}

#[test]
fn a_rewrite_that_was_cut_short_is_ignored() {
    let (store, folder) = store();
    write(&store, |batch| batch.put(&key(1), &Count(1)));
    drop(store);
    let unfinished = folder.path().join("store/2");
    std::fs::create_dir(&unfinished).unwrap();
    assert_eq!(counts(&Store::open(folder.path()).unwrap()).len(), 1);
    assert!(!unfinished.exists());
}

#[test]
fn opening_waits_for_the_lock_of_a_database_that_is_still_closing() {
    let (store, folder) = store();
    write(&store, |batch| batch.put(&key(1), &Count(1)));
    drop(store);
    let closing = std::fs::File::open(folder.path().join("store/1/db")).unwrap();
    closing.lock().unwrap();
    std::thread::spawn(move || {
        std::thread::sleep(std::time::Duration::from_millis(100));
        drop(closing);
    });
    assert_eq!(counts(&Store::open(folder.path()).unwrap()).len(), 1);
}
