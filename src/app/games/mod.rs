//! Starting, finding and changing games. A search runs in the thinking pool, never in the writer.

mod access;
mod turns;

pub use turns::{Request, Turn};

use super::{App, Caller, Error, Kind, Result, board, users};
use crate::accounts::{User, UserId, receipts};
use crate::exercise::Exercise;
use crate::lessons::Fault;
use crate::play::{self, Denied, Game, GameId, Seat, Table, minigames, shelf, stored};
use crate::rules::Position;
use crate::search::bot::Level;
use crate::store::Read;
use crate::{clock, explain, phrase};

/// A game to start. The classroom pairs two pupils with `NewGame::new(game, [Seat::User(a), Seat::User(b)])`.
pub struct NewGame {
    pub game: Game,
    /// White's, then Black's.
    pub seats: [Seat; 2],
    /// Fixes the computer's replies.
    pub seed: u64,
    /// Of the first user seated. A repeat gets the game that it made before.
    pub idempotency_key: Option<String>,
}

impl NewGame {
    pub fn new(game: Game, seats: [Seat; 2]) -> Self {
        Self { game, seats, seed: rand::random(), idempotency_key: None }
    }
}

/// A full game from the start or from `fen`, or else a mini-game.
pub fn choose_game(minigame: Option<&str>, fen: Option<&str>) -> Result<Game> {
    match (minigame, fen) {
        (Some(_), Some(_)) => Err(Kind::Invalid.error("minigame-position")),
        (Some(id), None) => {
            let unknown = || {
                Kind::Invalid
                    .error("no-such-minigame")
                    .with("id", id.chars().take(40).collect::<String>())
            };
            Ok(minigames::built_in().find(id).ok_or_else(unknown)?.new_game())
        }
        (None, fen) => full_game(fen.map_or(Ok(Position::START), board::read_position)?),
    }
}

fn full_game(start: Position) -> Result<Game> {
    let bad = |sentences| Kind::Invalid.explained("bad-position", sentences);
    start.check_searchable().map_err(|cause| bad(vec![explain::unsearchable(cause)]))?;
    let game = Game::new(play::Kind::Chess, start);
    if game.outcome().is_none() {
        return Ok(game);
    }
    let mut error = Kind::Invalid.error("position-over");
    error.sentences.extend(explain::game::situation(&game).sentences.into_iter().take(1));
    Err(error)
}

pub fn choose_level(number: i64) -> Result<Level> {
    let level = u8::try_from(number).ok().and_then(|number| Level::try_from(number).ok());
    level.ok_or_else(|| Kind::Invalid.error("no-such-level").with("level", number))
}

/// What is wrong with the built-in mini-games, as `ratsu check` reports it.
pub fn minigame_faults() -> impl Iterator<Item = Fault> {
    minigames::built_in().faults.iter().map(|fault| {
        let problem = explain::game::minigame_problem(&fault.problem);
        Fault {
            file: fault.file.clone(),
            line: 1,
            problem: phrase!("minigame-fault", problem = problem),
        }
    })
}

/// The hub's topic for one game.
pub fn topic(id: GameId) -> String {
    format!("game/{id}")
}

/// Whoever may see it; [`App::game_for`] checks who asks.
pub fn load(store: &impl Read, id: GameId) -> Result<Table> {
    stored::load(store, id)?.ok_or_else(no_such_game)
}

/// Also for a game that is other people's.
fn no_such_game() -> Error {
    Kind::NotFound.error("no-such-game")
}

impl App {
    /// The game, after the computer's first move if it starts.
    pub async fn start_game(&self, caller: Caller, new: NewGame) -> Result<Table> {
        let table = Table::new(GameId::random(), new.game, new.seats, new.seed, clock::now());
        let table = self.think(caller, table).await?;
        self.store
            .write(move |batch| {
                let players = table.users().into_iter().map(|user| users::current(batch, user));
                let players = players.collect::<Result<Vec<_>>>()?;
                if let [white, black] = &players[..] {
                    access::ensure_may_meet(batch, white, Some(black))?;
                }
                let host = players.first().ok_or_else(|| Error::internal("a game has no user"))?;
                let made =
                    receipts::once(batch, host.id, new.idempotency_key.as_deref(), |batch| {
                        stored::save(batch, &table)
                            .map(|saved| Vec::from_iter(saved.then_some(table.id)))
                    })?;
                load(batch, *made.first().ok_or_else(|| Error::internal("a game's id was taken"))?)
            })
            .await
    }

    /// For its players, for whoever may watch them, and for whoever may take its free seat.
    pub fn game_for(&self, user: Option<&User>, id: GameId) -> Result<Table> {
        let table = load(&self.store, id)?;
        access::ensure_may_see(&self.store, user, &table)?;
        Ok(table)
    }

    /// Gives the user the free seat, unless they have a seat already.
    pub async fn join_game(&self, user: UserId, id: GameId) -> Result<Table> {
        let joined = self.store.write(move |batch| {
            let (user, mut table) = (users::current(batch, user)?, load(batch, id)?);
            if table.side_of(user.id).is_none() {
                access::ensure_may_join(batch, Some(&user), &table)?;
                table.join(user.id)?;
                table.version += 1;
                stored::save(batch, &table)?;
            }
            Ok(table)
        });
        joined.await.inspect(|_| self.hub.notify(&topic(id)))
    }

    /// Says whether the visitor could join, before a stranger is made a guest for it.
    pub fn may_join_game(&self, user: Option<&User>, id: GameId) -> Result<()> {
        let table = load(&self.store, id)?;
        let seated = user.is_some_and(|user| table.side_of(user.id).is_some());
        if seated { Ok(()) } else { access::ensure_may_join(&self.store, user, &table) }
    }

    /// The user's games, newest first: at most `limit`, after skipping `skip`.
    pub fn games_of(&self, user: UserId, skip: usize, limit: usize) -> Result<Vec<Table>> {
        let ids = shelf::games(&self.store, user, skip, limit)?;
        ids.into_iter().map(|id| load(&self.store, id)).collect()
    }

    /// The latest mates that the user missed in their games, newest first.
    pub fn missed_mates(&self, user: UserId) -> Result<Vec<Exercise>> {
        Ok(shelf::missed_mates(&self.store, user)?)
    }

    /// `game/ID/PLY`, if it is one of the user's own slips.
    pub(super) fn game_exercise(&self, user: Option<UserId>, id: &str) -> Result<Option<Exercise>> {
        let game = id.split('/').nth(1).and_then(|game| game.parse().ok());
        let Some((user, game)) = user.zip(game) else { return Ok(None) };
        let Some(table) = stored::load(&self.store, game)? else { return Ok(None) };
        Ok(table.review_for(user).map(|(_, exercise)| exercise).find(|exercise| exercise.id == id))
    }

    async fn think(&self, caller: Caller, mut table: Table) -> Result<Table> {
        if !table.needs_thought() {
            return Ok(table);
        }
        let think = move || {
            table.think();
            table
        };
        self.thinking.run(caller, think).await
    }
}

impl From<Denied> for Error {
    fn from(denied: Denied) -> Self {
        Kind::Conflict.error(denied.into())
    }
}
