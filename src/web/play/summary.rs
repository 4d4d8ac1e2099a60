//! A game in a few words: its name, its players and its result.

use schemars::JsonSchema;
use serde::Serialize;

use crate::accounts::{User, UserId};
use crate::app::{App, Result};
use crate::i18n::Language;
use crate::play::shelf::{self, Totals};
use crate::play::{GameId, Opponent, Seat, Table};
use crate::rules::Color;
use crate::web::Visitor;
use crate::{clock, explain, phrase};

const GAMES_A_PAGE: usize = 10;

/// Whom a game is shown to.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub app: &'a App,
    pub user: Option<UserId>,
    pub language: Language,
}

#[derive(Serialize, JsonSchema)]
pub struct Summary {
    id: GameId,
    title: String,
    minigame: Option<String>,
    opponent: Opponent,
    level: Option<u8>,
    players: Players,
    /// The sides that the reader plays.
    sides: Vec<Color>,
    date: String,
    outcome: Option<&'static str>,
    winner: Option<Color>,
    headline: Option<String>,
}

#[derive(Serialize, JsonSchema)]
struct Players {
    white: String,
    black: String,
}

/// One page of a user's games, newest first.
#[derive(Default, Serialize, JsonSchema)]
pub struct Listing {
    games: Vec<Summary>,
    more: bool,
    pub totals: Totals,
}

impl<'a> Reader<'a> {
    pub fn of(app: &'a App, visitor: &Visitor) -> Self {
        Self { app, user: visitor.id(), language: visitor.language }
    }

    pub fn sides(self, table: &Table) -> Vec<Color> {
        self.user.map_or_else(Vec::new, |user| table.sides_of(user))
    }

    /// None for a watcher, and for two players at one screen.
    pub fn only_side(self, table: &Table) -> Option<Color> {
        <[Color; 1]>::try_from(self.sides(table)).ok().map(|[side]| side)
    }

    pub fn title(self, table: &Table) -> String {
        self.language.text(
            &table
                .game
                .kind()
                .minigame()
                .map_or("play-chess".into(), |id| format!("minigame-{id}")),
        )
    }

    /// Names are looked up, not stored with the game, so that a renamed or erased user leaves none behind.
    pub fn player(self, table: &Table, side: Color) -> Result<String> {
        let words = match table.seat(side) {
            Seat::Bot(level) => phrase!("game-player-bot", level = level.number()),
            Seat::Free => phrase!("game-player-free"),
            Seat::Gone => phrase!("game-player-gone"),
            Seat::User(_) if table.opponent() == Opponent::Screen => {
                phrase!("game-player-side", side = side)
            }
            Seat::User(id) => {
                match User::load(&self.app.store, id)?.and_then(|user| user.account.name) {
                    Some(name) => return Ok(name),
                    None if self.user == Some(id) => phrase!("game-player-you"),
                    None => phrase!("game-player-guest"),
                }
            }
        };
        Ok(self.language.say(&words))
    }
}

impl Summary {
    pub fn of(table: &Table, reader: Reader) -> Result<Self> {
        let outcome = table.game.outcome();
        let headline = |outcome| {
            reader.language.say(&explain::game::headline(outcome, reader.only_side(table)))
        };
        Ok(Self {
            id: table.id,
            title: reader.title(table),
            minigame: table.game.kind().minigame().map(str::to_owned),
            opponent: table.opponent(),
            level: table.level().map(u8::from),
            players: Players {
                white: reader.player(table, Color::White)?,
                black: reader.player(table, Color::Black)?,
            },
            sides: reader.sides(table),
            date: clock::date(table.started).to_string(),
            outcome: outcome.map(|outcome| outcome.cause.code()),
            winner: outcome.and_then(|outcome| outcome.winner),
            headline: outcome.map(headline),
        })
    }
}

impl Listing {
    /// Pages count from 0.
    pub fn of(reader: Reader, page: usize) -> Result<Self> {
        let Some(user) = reader.user else { return Ok(Self::default()) };
        let tables =
            reader.app.games_of(user, page.saturating_mul(GAMES_A_PAGE), GAMES_A_PAGE + 1)?;
        Ok(Self {
            games: tables
                .iter()
                .take(GAMES_A_PAGE)
                .map(|table| Summary::of(table, reader))
                .collect::<Result<_>>()?,
            more: tables.len() > GAMES_A_PAGE,
            totals: shelf::totals(&reader.app.store, user)?,
        })
    }
}
