//! The trainer's JSON.

use actix_web::HttpRequest;
use actix_web::web::{Json, Path, Query};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::app::training::{Wish, is_trained};
use crate::app::{Error, Kind, Result};
use crate::clock;
use crate::notation::san;
use crate::progress::AttemptId;
use crate::progress::training::sprint::{Race, Sprint};
use crate::puzzles::PuzzleId;
use crate::rules::Position;
use crate::web::body::{Body, malformed};
use crate::web::shown::{Frame, frames};
use crate::web::{Shared, Visitor};

#[derive(Deserialize)]
struct After {
    after: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub struct NewSprint {
    race: Race,
}

/// A solved attempt's moves, to step through.
#[derive(Serialize)]
struct Replay {
    fen: Position,
    moves: Vec<WrittenFrame>,
}

#[derive(Serialize)]
struct WrittenFrame {
    #[serde(flatten)]
    frame: Frame,
    notation: String,
}

fn query<T: serde::de::DeserializeOwned>(request: &HttpRequest) -> Result<T> {
    Query::from_query(request.query_string()).map(Query::into_inner).map_err(malformed)
}

pub(super) fn wish(request: &HttpRequest) -> Result<Wish> {
    let wish: Wish = query(request)?;
    let is_offered = wish.mate_in.is_none_or(|moves| (1..=5).contains(&moves));
    is_offered.then_some(wish).ok_or_else(|| Kind::Invalid.error("mate-length"))
}

pub async fn next(app: Shared, visitor: Visitor, request: HttpRequest) -> Result<Json<Value>> {
    let After { after } = query(&request)?;
    let (exercise, reason) =
        app.next_puzzle(visitor.id(), wish(&request)?, after.as_deref())?.unzip();
    Ok(Json(json!({ "exercise": exercise, "reason": reason })))
}

pub async fn progress(app: Shared, visitor: Visitor) -> Result<Json<Value>> {
    let trainee = app.trainee(visitor.id())?;
    Ok(Json(json!({
        "rating": trainee.rating(),
        "tried": trainee.score.tried,
        "solved": trainee.score.solved,
        "themes": trainee.by_theme,
        "history": trainee.history,
        "due": app.due_reviews(visitor.id())?.len(),
    })))
}

/// The puzzle's own rating would hint at how deep to look, so it waits with the replay.
pub async fn result(app: Shared, visitor: Visitor, id: Path<AttemptId>) -> Result<Json<Value>> {
    let user = visitor.signed_in()?.id;
    let attempt = Some(app.attempt(user, *id)?).filter(|attempt| is_trained(&attempt.exercise));
    let attempt = attempt.ok_or_else(Error::not_found)?;
    let (run, trainee) = (attempt.run().map_err(Error::internal)?, app.trainee(Some(user))?);
    let mut result = json!({ "rating": trainee.rating(), "change": trainee.change_by(attempt.id) });
    if run.is_solved() {
        let steps = run.history().steps().iter().skip(attempt.exercise.lead_in.len());
        let written = steps.map(|(before, mv)| visitor.language.respell(&san::write(before, *mv)));
        let played = frames(run.first_position(), run.played()).into_iter().zip(written);
        let moves = played.map(|(frame, notation)| WrittenFrame { frame, notation }).collect();
        result["replay"] = json!(Replay { fen: *run.first_position(), moves });
        result["difficulty"] = json!(app.puzzle_of(&attempt.exercise.id)?.map(|it| it.rating));
    }
    Ok(Json(result))
}

pub async fn start_sprint(
    app: Shared,
    visitor: Visitor,
    Body(new): Body<NewSprint>,
) -> Result<Json<Value>> {
    let user = visitor.user_or_guest(&app).await?;
    Ok(shown(&app.start_sprint(user.id, new.race, visitor.idempotency_key.clone()).await?))
}

pub async fn sprint(app: Shared, visitor: Visitor) -> Result<Json<Value>> {
    Ok(shown(&app.latest_sprint(visitor.signed_in()?.id)?))
}

/// The rungs still to come stay on the server.
fn shown(sprint: &Sprint) -> Json<Value> {
    let now = clock::now();
    let rung = |(id, solved): (PuzzleId, _)| json!({ "exercise": id.exercise(), "solved": solved });
    Json(json!({
        "race": sprint.race,
        "exercise": sprint.current(now).map(PuzzleId::exercise),
        "score": sprint.score(),
        "to_beat": sprint.to_beat,
        "lives": sprint.lives_left(),
        "seconds": sprint.seconds_left(now),
        "played": sprint.played().map(rung).collect::<Vec<_>>(),
    }))
}
