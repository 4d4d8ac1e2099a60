//! What the server does by itself once a day: expiry, a rewrite after erasures, and a backup.

use std::collections::HashSet;
use std::sync::Weak;
use std::time::Duration;

use super::{App, Result, backups, users};
use crate::accounts::session::{self, Keep, Session};
use crate::accounts::{Standing, User, UserId};
use crate::clock::{self, Seconds};
use crate::progress::tally;
use crate::store::{Key, Read, Store};

/// A classroom laptop may be on for one lesson only, so the first look comes soon after the start.
const FIRST_LOOK: Duration = Duration::from_secs(60);
const LOOK_EVERY: Duration = Duration::from_secs(15 * 60);
const SESSIONS_AT_A_TIME: usize = 20;

pub fn start(app: Weak<App>, keep_backups: usize) -> std::io::Result<()> {
    let work = move || {
        let mut done_on = None;
        std::thread::sleep(FIRST_LOOK);
        while let Some(store) = app.upgrade().map(|app| app.store.clone()) {
            let now = clock::now();
            if done_on != Some(clock::date(now)) && run(&store, keep_backups, now) {
                done_on = Some(clock::date(now));
            }
            drop(store);
            std::thread::sleep(LOOK_EVERY);
        }
    };
    std::thread::Builder::new().name("chores".to_owned()).spawn(work).map(drop)
}

/// Whether all were done. One that fails does not hold up the others.
pub fn run(store: &Store, keep_backups: usize, now: Seconds) -> bool {
    let backup = backups::save_daily(store, keep_backups, now)
        .map(|made| made.map(|path| format!("made {}", path.display())));
    let expiry = expire(store, now)
        .map(|guests| (guests > 0).then(|| format!("erased {guests} idle guests")));
    let rewrite = store
        .holds_erased_data()
        .and_then(|due| due.then(|| store.rewrite().map(|()| "done".to_owned())).transpose());
    [report("backup", backup), report("expiry", expiry), report("rewrite", rewrite)]
        .into_iter()
        .all(|done| done)
}

fn report(chore: &str, result: Result<Option<String>, impl std::fmt::Display>) -> bool {
    match &result {
        Ok(Some(what)) => tracing::info!("daily {chore}: {what}"),
        Ok(None) => {}
        Err(error) => tracing::error!("the daily {chore} failed, and will be tried again: {error}"),
    }
    result.is_ok()
}

/// Removes ended sign-ins, and erases and counts the guests who have none left and have long been idle.
fn expire(store: &Store, now: Seconds) -> Result<usize> {
    let signed_in = expire_sessions(store, now)?;
    let (mut erased, mut after) = (0, String::new());
    while let Some(name) = store.next_child("user/", &after)? {
        if let Some(id) = name.parse().ok().filter(|id| !signed_in.contains(id))
            && idle_guest(store, id, now)?.is_some()
        {
            erased += store.write_blocking(move |batch| {
                idle_guest(batch, id, now)?
                    .map_or(Ok(0), |guest| users::erase(batch, &guest).map(|()| 1))
            })?;
        }
        after = name;
    }
    Ok(erased)
}

fn idle_guest(store: &impl Read, id: UserId, now: Seconds) -> Result<Option<User>> {
    let Some(guest) =
        User::load(store, id)?.filter(|user| user.account.standing == Standing::Guest)
    else {
        return Ok(None);
    };
    let last_seen = tally::get(store, id)?.last_active.max(guest.account.created);
    Ok((now > last_seen + Keep::Remembered.idle_limit()).then_some(guest))
}

/// The users who are still signed in somewhere.
fn expire_sessions(store: &Store, now: Seconds) -> Result<HashSet<UserId>> {
    let key = |hash: &str| Key::<Session>::new(format!("{}{hash}", session::PREFIX));
    let (mut signed_in, mut after) = (HashSet::new(), String::new());
    loop {
        let sessions = store.scan_after(&key(""), &after, SESSIONS_AT_A_TIME)?;
        let Some((last, _)) = sessions.last() else { return Ok(signed_in) };
        after.clone_from(last);
        let (ended, alive): (Vec<_>, Vec<_>) =
            sessions.into_iter().partition(|(_, session)| session.is_expired(now));
        signed_in.extend(alive.into_iter().map(|(_, session)| session.user));
        if !ended.is_empty() {
            store.write_blocking(move |batch| -> Result<()> {
                ended.iter().for_each(|(hash, _)| batch.delete(&key(hash)));
                Ok(())
            })?;
        }
    }
}
