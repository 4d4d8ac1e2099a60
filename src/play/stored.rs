//! Where a game is kept: one key, `game/ID`, since two users may share it.

use serde::{Deserialize, Serialize};

use super::game::Offer;
use super::receipts::Receipts;
use super::{Game, GameId, Kind, Moment, Outcome, Seat, Table, shelf};
use crate::accounts::UserId;
use crate::clock::Seconds;
use crate::rules::{Move, Position};
use crate::store::{Batch, Key, Read, Record, StoreError};

#[derive(Serialize, Deserialize)]
struct Stored {
    kind: Kind,
    start: Position,
    moves: Vec<Move>,
    outcome: Option<Outcome>,
    offer: Option<Offer>,
    seats: [Seat; 2],
    seed: u64,
    started: Seconds,
    version: u64,
    review: Option<Vec<Moment>>,
    receipts: Receipts,
}

impl Record for Stored {}

fn key(id: GameId) -> Key<Stored> {
    Key::new(format!("game/{id}"))
}

pub fn load(store: &impl Read, id: GameId) -> Result<Option<Table>, StoreError> {
    let Some(stored) = store.get(&key(id))? else { return Ok(None) };
    let Stored {
        kind,
        start,
        moves,
        outcome,
        offer,
        seats,
        seed,
        started,
        version,
        review,
        receipts,
    } = stored;
    let mut game = Game::new(kind, start);
    for mv in moves {
        let damaged = |_| StoreError::Damaged {
            key: key(id).as_str().to_owned(),
            cause: format!("{mv} is not legal"),
        };
        game.play(mv).map_err(damaged)?;
    }
    (game.outcome, game.offer) = (outcome, offer);
    Ok(Some(Table { id, game, seats, started, version, review, seed, receipts }))
}

/// Saves a new game, or the version after the stored one, with all the lists and totals that follow
/// from it. False, and nothing is saved, if another change got in first.
pub fn save(batch: &mut Batch, table: &Table) -> Result<bool, StoreError> {
    let before = batch.get(&key(table.id))?;
    if before.as_ref().map_or(0, |before| before.version + 1) != table.version {
        return Ok(false);
    }
    for user in table.users() {
        if !before.as_ref().is_some_and(|before| before.seats.contains(&Seat::User(user))) {
            shelf::add(batch, user, table.id)?;
        }
    }
    if before.is_none_or(|before| before.outcome.is_none()) {
        shelf::count_if_over(batch, table)?;
    }
    let Table { id, game, seats, started, version, review, seed, receipts } = table.clone();
    let stored = Stored {
        kind: game.kind().clone(),
        start: *game.history().start(),
        moves: game.moves().collect(),
        outcome: game.outcome,
        offer: game.offer,
        seats,
        seed,
        started,
        version,
        review,
        receipts,
    };
    batch.put(&key(id), &stored).map(|()| true)
}

/// Deletes the user's games, except that an opponent keeps a shared one without the user in it,
/// and wins it if it was still going on. What lies under the user's own keys goes with the account.
pub fn erase_games(batch: &mut Batch, user: UserId) -> Result<(), StoreError> {
    for id in shelf::games(batch, user, 0, usize::MAX)? {
        let Some(mut table) = load(batch, id)? else { continue };
        match table.side_of(user).filter(|_| table.users().len() == 2) {
            None => batch.delete(&key(id)),
            Some(side) => {
                table.seats[side as usize] = Seat::Gone;
                table.game.resign(side).ok();
                table.version += 1;
                save(batch, &table)?;
            }
        }
    }
    Ok(())
}
