//! The mini-games in `minigames/`: a teaching board and what wins on it, one TOML file each.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Game, Kind};
use crate::i18n::Language;
use crate::notation::fen::{self, FenFault};
use crate::rules::{Color, Position, Role};
use crate::search::bot::{Terms, Win};

#[derive(rust_embed::Embed)]
#[folder = "minigames"]
struct Files;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MiniGame {
    /// Its file's name. Its words are the messages `minigame-ID` and `minigame-ID-about`.
    pub id: String,
    pub start: Position,
    pub terms: Terms,
    order: u32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    order: u32,
    fen: String,
    terms: Terms,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Such as `minigames/pawn-race.toml`.
    pub file: String,
    pub problem: Problem,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// What the TOML reader said, with its line.
    Unreadable(String),
    Fen(FenFault),
    /// The English catalogue lacks this message.
    NoWords(String),
    /// The side lacks the pawn, or its opponent the king or piece, that this way to win needs.
    OutOfReach(Color, Win),
    NoWayToWin(Color),
    NoFirstMove(Color),
}

/// The sound mini-games in teaching order, and every fault of the others.
#[derive(Debug, Default)]
pub struct MiniGames {
    pub games: Vec<MiniGame>,
    pub faults: Vec<Fault>,
}

pub fn built_in() -> &'static MiniGames {
    static BUILT_IN: LazyLock<MiniGames> = LazyLock::new(|| {
        load(Files::iter().filter_map(|name| {
            let text = String::from_utf8_lossy(&Files::get(&name)?.data).into_owned();
            Some((name.strip_suffix(".toml")?.to_owned(), text))
        }))
    });
    &BUILT_IN
}

/// Takes each file's id and text.
pub fn load(files: impl IntoIterator<Item = (String, String)>) -> MiniGames {
    let mut loaded = MiniGames::default();
    for (id, text) in files {
        let file = format!("minigames/{id}.toml");
        match read(id, &text) {
            Ok(game) => loaded.games.push(game),
            Err(problems) => {
                loaded.faults.extend(
                    problems.into_iter().map(|problem| Fault { file: file.clone(), problem }),
                );
            }
        }
    }
    loaded.games.sort_by_key(|game| game.order);
    loaded
}

impl MiniGames {
    pub fn find(&self, id: &str) -> Option<&MiniGame> {
        self.games.iter().find(|game| game.id == id)
    }
}

impl MiniGame {
    pub fn new_game(&self) -> Game {
        Game::new(Kind::Mini { id: self.id.clone(), terms: self.terms.clone() }, self.start)
    }
}

fn read(id: String, text: &str) -> Result<MiniGame, Vec<Problem>> {
    let file: File =
        toml::from_str(text).map_err(|error| vec![Problem::Unreadable(error.to_string())])?;
    let messages = [format!("minigame-{id}"), format!("minigame-{id}-about")];
    let mut problems: Vec<_> = messages
        .into_iter()
        .filter(|message| !Language::english().has(message))
        .map(Problem::NoWords)
        .collect();
    match fen::parse(&file.fen) {
        Err(faults) => problems.extend(faults.into_iter().map(Problem::Fen)),
        Ok(start) => {
            problems.extend(
                Color::BOTH.into_iter().flat_map(|side| unwinnable(&start, &file.terms, side)),
            );
            problems.extend((!start.can_move()).then_some(Problem::NoFirstMove(start.turn())));
            if problems.is_empty() {
                return Ok(MiniGame { id, start, terms: file.terms, order: file.order });
            }
        }
    }
    Err(problems)
}

fn unwinnable(start: &Position, terms: &Terms, side: Color) -> Vec<Problem> {
    let has_king_to_attack = start.king(!side).is_some();
    let in_reach = |win: Win| match win {
        Win::Promotion => start.pieces(side, Role::Pawn).any(),
        Win::CaptureAll | Win::FirstCapture => start.material(!side) > 0,
        Win::FirstCheck => has_king_to_attack,
    };
    let wins = terms.wins_of(side);
    if wins.is_empty() && !has_king_to_attack {
        return vec![Problem::NoWayToWin(side)];
    }
    wins.iter().filter(|&&win| !in_reach(win)).map(|&win| Problem::OutOfReach(side, win)).collect()
}
