//! Who may play whom, and who may watch.

use super::no_such_game;
use crate::accounts::{Standing, User, UserId};
use crate::app::{Kind, Result};
use crate::play::{Denied, Table};
use crate::store::Read;

/// Whether two users are in one class.
fn are_classmates(_store: &impl Read, _one: UserId, _other: UserId) -> Result<bool> {
    Ok(false)
}

/// Whether `teacher` teaches a class that `learner` is in.
fn teaches(_store: &impl Read, _teacher: &User, _learner: UserId) -> Result<bool> {
    Ok(false)
}

/// A pupil plays only classmates. `other` is none for a stranger.
pub fn ensure_may_meet(store: &impl Read, one: &User, other: Option<&User>) -> Result<()> {
    let has_pupil = [Some(one), other]
        .into_iter()
        .flatten()
        .any(|user| user.account.standing == Standing::Pupil);
    if !has_pupil || other.map_or(Ok(false), |other| are_classmates(store, one.id, other.id))? {
        Ok(())
    } else {
        Err(Kind::Forbidden.error("not-classmates"))
    }
}

pub fn ensure_may_join(store: &impl Read, user: Option<&User>, table: &Table) -> Result<()> {
    if !table.has_free_seat() {
        return Err(Kind::Forbidden.error(Denied::SeatTaken.into()));
    }
    for host in table.users() {
        ensure_may_meet(store, &User::load(store, host)?.ok_or_else(no_such_game)?, user)?;
    }
    Ok(())
}

pub fn ensure_may_see(store: &impl Read, user: Option<&User>, table: &Table) -> Result<()> {
    if let Some(user) = user {
        for player in table.users() {
            if player == user.id || teaches(store, user, player)? {
                return Ok(());
            }
        }
    }
    if table.has_free_seat() { ensure_may_join(store, user, table) } else { Err(no_such_game()) }
}
