//! Where attempts are kept. Recent ones have a key each; older ones are sealed in blocks, because
//! sled's memory, disk use and opening time follow the number of keys.

use std::collections::{BTreeMap, VecDeque};

use serde::{Deserialize, Serialize};

use super::{Attempt, AttemptId};
use crate::accounts::{Id, UserId, token_hash};
use crate::clock::Seconds;
use crate::exercise::Exercise;
use crate::store::{Batch, Key, Read, Record, Stamp, StoreError};

const BLOCK: u32 = 16;

/// A user's latest attempts, newest first.
#[derive(Default, Serialize, Deserialize)]
struct Desk {
    count: u32,
    recent: VecDeque<Recent>,
}

#[derive(Serialize, Deserialize)]
struct Recent {
    id: AttemptId,
    exercise: String,
    /// The hash of the `Idempotency-Key` that made it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    key: Option<String>,
}

#[derive(Default, Serialize, Deserialize)]
struct Block(Vec<Attempt>);

impl Record for Desk {}
impl Record for Block {}

fn desk_key(user: UserId) -> Key<Desk> {
    user.key("desk")
}

fn open_key(user: UserId, id: impl std::fmt::Display) -> Key<Attempt> {
    user.key(format_args!("open/{id}"))
}

fn block_number(id: AttemptId) -> u32 {
    (id.0 >> 32) as u32 / BLOCK
}

fn block_key(user: UserId, id: AttemptId) -> Key<Block> {
    user.key(format_args!("sealed/{:08x}", block_number(id)))
}

/// Begins an attempt. A repeated `key` gets the attempt that it made before, as it was then.
pub fn start(
    batch: &mut Batch,
    user: UserId,
    exercise: Exercise,
    par: Option<usize>,
    key: Option<&str>,
    now: Seconds,
) -> Result<Attempt, StoreError> {
    let mut desk = batch.get(&desk_key(user))?.unwrap_or_default();
    let key = key.map(token_hash);
    if let Some(made) = desk.recent.iter().find(|recent| key.is_some() && recent.key == key)
        && let Some(attempt) = load(batch, user, made.id)?
    {
        return Ok(Attempt { steps: Vec::new(), ..attempt });
    }
    let id = Id(u64::from(desk.count) << 32 | u64::from(rand::random::<u32>()));
    if desk.count.is_multiple_of(BLOCK) {
        seal(batch, user, block_number(id).saturating_sub(1))?;
    }
    desk.count += 1;
    desk.recent.push_front(Recent { id, exercise: exercise.id.clone(), key });
    desk.recent.truncate(BLOCK as usize);
    batch.put(&desk_key(user), &desk)?;
    let attempt = Attempt { id, exercise, par, started: now, steps: Vec::new() };
    save(batch, user, &attempt)?;
    Ok(attempt)
}

/// An attempt that goes on after it was sealed gets a key again, which is read first.
pub(super) fn save(batch: &mut Batch, user: UserId, attempt: &Attempt) -> Result<(), StoreError> {
    batch.put(&open_key(user, attempt.id), attempt)
}

fn seal(batch: &mut Batch, user: UserId, before_block: u32) -> Result<(), StoreError> {
    let open: Vec<Attempt> =
        batch.scan(&open_key(user, ""))?.into_iter().map(|(_, attempt)| attempt).collect();
    for group in open.chunk_by(|one, next| block_number(one.id) == block_number(next.id)) {
        if block_number(group[0].id) >= before_block {
            break;
        }
        let sealed = batch.update(&block_key(user, group[0].id), |Block(block)| {
            block.retain(|old| group.iter().all(|attempt| attempt.id != old.id));
            block.extend_from_slice(group);
            block.sort_by_key(|attempt| attempt.id);
        });
        match sealed {
            Ok(()) => group.iter().for_each(|attempt| batch.delete(&open_key(user, attempt.id))),
            // They keep their own keys.
            Err(StoreError::TooBig(_)) => {}
            Err(error) => return Err(error),
        }
    }
    Ok(())
}

pub fn load(store: &impl Read, user: UserId, id: AttemptId) -> Result<Option<Attempt>, StoreError> {
    Ok(load_stamped(store, user, id)?.map(|(attempt, _)| attempt))
}

/// With a stamp for [`is_unchanged`].
pub fn load_stamped(
    store: &impl Read,
    user: UserId,
    id: AttemptId,
) -> Result<Option<(Attempt, Stamp)>, StoreError> {
    let (open, stamp) = store.get_stamped(&open_key(user, id))?;
    let attempt = match open {
        Some(attempt) => Some(attempt),
        None => store
            .get(&block_key(user, id))?
            .and_then(|Block(block)| block.into_iter().find(|attempt| attempt.id == id)),
    };
    Ok(attempt.map(|attempt| (attempt, stamp)))
}

/// Whether nobody has added to the attempt, or erased it, since it was loaded with `steps` steps.
pub fn is_unchanged(
    batch: &Batch,
    user: UserId,
    id: AttemptId,
    steps: usize,
    stamp: &Stamp,
) -> Result<bool, StoreError> {
    let key = open_key(user, id);
    if stamp.is_present() {
        return Ok(batch.stamp(key.as_str())? == *stamp);
    }
    Ok(load(batch, user, id)?.is_some_and(|attempt| attempt.steps.len() == steps))
}

/// The latest attempts, newest first, each with its exercise's id.
pub fn recent(store: &impl Read, user: UserId) -> Result<Vec<(AttemptId, String)>, StoreError> {
    let desk = store.get(&desk_key(user))?.unwrap_or_default();
    Ok(desk.recent.into_iter().map(|recent| (recent.id, recent.exercise)).collect())
}

/// Every attempt, oldest first. For exports only: no page reads all of history.
pub fn all(store: &impl Read, user: UserId) -> Result<Vec<Attempt>, StoreError> {
    let open = store.scan(&open_key(user, ""))?.into_iter().map(|(_, attempt)| attempt);
    let sealed =
        store.scan::<Block>(&user.key("sealed/"))?.into_iter().flat_map(|(_, Block(block))| block);
    let by_id: BTreeMap<_, _> = sealed.chain(open).map(|attempt| (attempt.id, attempt)).collect();
    Ok(by_id.into_values().collect())
}
