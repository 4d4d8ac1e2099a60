//! What a user's latest creations made, so that a repeated request makes nothing more.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::{Id, UserId, token_hash};
use crate::store::{Batch, Read, Record, StoreError};

const KEPT: usize = 24;

/// The hash of a request's key, and the ids that it made. Newest first.
#[derive(Default, Serialize, Deserialize)]
struct Receipts(VecDeque<(String, Vec<u64>)>);

impl Record for Receipts {}

/// Runs `make`, unless this user has sent `key` before: then it gives the ids made that time.
pub fn once<const KIND: char, E: From<StoreError>>(
    batch: &mut Batch,
    user: UserId,
    key: Option<&str>,
    make: impl FnOnce(&mut Batch) -> Result<Vec<Id<KIND>>, E>,
) -> Result<Vec<Id<KIND>>, E> {
    let Some(hash) = key.map(token_hash) else { return make(batch) };
    let place = user.key("receipts");
    let Receipts(mut receipts) = batch.get(&place)?.unwrap_or_default();
    if let Some((_, made)) = receipts.iter().find(|(known, _)| *known == hash) {
        return Ok(made.iter().copied().map(Id).collect());
    }
    let made = make(batch)?;
    receipts.push_front((hash, made.iter().map(|id| id.0).collect()));
    receipts.truncate(KEPT);
    batch.put(&place, &Receipts(receipts))?;
    Ok(made)
}
