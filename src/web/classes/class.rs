//! A class as a whole, and its teachers.

use actix_web::HttpResponse;
use actix_web::web::Json;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Teaching, done, made};
use crate::accounts::{Standing, User};
use crate::app::Result;
use crate::app::classes::ClassChange;
use crate::classroom::{Class, Pupil};
use crate::web::body::Body;
use crate::web::{Routes, Shared, Visitor};

pub fn add(routes: &mut Routes) {
    routes.api("GET /classes", "The classes that the user teaches", list);
    routes.api("POST /classes", "Make a class", create);
    routes.api("GET /classes/{id}", "A class, with its teachers and pupils", show);
    routes.api("PATCH /classes/{id}", "Change a class's name, language or focus", change);
    routes.api("DELETE /classes/{id}", "Delete a class and the accounts that it made", delete);
    routes.api("DELETE /classes/{id}/sessions", "End the lesson: sign the pupils out", end_lesson);
    routes.api("POST /classes/{id}/teachers", "Add a teacher, by name", add_teacher);
    routes.api("DELETE /classes/{id}/teachers/{teacher}", "Remove a teacher", remove_teacher);
}

pub(super) fn summary(class: &Class) -> Value {
    json!({
        "id": class.id,
        "name": class.name,
        "language": class.rules.language,
        "work_only": class.rules.work_only,
        "size": class.pupils().count(),
    })
}

pub(super) fn pupil(pupil: &Pupil) -> Value {
    json!({
        "id": pupil.id,
        "name": pupil.name,
        "label": pupil.label(),
        "own_account": pupil.own_account,
        "archived": pupil.archived,
    })
}

pub(super) fn teachers(app: &Shared, class: &Class) -> Result<Vec<Value>> {
    let named = |&id| {
        let name = User::load(&app.store, id)?.and_then(|teacher| teacher.account.name);
        Ok(json!({ "id": id, "name": name }))
    };
    class.teachers.iter().map(named).collect()
}

async fn list(app: Shared, visitor: Visitor) -> Result<Json<Vec<Value>>> {
    let teacher = visitor.at_least(Standing::Teacher)?.id;
    Ok(Json(app.classes_of_teacher(teacher)?.iter().map(summary).collect()))
}

async fn create(
    app: Shared,
    visitor: Visitor,
    Body(wish): Body<ClassChange>,
) -> Result<Json<Value>> {
    let teacher = visitor.at_least(Standing::Teacher)?.id;
    app.create_class(teacher, wish, visitor.repeat()).await.map(made)
}

async fn show(it: Teaching) -> Result<Json<Value>> {
    let mut shown = summary(&it.class);
    shown["teachers"] = teachers(&it.app, &it.class)?.into();
    shown["pupils"] = it.class.roll.iter().map(pupil).collect();
    Ok(Json(shown))
}

async fn change(it: Teaching, Body(change): Body<ClassChange>) -> Result<HttpResponse> {
    it.app.change_class(it.teacher, it.class.id, change).await.map(done)
}

async fn delete(it: Teaching) -> Result<HttpResponse> {
    it.app.delete_class(it.teacher, it.class.id).await.map(done)
}

async fn end_lesson(it: Teaching) -> Result<HttpResponse> {
    it.app.end_lesson(it.teacher, it.class.id).await.map(done)
}

#[derive(Deserialize, JsonSchema)]
struct Named {
    name: String,
}

async fn add_teacher(it: Teaching, Body(named): Body<Named>) -> Result<HttpResponse> {
    it.app.add_colleague(it.teacher, it.class.id, named.name).await.map(done)
}

async fn remove_teacher(it: Teaching) -> Result<HttpResponse> {
    it.app.remove_colleague(it.teacher, it.class.id, it.id("teacher")?).await.map(done)
}
