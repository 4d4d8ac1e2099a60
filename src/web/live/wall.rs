//! What only the teacher sees: each pupil's board and name, the tally as it grows, and the results.

use schemars::JsonSchema;
use serde::Serialize;

use super::stage::{self, Answers};
use super::views::Projector;
use crate::accounts::UserId;
use crate::app::live::{Desk, Scene};
use crate::app::{App, Error, Result};
use crate::classroom::live::{Activity, Attendance, Live};
use crate::classroom::{Class, Pupil, paper};
use crate::exercise::Verdict;
use crate::i18n::{Language, Phrase};
use crate::play::{GameId, Seat, Table};
use crate::progress::Attempt;
use crate::rules::{Color, Move, Position, Squares};
use crate::web::play::summary::Reader;
use crate::{explain, phrase};

#[derive(Serialize, JsonSchema)]
pub struct Wall {
    #[serde(flatten)]
    projector: Projector,
    tally: Option<Answers>,
    tiles: Vec<Tile>,
    results: Vec<GameResult>,
}

#[derive(Serialize, JsonSchema)]
struct Tile {
    id: UserId,
    name: String,
    present: bool,
    /// Their first answer to the question that is being asked.
    answer: Option<String>,
    verdict: Option<Verdict>,
    board: Option<Board>,
}

#[derive(Serialize, JsonSchema)]
struct Board {
    fen: Position,
    last_move: Option<Move>,
    stars_left: Squares,
    side: Color,
    status: String,
    tone: &'static str,
    game: Option<GameId>,
}

#[derive(Serialize, JsonSchema)]
struct GameResult {
    id: GameId,
    white: String,
    black: String,
    result: String,
    winner: Option<Color>,
}

/// What every tile is made from.
struct Room<'a> {
    app: &'a App,
    class: &'a Class,
    language: Language,
    live: Option<&'a Live>,
    /// Only while a question is asked.
    scene: Option<&'a Scene>,
    games: &'a [Table],
}

impl Wall {
    pub fn of(app: &App, class: &Class, language: Language) -> Result<Self> {
        let live = app.live(class.id)?;
        let (live, register) = (live.as_ref(), app.register_of(class, live.as_ref())?);
        let games = live.map(|live| app.paired_games(&register, live)).transpose()?;
        let games = &games.unwrap_or_default();
        let asking = live.filter(|live| live.question().is_some());
        let scene = asking.map(|live| app.scene(class.id, live)).transpose()?;
        let room = Room { app, class, language, live, scene: scene.as_ref(), games };
        let tally = |(scene, live)| Answers::of(scene, &register.tally(live), language);
        let tiles = register.0.iter().map(|(pupil, it)| room.tile(pupil, it.as_ref()));
        Ok(Self {
            projector: Projector::new(app, class, live, &register, games, language)?,
            tally: room.scene.zip(asking).map(tally).transpose()?,
            tiles: tiles.collect::<Result<_>>()?,
            results: games.iter().map(|table| room.result(table)).collect::<Result<_>>()?,
        })
    }
}

impl Room<'_> {
    fn tile(&self, pupil: &Pupil, attendance: Option<&Attendance>) -> Result<Tile> {
        let part = attendance.zip(self.live);
        let reply = part.and_then(|(attendance, live)| attendance.reply(live));
        let given = reply.and_then(|reply| reply.given.as_ref());
        let label = |(scene, given): (_, &crate::classroom::live::Given)| {
            stage::label(scene, &given.answer, self.language)
        };
        let playing = part.filter(|(_, live)| matches!(live.activity, Activity::Games));
        let paired = playing.and_then(|(attendance, live)| attendance.game(live));
        let board = match self.games.iter().find(|table| Some(table.id) == paired) {
            Some(table) => Some(self.game(pupil, table)),
            None => match self.app.desk(pupil.id)? {
                Some(Desk::Attempt(attempt)) => Some(self.attempt(&attempt)?),
                Some(Desk::Game(table)) => Some(self.game(pupil, &table)),
                None => None,
            },
        };
        Ok(Tile {
            id: pupil.id,
            name: pupil.label(),
            present: attendance.is_some(),
            answer: self.scene.zip(given).map(label).transpose()?,
            verdict: given.and_then(|given| given.verdict),
            board,
        })
    }

    fn attempt(&self, attempt: &Attempt) -> Result<Board> {
        let picture = paper::picture(&attempt.run().map_err(Error::internal)?);
        let misses = attempt.steps.iter().filter_map(|step| step.verdict());
        let (status, tone) = match misses.filter(|verdict| !verdict.is_accepted()).count() {
            _ if attempt.is_solved() => (phrase!("live-tile-solved"), "good"),
            0 => (phrase!("live-tile-working"), ""),
            count => (phrase!("live-tile-misses", count = count), "bad"),
        };
        Ok(Board {
            fen: picture.position,
            last_move: picture.last_move,
            stars_left: picture.stars,
            side: picture.side,
            status: self.language.say(&status),
            tone,
            game: None,
        })
    }

    fn game(&self, pupil: &Pupil, table: &Table) -> Board {
        Board {
            fen: *table.game.now(),
            last_move: table.game.history().last_move(),
            stars_left: Squares::NONE,
            side: table.side_of(pupil.id).unwrap_or(Color::White),
            status: self.language.say(&standing(table)),
            tone: "",
            game: Some(table.id),
        }
    }

    fn result(&self, table: &Table) -> Result<GameResult> {
        let name = |side| match table.seat(side) {
            Seat::User(id) if let Some(pupil) = self.class.on_roll(id) => Ok(pupil.label()),
            _ => Reader { app: self.app, user: None, language: self.language }.player(table, side),
        };
        Ok(GameResult {
            id: table.id,
            white: name(Color::White)?,
            black: name(Color::Black)?,
            result: self.language.say(&standing(table)),
            winner: table.game.outcome().and_then(|outcome| outcome.winner),
        })
    }
}

fn standing(table: &Table) -> Phrase {
    let going = || phrase!("live-tile-playing", number = table.game.ply() / 2 + 1);
    table.game.outcome().map_or_else(going, |outcome| explain::game::headline(outcome, None))
}
