//! A class's list of pupils, and their cards.

use actix_web::HttpResponse;
use actix_web::http::header::ContentDisposition;
use actix_web::web::{Json, Payload};
use schemars::JsonSchema;
use serde::Deserialize;

use super::cards::{Card, hand_out};
use super::{Teaching, done};
use crate::accounts::UserId;
use crate::app::Result;
use crate::app::classes::pupils::{PupilChange, check_room, read_roster};
use crate::classroom::roster::{MOST_KILOBYTES, Roster};
use crate::notation::text;
use crate::web::Routes;
use crate::web::body::{self, Body};

pub fn add(routes: &mut Routes) {
    routes.api("POST /classes/{id}/roster", "Read a list of names, adding nobody", preview);
    routes.api("POST /classes/{id}/pupils", "Add pupils, and get their cards", enrol);
    routes.api("POST /classes/{id}/cards", "Replace pupils' cards", reissue);
    routes.api("PATCH /classes/{id}/pupils/{pupil}", "Rename, archive or move a pupil", change);
    routes.api("DELETE /classes/{id}/pupils/{pupil}", "Erase a pupil", erase);
    routes.api("GET /classes/{id}/pupils/{pupil}/export", "All of a pupil's data", export);
}

async fn preview(it: Teaching, file: Payload) -> Result<Json<Roster>> {
    let file = body::bytes(file, MOST_KILOBYTES).await?;
    let read = move || read_roster(&text::decode(&file));
    let roster = it.app.judging.run(it.visitor.caller(), read).await??;
    check_room(&it.class, roster.names.len())?;
    Ok(Json(roster))
}

#[derive(Deserialize, JsonSchema)]
struct Newcomers {
    names: Names,
}

#[derive(Deserialize, JsonSchema)]
#[serde(untagged, expecting = "names must be a list of names, or the text of one")]
enum Names {
    Listed(Vec<String>),
    Pasted(String),
}

async fn enrol(it: Teaching, Body(new): Body<Newcomers>) -> Result<Json<Vec<Card>>> {
    let names = match new.names {
        Names::Listed(names) => names,
        Names::Pasted(text) => {
            it.app.judging.run(it.visitor.caller(), move || read_roster(&text)).await??.names
        }
    };
    let issued = it.app.add_pupils(it.teacher, it.class.id, &names, it.visitor.repeat()).await?;
    hand_out(&it, issued).await
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Chosen {
    pupils: Option<Vec<UserId>>,
}

async fn reissue(it: Teaching, Body(chosen): Body<Chosen>) -> Result<Json<Vec<Card>>> {
    let issued = it.app.reissue_cards(it.teacher, it.class.id, chosen.pupils, it.visitor.repeat());
    hand_out(&it, issued.await?).await
}

async fn change(it: Teaching, Body(change): Body<PupilChange>) -> Result<HttpResponse> {
    it.app.change_pupil(it.teacher, it.class.id, it.id("pupil")?, change).await.map(done)
}

async fn erase(it: Teaching) -> Result<HttpResponse> {
    it.app.erase_pupil(it.teacher, it.class.id, it.id("pupil")?).await.map(done)
}

async fn export(it: Teaching) -> Result<HttpResponse> {
    let pupil = it.id("pupil")?;
    let data = it.gather(move |app, class, _| app.export_pupil(class, pupil)).await?;
    let file = ContentDisposition::attachment(format!("pupil-{pupil}.json"));
    Ok(HttpResponse::Ok().insert_header(file).json(data))
}
