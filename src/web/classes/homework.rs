//! Setting homework, and a pupil's list of it.

use actix_web::HttpResponse;
use actix_web::web::{Json, Query};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::lessons::sketch;
use super::{Teaching, done, made};
use crate::app::classes::homework::{Homework, Work};
use crate::app::classes::puzzles::Level;
use crate::app::{App, Error, Result};
use crate::classroom::{Assignment, ClassId};
use crate::clock;
use crate::exercise::Exercise;
use crate::web::body::Body;
use crate::web::{Routes, Shared, Visitor};

pub fn add(routes: &mut Routes) {
    routes.api("GET /classes/{id}/assignments", "A class's homework, newest first", list);
    routes.api("POST /classes/{id}/assignments", "Set homework", set);
    routes.api("PATCH /classes/{id}/assignments/{assignment}", "Move the due date", change);
    routes.api("DELETE /classes/{id}/assignments/{assignment}", "Take homework back", delete);
    routes.api("GET /classes/{id}/choices", "Exercises to choose homework from", choices);
    routes.api("GET /homework", "The user's own homework", own);
}

pub(super) fn summary(class: ClassId, assignment: &Assignment) -> Value {
    let today = clock::date(clock::now());
    json!({
        "id": assignment.id,
        "title": assignment.title,
        "due": assignment.due.map(|due| due.to_string()),
        "late": assignment.due.is_some_and(|due| due < today),
        "size": assignment.size(),
        "exercises": assignment.exercises,
        "puzzles": assignment.puzzles,
        "page": format!("/classes/{class}/assignments/{}", assignment.id),
    })
}

/// What goes first on the home page.
pub fn of_visitor(app: &App, visitor: &Visitor) -> Result<Vec<Value>> {
    let works = visitor.id().map(|pupil| app.homework_of(pupil)).transpose()?.unwrap_or_default();
    let shown = |Work { class, assignment, solved }| {
        let mut shown = summary(class, &assignment);
        shown["solved"] = solved.into();
        shown
    };
    Ok(works.into_iter().map(shown).collect())
}

async fn own(app: Shared, visitor: Visitor) -> Result<Json<Vec<Value>>> {
    of_visitor(&app, &visitor).map(Json)
}

async fn list(it: Teaching) -> Result<Json<Vec<Value>>> {
    let shown = |assignment: Assignment| {
        let mut shown = summary(it.class.id, &assignment);
        shown["pupils"] = json!(assignment.pupils);
        shown
    };
    Ok(Json(Assignment::all(&it.app.store, it.class.id)?.into_iter().map(shown).collect()))
}

/// One of `lesson`, `exercise` and `mate_in`.
#[derive(Deserialize, JsonSchema)]
struct Source {
    lesson: Option<String>,
    exercise: Option<String>,
    mate_in: Option<u8>,
    #[serde(default)]
    level: Level,
}

async fn choices(it: Teaching, Query(source): Query<Source>) -> Result<Json<Value>> {
    let (app, language) = (&it.app, it.visitor.language);
    let exercises = match source {
        Source { lesson: Some(prefix), .. } => {
            let lesson = app.lesson_for(it.class.id, &prefix).ok_or_else(Error::not_found)?;
            lesson.exercises().map(|(_, entry)| entry.exercise.clone()).collect()
        }
        Source { exercise: Some(id), .. } => vec![app.find_exercise(None, &id)?],
        Source { mate_in, level, .. } => app.offer_puzzles(mate_in.unwrap_or(1), level),
    };
    let shown = |exercise: &Exercise| {
        let mut shown = sketch(exercise, app.authored(exercise, language).text, language);
        shown["name"] = language.say(&app.exercise_name(&exercise.id, language)).into();
        shown
    };
    Ok(Json(exercises.iter().map(shown).collect()))
}

async fn set(it: Teaching, Body(homework): Body<Homework>) -> Result<Json<Value>> {
    it.app.set_homework(it.teacher, it.class.id, homework, it.visitor.repeat()).await.map(made)
}

#[derive(Deserialize, JsonSchema)]
struct Due {
    due: String,
}

async fn change(it: Teaching, Body(Due { due }): Body<Due>) -> Result<HttpResponse> {
    it.app.change_homework(it.teacher, it.class.id, it.id("assignment")?, due).await.map(done)
}

async fn delete(it: Teaching) -> Result<HttpResponse> {
    it.app.delete_homework(it.teacher, it.class.id, it.id("assignment")?).await.map(done)
}
