//! Games: the API. `docs/play.md` describes it.

mod pages;
pub mod summary;
mod view;

use actix_web::HttpResponse;
use actix_web::http::header::ContentDisposition;
use actix_web::web::{Json, Path, Query};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::body::Body;
use super::shown::Refused;
use super::{Routes, Shared, Visitor, events};
use crate::app::games::{self, NewGame, Request, Turn};
use crate::app::{Caller, Result};
use crate::play::shelf::{self, Totals};
use crate::play::{GameId, Heading, Opponent, Seat};
use crate::rules::Color;
use crate::{clock, explain};
use summary::{Listing, Reader};
use view::{Played, State};

pub fn add(routes: &mut Routes) {
    routes.api("POST /games", "Start a game or a mini-game", start);
    routes.api("GET /games", "The user's games and totals", list);
    routes.api("GET /games/{id}", "A game as it stands", show);
    routes.api(
        "GET /games/{id}/events",
        "A game now and after every change, as server-sent events",
        follow,
    );
    routes.api("GET /games/{id}/pgn", "A game as PGN", download);
    routes.api("POST /games/{id}/join", "Take the free seat", join);
    routes.api("POST /games/{id}/moves", "Make a move, and get the computer's reply", make_move);
    routes.api("POST /games/{id}/undo", "Take back the user's last move", take_back);
    routes.api("POST /games/{id}/hint", "A good move", hint);
    routes.api("POST /games/{id}/draw", "Offer, accept or decline a draw", draw);
    routes.api("POST /games/{id}/claim", "Claim a draw by repetition or fifty moves", claim);
    routes.api("POST /games/{id}/resign", "Resign", resign);
    routes.api("GET /stats", "The server's totals of finished full games", stats);
    routes.page("/play", pages::lobby);
    routes.page("/play/{id}", pages::game);
}

#[derive(Deserialize, JsonSchema)]
struct Wanted {
    opponent: Opponent,
    level: Option<i64>,
    color: Option<WantedColor>,
    fen: Option<String>,
    minigame: Option<String>,
    seed: Option<u64>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum WantedColor {
    White,
    Black,
    Random,
}

/// Any write, with the number that lets it be sent again.
#[derive(Deserialize, JsonSchema)]
struct Write<T> {
    seq: Option<u64>,
    #[serde(flatten)]
    what: T,
}

#[derive(Deserialize, JsonSchema)]
struct Nothing {}

#[derive(Deserialize, JsonSchema)]
struct Moved {
    #[serde(rename = "move")]
    mv: String,
}

#[derive(Deserialize, JsonSchema)]
#[serde(tag = "action", rename_all = "lowercase")]
enum Draw {
    Offer,
    Accept,
    Decline,
}

#[derive(Deserialize, JsonSchema)]
struct Paged {
    #[serde(default)]
    page: usize,
}

async fn start(app: Shared, visitor: Visitor, Body(wanted): Body<Wanted>) -> Result<Json<State>> {
    let game = games::choose_game(wanted.minigame.as_deref(), wanted.fen.as_deref())?;
    let level = games::choose_level(wanted.level.unwrap_or(1))?;
    let user = visitor.user_or_guest(&app).await?.id;
    let other = match wanted.opponent {
        Opponent::Bot => Seat::Bot(level),
        Opponent::Screen => Seat::User(user),
        Opponent::Link => Seat::Free,
    };
    let plays_white = match wanted.color {
        None | Some(WantedColor::White) => true,
        Some(WantedColor::Black) => false,
        Some(WantedColor::Random) => rand::random(),
    };
    let mut new = NewGame::new(
        game,
        if plays_white { [Seat::User(user), other] } else { [other, Seat::User(user)] },
    );
    new.seed = wanted.seed.unwrap_or(new.seed);
    new.idempotency_key.clone_from(&visitor.idempotency_key);
    let table = app.start_game(Caller::User(user), new).await?;
    State::of(&table, Reader { user: Some(user), ..Reader::of(&app, &visitor) }).map(Json)
}

async fn list(app: Shared, visitor: Visitor, paged: Query<Paged>) -> Result<Json<Listing>> {
    Listing::of(Reader::of(&app, &visitor), paged.page).map(Json)
}

fn state(app: &Shared, visitor: &Visitor, id: GameId) -> Result<State> {
    State::of(&app.game_for(visitor.user.as_ref(), id)?, Reader::of(app, visitor))
}

async fn show(app: Shared, visitor: Visitor, id: Path<GameId>) -> Result<Json<State>> {
    state(&app, &visitor, *id).map(Json)
}

async fn follow(app: Shared, visitor: Visitor, id: Path<GameId>) -> Result<HttpResponse> {
    let subscription = app.hub.subscribe(visitor.caller(), games::topic(*id))?;
    app.game_for(visitor.user.as_ref(), *id)?;
    Ok(events::stream(subscription, move || {
        if visitor.user.is_some() {
            app.listener(visitor.token.as_deref())?;
        }
        state(&app, &visitor, *id)
    }))
}

async fn download(app: Shared, visitor: Visitor, id: Path<GameId>) -> Result<HttpResponse> {
    let table = app.game_for(visitor.user.as_ref(), *id)?;
    let reader = Reader { user: None, ..Reader::of(&app, &visitor) };
    let (white, black) =
        (reader.player(&table, Color::White)?, reader.player(&table, Color::Black)?);
    let date = clock::date(table.started);
    let pgn = table.game.to_pgn(&Heading {
        event: &reader.title(&table),
        date,
        white: &white,
        black: &black,
    });
    Ok(HttpResponse::Ok()
        .content_type("application/x-chess-pgn; charset=utf-8")
        .insert_header(ContentDisposition::attachment(format!("ratsu-{date}-{id}.pgn")))
        .body(pgn))
}

async fn join(app: Shared, visitor: Visitor, id: Path<GameId>) -> Result<Json<State>> {
    app.may_join_game(visitor.user.as_ref(), *id)?;
    let user = visitor.user_or_guest(&app).await?.id;
    let table = app.join_game(user, *id).await?;
    State::of(&table, Reader { user: Some(user), ..Reader::of(&app, &visitor) }).map(Json)
}

async fn make_move(
    app: Shared,
    visitor: Visitor,
    id: Path<GameId>,
    Body(write): Body<Write<Moved>>,
) -> Result<HttpResponse> {
    let request = Request::Move(write.what.mv, visitor.letters());
    let Turn { table, ply, refusal } =
        app.act_in_game(visitor.signed_in()?.id, *id, write.seq, request).await?;
    Ok(match refusal {
        Some(refusal) => {
            HttpResponse::Ok().json(Refused::of(table.game.now(), &refusal, visitor.language))
        }
        None => HttpResponse::Ok().json(Played::of(&table, ply, Reader::of(&app, &visitor))?),
    })
}

async fn act(
    app: &Shared,
    visitor: &Visitor,
    id: GameId,
    seq: Option<u64>,
    request: Request,
) -> Result<Json<State>> {
    let turn = app.act_in_game(visitor.signed_in()?.id, id, seq, request).await?;
    State::of(&turn.table, Reader::of(app, visitor)).map(Json)
}

async fn take_back(
    app: Shared,
    visitor: Visitor,
    id: Path<GameId>,
    Body(write): Body<Write<Nothing>>,
) -> Result<Json<State>> {
    act(&app, &visitor, *id, write.seq, Request::TakeBack).await
}

async fn resign(
    app: Shared,
    visitor: Visitor,
    id: Path<GameId>,
    Body(write): Body<Write<Nothing>>,
) -> Result<Json<State>> {
    act(&app, &visitor, *id, write.seq, Request::Resign).await
}

async fn draw(
    app: Shared,
    visitor: Visitor,
    id: Path<GameId>,
    Body(write): Body<Write<Draw>>,
) -> Result<Json<State>> {
    let request = match write.what {
        Draw::Offer => Request::OfferDraw,
        Draw::Accept => Request::AnswerDraw { accept: true },
        Draw::Decline => Request::AnswerDraw { accept: false },
    };
    act(&app, &visitor, *id, write.seq, request).await
}

async fn claim(
    app: Shared,
    visitor: Visitor,
    id: Path<GameId>,
    Body(write): Body<Write<Option<Moved>>>,
) -> Result<Json<State>> {
    let request = Request::Claim(write.what.map(|moved| moved.mv), visitor.letters());
    act(&app, &visitor, *id, write.seq, request).await
}

async fn hint(app: Shared, visitor: Visitor, id: Path<GameId>) -> Result<Json<Value>> {
    let (table, mv) = app.hint_in_game(visitor.signed_in()?.id, *id).await?;
    let message = visitor.language.say(&explain::game::hint(&table.game, mv));
    Ok(Json(json!({ "message": message, "squares": [mv.from], "answer": { "move": mv } })))
}

async fn stats(app: Shared) -> Result<Json<Totals>> {
    Ok(Json(shelf::server_totals(&app.store)?))
}
