//! What a user's games add up to: their list, their totals and their missed mates. All are written
//! with the game, so that no page reads more games than it shows.

use std::collections::VecDeque;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{GameId, Kind, Slip, Table};
use crate::accounts::UserId;
use crate::exercise::Exercise;
use crate::rules::Color;
use crate::store::{Batch, Key, Read, Record, StoreError};

const BLOCK: usize = 100;
const MOST_MISSED_MATES: usize = 100;

/// Of finished full games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Totals {
    pub white: u64,
    pub black: u64,
    pub draws: u64,
}

#[derive(Default, Serialize, Deserialize)]
struct Shelf {
    count: usize,
    totals: Totals,
}

#[derive(Default, Serialize, Deserialize)]
struct Block(Vec<GameId>);

/// Newest first.
#[derive(Default, Serialize, Deserialize)]
struct MissedMates(VecDeque<Exercise>);

impl Record for Totals {}
impl Record for Shelf {}
impl Record for Block {}
impl Record for MissedMates {}

fn server_key() -> Key<Totals> {
    Key::new("game-totals")
}

fn shelf_key(user: UserId) -> Key<Shelf> {
    user.key("games")
}

fn block_key(user: UserId, number: usize) -> Key<Block> {
    user.key(format_args!("games/{number:08x}"))
}

fn missed_mates_key(user: UserId) -> Key<MissedMates> {
    user.key("missed-mates")
}

fn shelf(store: &impl Read, user: UserId) -> Result<Shelf, StoreError> {
    Ok(store.get(&shelf_key(user))?.unwrap_or_default())
}

impl Totals {
    fn count(&mut self, winner: Option<Color>) {
        *match winner {
            Some(Color::White) => &mut self.white,
            Some(Color::Black) => &mut self.black,
            None => &mut self.draws,
        } += 1;
    }

    /// White's, Black's and the draws' shares. They add up to 100, unless there is no game.
    pub fn percentages(self) -> [u64; 3] {
        let counts = [self.white, self.black, self.draws];
        let all: u64 = counts.iter().sum();
        if all == 0 {
            return [0; 3];
        }
        let mut shares = counts.map(|count| 100 * count / all);
        let mut most_cut_first = [0, 1, 2];
        most_cut_first.sort_by_key(|&index| std::cmp::Reverse(100 * counts[index] % all));
        let left = 100 - shares.iter().sum::<u64>();
        most_cut_first.into_iter().take(left as usize).for_each(|index| shares[index] += 1);
        shares
    }
}

pub fn server_totals(store: &impl Read) -> Result<Totals, StoreError> {
    Ok(store.get(&server_key())?.unwrap_or_default())
}

pub fn totals(store: &impl Read, user: UserId) -> Result<Totals, StoreError> {
    Ok(shelf(store, user)?.totals)
}

/// The user's games, newest first: at most `limit`, after skipping `skip`.
pub fn games(
    store: &impl Read,
    user: UserId,
    skip: usize,
    limit: usize,
) -> Result<Vec<GameId>, StoreError> {
    let end = shelf(store, user)?.count.saturating_sub(skip);
    let start = end.saturating_sub(limit);
    let mut ids = Vec::new();
    for number in start / BLOCK..end.div_ceil(BLOCK) {
        ids.extend(store.get(&block_key(user, number))?.unwrap_or_default().0);
    }
    let mut ids: Vec<_> = ids.into_iter().skip(start % BLOCK).take(end - start).collect();
    ids.reverse();
    Ok(ids)
}

/// The latest mates that the user missed, newest first.
pub fn missed_mates(store: &impl Read, user: UserId) -> Result<Vec<Exercise>, StoreError> {
    Ok(store.get(&missed_mates_key(user))?.unwrap_or_default().0.into())
}

pub(super) fn add(batch: &mut Batch, user: UserId, id: GameId) -> Result<(), StoreError> {
    let index = batch.update(&shelf_key(user), |shelf| {
        shelf.count += 1;
        shelf.count - 1
    })?;
    batch.update(&block_key(user, index / BLOCK), |block| block.0.push(id))
}

pub(super) fn count_if_over(batch: &mut Batch, table: &Table) -> Result<(), StoreError> {
    let Some(outcome) = table.game.outcome().filter(|_| *table.game.kind() == Kind::Chess) else {
        return Ok(());
    };
    batch.update(&server_key(), |totals| totals.count(outcome.winner))?;
    for user in table.users() {
        batch.update(&shelf_key(user), |shelf| shelf.totals.count(outcome.winner))?;
        let missed = table
            .review_for(user)
            .filter(|(moment, _)| matches!(moment.slip, Slip::MissedMate { .. }));
        for (_, exercise) in missed {
            batch.update(&missed_mates_key(user), |mates| {
                mates.0.push_front(exercise);
                mates.0.truncate(MOST_MISSED_MATES);
            })?;
        }
    }
    Ok(())
}
