//! The administrator's routes, and the link by which a teacher gets an account.

use actix_web::web::{Data, Json, Path};
use actix_web::{HttpRequest, HttpResponse};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::done;
use crate::accounts::{Standing, UserId};
use crate::app::Result;
use crate::web::accounts::{Who, welcome};
use crate::web::body::Body;
use crate::web::{Routes, Shared, Site, Visitor};

pub fn add(routes: &mut Routes) {
    routes.api("GET /teachers", "Every teacher", teachers);
    routes.api("POST /teachers", "Become a teacher, or set a password, by an invitation", accept);
    routes.api("DELETE /teachers/{id}", "Erase a teacher", erase);
    routes.api("POST /invitations", "A link for a new teacher, or for a new password", invite);
    routes.api("POST /invitations/check", "Whom an invitation is for", check);
    routes.api("PATCH /settings", "Turn guests on or off", change_settings);
}

fn administrator(visitor: &Visitor) -> Result<UserId> {
    Ok(visitor.at_least(Standing::Administrator)?.id)
}

async fn teachers(app: Shared, visitor: Visitor) -> Result<Json<Vec<Who>>> {
    visitor.at_least(Standing::Teacher)?;
    Ok(Json(app.teachers()?.into_iter().map(Who::from).collect()))
}

#[derive(Deserialize, JsonSchema)]
struct Invitee {
    teacher: Option<UserId>,
}

async fn invite(
    app: Shared,
    site: Data<Site>,
    request: HttpRequest,
    visitor: Visitor,
    Body(invitee): Body<Invitee>,
) -> Result<Json<Value>> {
    let token = app.invite(administrator(&visitor)?, invitee.teacher, visitor.repeat()).await?;
    let link = format!("{}/invitation#{token}", site.reach(&request).url);
    Ok(Json(json!({ "token": token, "link": link })))
}

#[derive(Deserialize, JsonSchema)]
struct Acceptance {
    token: String,
    #[serde(default)]
    name: String,
    #[serde(default)]
    password: String,
}

async fn check(app: Shared, Body(form): Body<Acceptance>) -> Result<Json<Value>> {
    let name = app.invited(&form.token)?.and_then(|teacher| teacher.account.name);
    Ok(Json(json!({ "name": name })))
}

async fn accept(app: Shared, visitor: Visitor, Body(form): Body<Acceptance>) -> Result<Json<Who>> {
    let accepted = app.accept_invitation(visitor.caller(), form.token, form.name, form.password);
    Ok(welcome(&visitor, accepted.await?))
}

async fn erase(app: Shared, visitor: Visitor, id: Path<UserId>) -> Result<HttpResponse> {
    app.erase_teacher(administrator(&visitor)?, *id).await.map(done)
}

#[derive(Deserialize, JsonSchema)]
struct SettingsChange {
    guests: bool,
}

async fn change_settings(
    app: Shared,
    visitor: Visitor,
    Body(change): Body<SettingsChange>,
) -> Result<HttpResponse> {
    administrator(&visitor)?;
    app.allow_guests(change.guests).await.map(done)
}
