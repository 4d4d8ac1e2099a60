//! A live lesson: the projector, the teacher's wall and the pupil's page. `docs/live.md` describes them.

mod pages;
mod stage;
mod views;
mod wall;

use actix_web::HttpResponse;
use actix_web::web::Json;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::body::Body;
use super::classes::Teaching;
use super::shown::Refused;
use super::{Routes, Shared, Visitor, events};
use crate::app::live::{Command, pupils_topic, teachers_topic};
use crate::app::{App, Result};
use crate::classroom::Class;
use crate::classroom::live::Round;
use crate::i18n::Language;
use crate::rules::{Position, Refusal};
use views::{Projector, PupilsView};
use wall::Wall;

pub fn add(routes: &mut Routes) {
    routes.api("GET /classes/{id}/live", "The live lesson as the projector shows it", projector);
    routes.api("POST /classes/{id}/live", "Start or steer the live lesson", command);
    routes.api(
        "GET /classes/{id}/live/events",
        "The projector, as server-sent events",
        |it| async { follow(it, Projector::of) },
    );
    routes.api("GET /classes/{id}/live/wall", "Every pupil's board, the tally and results", wall);
    routes.api(
        "GET /classes/{id}/live/wall/events",
        "The wall, as server-sent events",
        |it| async { follow(it, Wall::of) },
    );
    routes.api("GET /live", "The live lesson that the pupil is in, or null", show);
    routes.api("GET /live/events", "The pupil's live lesson, as server-sent events", listen);
    routes.api("POST /live/join", "Come to the live lesson, and get its attempt or game", join);
    routes.api("POST /live/vote", "Vote for a move in a poll", vote);
    routes.page("/classes/{id}/live", pages::projector);
    routes.page("/classes/{id}/live/wall", pages::wall);
    routes.page("/live", pages::pupil);
}

async fn projector(it: Teaching) -> Result<Json<Projector>> {
    Projector::of(&it.app, &it.class, it.visitor.language).map(Json)
}

async fn wall(it: Teaching) -> Result<Json<Wall>> {
    Wall::of(&it.app, &it.class, it.visitor.language).map(Json)
}

fn follow<T: Serialize + 'static>(
    Teaching { app, visitor, class, .. }: Teaching,
    view: fn(&App, &Class, Language) -> Result<T>,
) -> Result<HttpResponse> {
    let subscription = app.hub.subscribe(visitor.caller(), teachers_topic(class.id))?;
    Ok(events::stream(subscription, move || {
        let class = app.taught_class(&app.listener(visitor.token.as_deref())?, class.id)?;
        view(&app, &class, visitor.language)
    }))
}

async fn command(it: Teaching, Body(command): Body<Command>) -> Result<HttpResponse> {
    let (letters, key) = (it.visitor.letters(), it.visitor.idempotency_key.as_deref());
    let refused = it.app.command(it.teacher, &it.class, command, letters, key).await?;
    Ok(verdict(refused, it.visitor.language))
}

fn verdict(refused: Option<(Position, Refusal)>, language: Language) -> HttpResponse {
    match refused {
        Some((position, why)) => HttpResponse::Ok().json(Refused::of(&position, &why, language)),
        None => HttpResponse::Ok().json(json!({ "legal": true })),
    }
}

async fn show(app: Shared, visitor: Visitor) -> Result<Json<Option<PupilsView>>> {
    PupilsView::of(&app, visitor.signed_in()?.id, visitor.language).map(Json)
}

async fn listen(app: Shared, visitor: Visitor) -> Result<HttpResponse> {
    let subscription =
        app.hub.subscribe(visitor.caller(), pupils_topic(visitor.signed_in()?.id))?;
    Ok(events::stream(subscription, move || {
        PupilsView::of(&app, app.listener(visitor.token.as_deref())?.id, visitor.language)
    }))
}

// Read all the same, since a body that is left unread closes the pupil's connection.
#[derive(Deserialize, JsonSchema)]
struct Nothing {}

async fn join(app: Shared, visitor: Visitor, _: Body<Nothing>) -> Result<Json<Option<PupilsView>>> {
    app.join_live(visitor.signed_in()?.id).await?;
    show(app, visitor).await
}

#[derive(Deserialize, JsonSchema)]
struct Vote {
    round: Round,
    #[serde(rename = "move")]
    mv: String,
}

async fn vote(app: Shared, visitor: Visitor, Body(vote): Body<Vote>) -> Result<HttpResponse> {
    let pupil = visitor.signed_in()?.id;
    let refused = app.vote(pupil, vote.round, &vote.mv, visitor.letters()).await?;
    Ok(verdict(refused, visitor.language))
}
