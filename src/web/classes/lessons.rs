//! A teacher's own lessons: checking, saving, and turning a file of positions into exercises.

use actix_web::HttpResponse;
use actix_web::web::{Json, Payload};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Teaching, done};
use crate::app::Result;
use crate::app::classes::Repeat;
use crate::app::classes::lessons::{Checked, MOST_UPLOAD_KILOBYTES};
use crate::classroom::own_lesson::{self, LessonId, OwnLesson};
use crate::diagram::Diagram;
use crate::exercise::{Exercise, Goal};
use crate::i18n::Language;
use crate::lessons::{Fault, Figure, Lesson};
use crate::web::Routes;
use crate::web::body::{self, Body};
use crate::{explain, notation};

pub fn add(routes: &mut Routes) {
    routes.api("GET /classes/{id}/lessons", "The class's own lessons", list);
    routes.api("POST /classes/{id}/lessons", "Save a new lesson", create);
    routes.api("PUT /classes/{id}/lessons/{lesson}", "Save a lesson again", replace);
    routes.api("DELETE /classes/{id}/lessons/{lesson}", "Delete a lesson", delete);
    routes.api("POST /classes/{id}/preview", "Check a lesson, and draw its steps", preview);
    routes.api("POST /classes/{id}/positions", "A file's positions as exercise blocks", positions);
}

/// Room for the longest lesson with its line ends and quotes escaped.
type Written = Body<Source, { 2 * own_lesson::MOST_KILOBYTES + 1 }>;

#[derive(Deserialize, JsonSchema)]
struct Source {
    source: String,
}

pub(super) fn summaries(it: &Teaching) -> Result<Vec<Value>> {
    let summary = |OwnLesson { id, title, exercises, .. }| {
        let lesson = own_lesson::prefix(it.class.id, id);
        json!({ "id": id, "lesson": lesson, "title": title, "size": exercises })
    };
    Ok(it.app.own_lessons(&it.class)?.into_iter().map(summary).collect())
}

async fn list(it: Teaching) -> Result<Json<Vec<Value>>> {
    summaries(&it).map(Json)
}

async fn save(it: &Teaching, id: Option<LessonId>, source: String) -> Result<Json<Value>> {
    let repeat = if id.is_some() { Repeat::never() } else { it.visitor.repeat() };
    let id = it.app.save_lesson(it.teacher, it.class.id, id, source, repeat).await?;
    Ok(Json(json!({ "id": id, "lesson": own_lesson::prefix(it.class.id, id) })))
}

async fn create(it: Teaching, Body(written): Written) -> Result<Json<Value>> {
    save(&it, None, written.source).await
}

async fn replace(it: Teaching, Body(written): Written) -> Result<Json<Value>> {
    save(&it, Some(it.id("lesson")?), written.source).await
}

async fn delete(it: Teaching) -> Result<HttpResponse> {
    it.app.delete_lesson(it.teacher, it.class.id, it.id("lesson")?).await.map(done)
}

/// An exercise as a teacher chooses it: its board, and its task unless the author has worded that.
pub(super) fn sketch(exercise: &Exercise, text: Option<String>, language: Language) -> Value {
    let Ok(run) = exercise.start() else { return json!({ "id": exercise.id }) };
    let mut diagram = Diagram::of(*run.position());
    (diagram.side, diagram.highlights) = (run.learner(), run.focus());
    diagram.last_move = run.history().last_move();
    if let Goal::Collect(collect) = &exercise.goal {
        diagram.stars = collect.stars_left(&run);
    }
    let task = text.unwrap_or_else(|| language.say_all(&explain::exercise::prompt(&run)));
    json!({ "id": exercise.id, "diagram": diagram.svg(), "text": task })
}

fn steps(lesson: &Lesson, language: Language) -> Vec<Value> {
    let steps = lesson.figures.iter().zip(&lesson.original.steps).map(|(figure, words)| {
        let mut step = match figure {
            Figure::None => json!({}),
            Figure::Diagram(diagram) => json!({ "diagram": diagram.svg(), "text": words.text }),
            Figure::Exercise(entry) => sketch(&entry.exercise, words.text.clone(), language),
        };
        step["prose"] = words.html().into();
        step
    });
    steps.collect()
}

async fn preview(it: Teaching, Body(written): Written) -> Result<Json<Value>> {
    let Checked { lesson, faults } =
        it.app.check_lesson(it.teacher, it.class.id, written.source).await?;
    let language = it.visitor.language;
    let worded = |fault: &Fault| {
        let (message, remedy) = (fault.message(language), fault.remedy(language));
        json!({ "line": fault.line, "message": message, "remedy": remedy })
    };
    Ok(Json(json!({
        "title": lesson.as_ref().map(|lesson| &lesson.original.title),
        "steps": lesson.as_ref().map(|lesson| steps(lesson, language)).unwrap_or_default(),
        "faults": faults.iter().map(worded).collect::<Value>(),
    })))
}

async fn positions(it: Teaching, file: Payload) -> Result<Json<Value>> {
    let file = body::bytes(file, MOST_UPLOAD_KILOBYTES).await?;
    let (blocks, faults) = it.app.blocks_of_file(it.teacher, file.into()).await?;
    let worded = |fault: &notation::Fault| {
        let message = it.visitor.language.say_all(&explain::file_fault(&fault.cause));
        json!({ "line": fault.line, "message": message })
    };
    Ok(Json(json!({ "blocks": blocks, "faults": faults.iter().map(worded).collect::<Value>() })))
}
