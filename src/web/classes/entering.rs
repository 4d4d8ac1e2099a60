//! Opening a class on the projector, and coming in by its code.

use actix_web::HttpResponse;
use actix_web::web::{Json, Path};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::cards::Qr;
use super::{Teaching, done};
use crate::accounts::{UserId, card};
use crate::app::Result;
use crate::classroom::opening::Opening;
use crate::classroom::{Class, ClassId, Pupil};
use crate::clock;
use crate::web::accounts::{Who, welcome};
use crate::web::body::Body;
use crate::web::{Routes, Shared, Visitor};

pub fn add(routes: &mut Routes) {
    routes.api("GET /classes/{id}/opening", "The class's code, and who has come in", show);
    routes.api("POST /classes/{id}/opening", "Open the class for ten minutes", open);
    routes.api("DELETE /classes/{id}/opening", "Close the class", close);
    routes.api("DELETE /classes/{id}/opening/{pupil}", "Undo the pick of a name", undo_pick);
    routes.api("POST /join", "The names in the class that a code opens", look);
    routes.api("POST /join/pick", "Sign in by picking a name", pick);
    routes.api("POST /join/account", "Join the class with the work done so far", join);
    routes.api("DELETE /classes/{id}/membership", "Leave a class that one joined", leave);
}

fn seat(pupil: &Pupil, opening: &Opening) -> Value {
    json!({ "id": pupil.id, "label": pupil.label(), "picked": opening.picked.contains(&pupil.id) })
}

fn projected(it: &Teaching, class: &Class) -> Result<Json<Value>> {
    let now = clock::now();
    let Some(opening) = class.opening_at(now) else { return Ok(Json(json!({ "open": false }))) };
    let link = format!("{}/join#{}", it.reach()?.url, opening.code);
    let is_expected = |pupil: &&Pupil| !pupil.own_account || opening.picked.contains(&pupil.id);
    let pupils = class.pupils().filter(is_expected).map(|pupil| seat(pupil, opening));
    Ok(Json(json!({
        "open": true,
        "code": card::grouped(opening.short_code(), 3),
        "long_code": card::grouped(&opening.code, 3),
        "seconds": opening.until - now,
        "qr": Qr::of(&link),
        "link": link,
        "pupils": pupils.collect::<Value>(),
    })))
}

async fn show(it: Teaching) -> Result<Json<Value>> {
    projected(&it, &it.class)
}

async fn open(it: Teaching) -> Result<Json<Value>> {
    projected(&it, &it.app.open_class(it.teacher, it.class.id).await?)
}

async fn close(it: Teaching) -> Result<HttpResponse> {
    it.app.close_class(it.teacher, it.class.id).await.map(done)
}

async fn undo_pick(it: Teaching) -> Result<HttpResponse> {
    it.app.undo_pick(it.teacher, it.class.id, it.id("pupil")?).await.map(done)
}

#[derive(Deserialize, JsonSchema)]
struct Knock {
    code: String,
    /// For a guest who joins.
    name: Option<String>,
}

async fn look(app: Shared, visitor: Visitor, Body(knock): Body<Knock>) -> Result<Json<Value>> {
    let class = app.class_opened_by(visitor.address, &knock.code)?;
    let names = |opening: &Opening| {
        let pupils = class.pupils().filter(|pupil| !pupil.own_account);
        let pupils: Value = pupils.map(|pupil| seat(pupil, opening)).collect();
        json!({ "class": class.name, "code": opening.code, "pupils": pupils })
    };
    Ok(Json(class.opening.as_ref().map(names).unwrap_or_default()))
}

#[derive(Deserialize, JsonSchema)]
struct Pick {
    code: String,
    pupil: UserId,
}

async fn pick(app: Shared, visitor: Visitor, Body(pick): Body<Pick>) -> Result<Json<Who>> {
    // The same child again, whose first answer came too late.
    if let Some(user) = visitor.user.clone().filter(|user| user.id == pick.pupil) {
        return Ok(Json(user.into()));
    }
    Ok(welcome(&visitor, app.pick_name(visitor.address, &pick.code, pick.pupil).await?))
}

async fn join(app: Shared, visitor: Visitor, Body(knock): Body<Knock>) -> Result<Json<Who>> {
    let user = visitor.signed_in()?.id;
    let (user, ticket) = app.join_class(visitor.address, &knock.code, user, knock.name).await?;
    ticket.into_iter().for_each(|ticket| visitor.hand(ticket));
    Ok(Json(user.into()))
}

async fn leave(app: Shared, visitor: Visitor, id: Path<ClassId>) -> Result<HttpResponse> {
    app.leave_class(visitor.signed_in()?.id, *id).await.map(done)
}
