use std::path::Path;

use ratsu::accounts::session::{self, Keep};
use ratsu::accounts::{Account, Standing, User};
use ratsu::app::{chores, users};
use ratsu::clock::{DAY, HOUR, Seconds};
use ratsu::store::{Key, Read, Store};

use crate::{store, write};

const START: Seconds = 20_000 * DAY + 12 * HOUR;

fn signed_in(store: &Store, standing: Standing, keep: Keep, name: Option<&str>) -> (User, String) {
    let account = Account { name: name.map(str::to_owned), ..Account::new(standing, START) };
    write(store, move |batch| {
        let user = User::create(batch, account)?;
        let token = session::open(batch, &user, keep, START)?.token;
        Ok((user, token))
    })
}

fn files_contain(path: &Path, text: &str) -> bool {
    if path.is_dir() {
        return path.read_dir().unwrap().any(|entry| files_contain(&entry.unwrap().path(), text));
    }
    String::from_utf8_lossy(&std::fs::read(path).unwrap()).contains(text)
}

#[test]
fn old_sign_ins_and_idle_guests_expire() {
    let (store, _folder) = store();
    let (member, token) = signed_in(&store, Standing::Member, Keep::Shared, Some("one"));
    let (idle, _) = signed_in(&store, Standing::Guest, Keep::Remembered, None);
    let (returning, cookie) = signed_in(&store, Standing::Guest, Keep::Remembered, None);
    let works_after = |seconds| session::find(&store, &token, START + seconds).unwrap().is_some();
    assert_eq!([works_after(HOUR), works_after(HOUR + 1)], [true, false]);
    write(&store, move |batch| session::renew(batch, &cookie, START + 100 * DAY));
    let left_after = |days| {
        assert!(chores::run(&store, 0, START + days * DAY));
        let sessions = store.scan(&Key::<session::Session>::new(session::PREFIX)).unwrap().len();
        (
            [&member, &idle, &returning].map(|user| User::load(&store, user.id).unwrap().is_some()),
            sessions,
        )
    };
    assert_eq!(left_after(179), ([true, true, true], 2));
    assert_eq!(left_after(181), ([true, false, true], 1));
}

#[test]
fn an_erased_name_is_gone_from_the_files_after_the_next_rewrite() {
    let (store, folder) = store();
    let (erased, _) = signed_in(&store, Standing::Pupil, Keep::Shared, Some("Erased Pupil"));
    signed_in(&store, Standing::Pupil, Keep::Shared, Some("Kept Pupil"));
    store.write_blocking(move |batch| users::erase(batch, &erased)).unwrap();
    assert!(files_contain(folder.path(), "Erased Pupil"));
    assert!(chores::run(&store, 0, START));
    assert!(
        !files_contain(folder.path(), "Erased Pupil") && files_contain(folder.path(), "Kept Pupil")
    );
    assert!(!store.holds_erased_data().unwrap());
}

#[test]
fn the_last_seven_daily_backups_are_kept() {
    let (store, folder) = store();
    for day in [0, 1, 2, 3, 4, 5, 6, 7, 8, 8] {
        assert!(chores::run(&store, 7, START + day * DAY));
    }
    let mut kept: Vec<_> = folder
        .path()
        .join("backups")
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    kept.sort();
    assert_eq!(
        kept,
        (2..=8).map(|day| ratsu::app::backups::file_name(START + day * DAY)).collect::<Vec<_>>()
    );
}
