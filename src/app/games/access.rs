//! Who may play whom, and who may watch.

use super::no_such_game;
use crate::accounts::{Standing, User, UserId};
use crate::app::classes::teaches;
use crate::app::{Kind, Result};
use crate::classroom::{Class, Memberships};
use crate::play::{Denied, Table};
use crate::store::Read;

/// Whether `learner` is a pupil, not an archived one, of a class that passes `test`.
fn attends(store: &impl Read, learner: UserId, test: impl Fn(&Class) -> bool) -> Result<bool> {
    for id in Memberships::of(store, learner)?.attends {
        if Class::load(store, id)?
            .is_some_and(|class| class.pupil(learner).is_some() && test(&class))
        {
            return Ok(true);
        }
    }
    Ok(false)
}

/// A pupil plays only classmates. `other` is none for a stranger.
pub fn ensure_may_meet(store: &impl Read, one: &User, other: Option<&User>) -> Result<()> {
    let has_pupil = [Some(one), other]
        .into_iter()
        .flatten()
        .any(|user| user.account.standing == Standing::Pupil);
    if !has_pupil
        || other.map_or(Ok(false), |other| {
            attends(store, one.id, |class| class.pupil(other.id).is_some())
        })?
    {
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
            if player == user.id || attends(store, player, |class| teaches(user, class))? {
                return Ok(());
            }
        }
    }
    if table.has_free_seat() { ensure_may_join(store, user, table) } else { Err(no_such_game()) }
}
