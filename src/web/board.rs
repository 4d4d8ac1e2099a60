//! The referee and the prover, on any position. Nothing here is stored.

use actix_web::web::Json;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::body::Body;
use super::shown::{BoardState, Refused, frames};
use super::{Routes, Shared, Visitor};
use crate::app::Result;
use crate::app::board::{self, MateSearch};
use crate::explain::{self, Marks};
use crate::i18n::{Arg, Language, Phrase};
use crate::notation::san;
use crate::rules::{Ending, History, Move};
use crate::{lessons, phrase};

pub fn add(routes: &mut Routes) {
    routes.api("POST /judge", "Judge a move on any teaching board", judge);
    routes.api("POST /position", "Check and describe a position", describe);
    routes.api("POST /mate", "Look for a forced mate", find_mate);
    routes.api("POST /block", "Write a position as a lesson block", block);
}

#[derive(Deserialize, JsonSchema)]
struct Setting {
    fen: String,
    #[serde(default)]
    moves: Option<Moves>,
}

/// A list, or one string with spaces between the moves.
#[derive(Deserialize, JsonSchema)]
#[serde(untagged)]
enum Moves {
    List(Vec<String>),
    Text(String),
}

impl Setting {
    fn history(self, visitor: &Visitor) -> Result<History> {
        let moves = match self.moves {
            Some(Moves::List(moves)) => moves,
            Some(Moves::Text(text)) => text.split_whitespace().map(str::to_owned).collect(),
            None => Vec::new(),
        };
        board::read_history(&self.fen, &moves, visitor.letters())
    }
}

#[derive(Deserialize, JsonSchema)]
struct Try {
    #[serde(flatten)]
    setting: Setting,
    #[serde(rename = "move")]
    mv: String,
}

#[derive(Serialize, JsonSchema)]
struct Described {
    #[serde(flatten)]
    board: BoardState,
    outcome: Option<Ending>,
    claims: Vec<Ending>,
    message: String,
    marks: Marks,
    /// Every move so far, in the user's piece letters.
    notations: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
struct Played {
    legal: bool,
    #[serde(rename = "move")]
    mv: Move,
    san: String,
    notation: String,
    #[serde(flatten)]
    after: Described,
}

impl Described {
    fn of(history: &History, language: Language) -> Self {
        let explanation = explain::last_move(history).and(explain::situation(history));
        Self {
            board: BoardState::of(history, true),
            outcome: history.outcome(),
            claims: history.claims(),
            message: explanation.words(language),
            marks: explanation.marks,
            notations: history
                .steps()
                .iter()
                .map(|(position, mv)| language.respell(&san::write(position, *mv)))
                .collect(),
        }
    }
}

#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
enum Judged {
    Played(Box<Played>),
    Refused(Refused),
}

async fn judge(visitor: Visitor, Body(tried): Body<Try>) -> Result<Json<Judged>> {
    let (mut history, language) = (tried.setting.history(&visitor)?, visitor.language);
    Ok(Json(match history.play(board::read_move(history.now(), &tried.mv, visitor.letters())?) {
        Err(refusal) => Judged::Refused(Refused::of(history.now(), &refusal, language)),
        Ok(mv) => {
            let san = san::write(history.after(history.steps().len() - 1), mv);
            Judged::Played(Box::new(Played {
                legal: true,
                mv,
                notation: language.respell(&san),
                san,
                after: Described::of(&history, language),
            }))
        }
    }))
}

async fn describe(visitor: Visitor, Body(setting): Body<Setting>) -> Result<Json<Described>> {
    Ok(Json(Described::of(&setting.history(&visitor)?, visitor.language)))
}

async fn find_mate(
    app: Shared,
    visitor: Visitor,
    Body(setting): Body<Setting>,
) -> Result<Json<Value>> {
    let position = *setting.history(&visitor)?.now();
    let say = |sentence: Phrase| visitor.language.say(&sentence.with("side", position.turn()));
    Ok(Json(match app.find_mate(visitor.caller(), position).await? {
        MateSearch::Found(mate) => {
            let keys =
                Arg::List(mate.keys.iter().map(|&key| explain::written(&position, key)).collect());
            let line = Arg::San(san::write_line(&position, &mate.line));
            let message = say(phrase!(
                "mate-found",
                moves = mate.mate_in,
                keys = keys,
                count = mate.keys.len(),
                line = line
            ));
            json!({ "status": "mate", "message": message, "mate_in": mate.mate_in, "keys": mate.keys, "frames": frames(&position, mate.line) })
        }
        MateSearch::NoneWithin(moves) => {
            let status = if moves == board::LONGEST_MATE { "none" } else { "unknown" };
            let message = say(phrase!(format!("mate-{status}"), moves = moves));
            json!({ "status": status, "message": message, "none_within": moves, "mate_in": null, "keys": [], "frames": [] })
        }
    }))
}

#[derive(Deserialize, JsonSchema)]
struct BlockWanted {
    #[serde(flatten)]
    setting: Setting,
    kind: lessons::BlockKind,
}

async fn block(
    app: Shared,
    visitor: Visitor,
    Body(wanted): Body<BlockWanted>,
) -> Result<Json<Value>> {
    let history = wanted.setting.history(&visitor)?;
    let text = app
        .thinking
        .run(visitor.caller(), move || lessons::starter_block(wanted.kind, &history))
        .await?;
    Ok(Json(json!({ "text": text })))
}
