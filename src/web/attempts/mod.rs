//! Attempts at any exercise, and the stars that they earn.

pub mod view;

use std::collections::BTreeMap;

use actix_web::HttpResponse;
use actix_web::web::{Json, Path};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::body::Body;
use super::{Routes, Shared, Visitor};
use crate::app::attempts::Request;
use crate::app::{Error, Kind, Result};
use crate::exercise::Answer;
use crate::progress::{AttemptId, marks, tally};
use crate::rules::Squares;
use view::{State, Stepped};

pub fn add(routes: &mut Routes) {
    routes.api("POST /attempts/{id}/answers", "Answer with a move, squares or a choice", answer);
    routes.api("POST /attempts", "Start a new attempt at an exercise", start);
    routes.api("GET /attempts/{id}", "An attempt as it stands", show);
    routes.api("POST /attempts/{id}/hint", "The next of three hints", hint);
    routes.api("POST /attempts/{id}/undo", "Take back the last accepted answer", undo);
    routes.api("GET /progress", "The user's stars and mistakes", progress);
    routes.api("DELETE /progress/lessons/{id}", "Forget the stars of one lesson", reset_lesson);
}

#[derive(Deserialize, JsonSchema)]
struct Wanted {
    exercise: String,
}

#[derive(Deserialize, JsonSchema)]
pub struct Given {
    #[serde(rename = "move")]
    mv: Option<String>,
    squares: Option<Squares>,
    choice: Option<String>,
    seq: Option<u64>,
}

#[derive(Deserialize, JsonSchema)]
struct Numbered {
    seq: Option<u64>,
}

async fn start(app: Shared, visitor: Visitor, Body(wanted): Body<Wanted>) -> Result<Json<State>> {
    let exercise = app.find_exercise(visitor.id(), &wanted.exercise)?;
    let user = visitor.user_or_guest(&app).await?;
    let attempt = app.start_attempt(user.id, exercise, visitor.idempotency_key.clone()).await?;
    State::of(&app, &attempt, visitor.language).map(Json)
}

async fn show(app: Shared, visitor: Visitor, id: Path<AttemptId>) -> Result<Json<State>> {
    State::of(&app, &app.attempt(visitor.signed_in()?.id, *id)?, visitor.language).map(Json)
}

async fn answer(
    app: Shared,
    visitor: Visitor,
    id: Path<AttemptId>,
    Body(given): Body<Given>,
) -> Result<Json<Stepped>> {
    let request = match (given.mv, given.squares, given.choice) {
        (Some(text), None, None) => Request::Move(text, visitor.letters()),
        (None, Some(squares), None) => Request::Answer(Answer::Squares(squares)),
        (None, None, Some(choice)) => Request::Answer(Answer::Choice(choice)),
        _ => return Err(Kind::Invalid.error("one-answer")),
    };
    step(&app, &visitor, *id, given.seq, request).await
}

async fn hint(
    app: Shared,
    visitor: Visitor,
    id: Path<AttemptId>,
    Body(write): Body<Numbered>,
) -> Result<Json<Stepped>> {
    step(&app, &visitor, *id, write.seq, Request::Hint).await
}

async fn undo(
    app: Shared,
    visitor: Visitor,
    id: Path<AttemptId>,
    Body(write): Body<Numbered>,
) -> Result<Json<Stepped>> {
    step(&app, &visitor, *id, write.seq, Request::Undo).await
}

async fn step(
    app: &Shared,
    visitor: &Visitor,
    id: AttemptId,
    seq: Option<u64>,
    request: Request,
) -> Result<Json<Stepped>> {
    let (attempt, outcome) = app.step(visitor.signed_in()?.id, id, seq, request).await?;
    Stepped::of(app, &attempt, &outcome, visitor.language).map(Json)
}

#[derive(Default, Serialize, JsonSchema)]
struct Progress {
    solved: BTreeMap<String, u8>,
    mistakes: BTreeMap<String, u32>,
}

async fn progress(app: Shared, visitor: Visitor) -> Result<Json<Progress>> {
    let Some(user) = visitor.id() else { return Ok(Json(Progress::default())) };
    let stars =
        marks::all(&app.store, user)?.into_iter().map(|(exercise, mark)| (exercise, mark.stars));
    let mistakes = tally::get(&app.store, user)?
        .mistakes
        .into_iter()
        .map(|(reason, made)| (reason, made.count));
    Ok(Json(Progress {
        solved: stars.filter(|&(_, stars)| stars > 0).collect(),
        mistakes: mistakes.collect(),
    }))
}

async fn reset_lesson(app: Shared, visitor: Visitor, id: Path<String>) -> Result<HttpResponse> {
    let user = visitor.signed_in()?.id;
    app.content().course.lesson(&id).ok_or_else(Error::not_found)?;
    app.reset_lesson(user, id.into_inner()).await?;
    Ok(HttpResponse::NoContent().finish())
}
