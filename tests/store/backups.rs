use std::io::Write;

use ratsu::store::{RestoreError, Store};
use tempfile::TempDir;

use crate::{Count, counts, store, while_writing};

fn backup_of(store: &Store) -> Vec<u8> {
    let mut backup = Vec::new();
    store.back_up(&mut backup, |_| true).unwrap();
    backup
}

fn restored(backup: &[u8]) -> Result<(Store, TempDir), RestoreError> {
    let folder = TempDir::new().unwrap();
    let result = Store::restore(backup, folder.path());
    assert_eq!(result.is_err(), folder.path().read_dir().unwrap().next().is_none());
    result.map(|_| (Store::open(folder.path()).unwrap(), folder))
}

#[test]
fn a_backup_made_while_writing_shows_one_moment() {
    let (store, _folder) = store();
    // Each record waits for a write, so that the store is sure to change under the backup.
    let slowly =
        |_: &str| store.write_blocking(|_| Ok::<_, ratsu::store::StoreError>(true)).unwrap();
    let mut backup = Vec::new();
    let (_, transfers) = while_writing(&store, || store.back_up(&mut backup, slowly).unwrap());
    let (copy, _folder) = restored(&backup).unwrap();
    let counts = counts(&copy);
    assert_eq!(counts.iter().map(|(_, Count(count))| count).sum::<i64>(), 0);
    assert!((400..transfers as i64).contains(&-counts.last().unwrap().1.0));
}

#[test]
fn a_restored_store_is_identical() {
    let (store, _folder) = store();
    while_writing(&store, || ());
    let (copy, _folder) = restored(&backup_of(&store)).unwrap();
    assert_eq!((counts(&copy), backup_of(&copy)), (counts(&store), backup_of(&store)));
}

#[test]
fn a_damaged_or_newer_backup_restores_nothing() {
    let (store, folder) = store();
    while_writing(&store, || ());
    let backup = backup_of(&store);
    let refusal = |bytes: &[u8]| restored(bytes).err().unwrap();
    for at in [30, backup.len() / 2, backup.len() - 1] {
        let mut flipped = backup.clone();
        flipped[at] ^= 4;
        assert!(
            matches!(
                (refusal(&flipped), refusal(&backup[..at])),
                (RestoreError::Damaged(_), RestoreError::Damaged(_))
            ),
            "at {at}"
        );
    }
    let mut newer = backup.clone();
    (&mut newer[..]).write_all(b"ratsu backup 2").unwrap();
    assert!(matches!(
        (refusal(&newer), refusal(b"name,stars\n")),
        (RestoreError::Format(_), RestoreError::NotABackup)
    ));
    drop(store);
    assert!(matches!(Store::restore(&backup[..], folder.path()), Err(RestoreError::NotEmpty(_))));
}
