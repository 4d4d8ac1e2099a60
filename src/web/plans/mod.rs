//! The lesson plans, as a class's teachers see and start them.

use actix_web::HttpResponse;
use actix_web::web::{Json, Path};
use schemars::JsonSchema;
use serde::Serialize;

use super::Routes;
use super::classes::Teaching;
use crate::app::plans::homework_set;
use crate::app::{App, Result};
use crate::classroom::live::Practice;
use crate::classroom::plans::{self, Doing, Part, Plan};
use crate::classroom::{Assignment, AssignmentId};
use crate::i18n::Language;
use crate::phrase;

pub fn add(routes: &mut Routes) {
    routes.api("GET /classes/{id}/plans", "The lesson plans", list);
    routes.api("POST /classes/{id}/plans/{plan}", "Start a plan, and set its homework", start);
    routes.page("/classes/{id}/plans", page);
}

#[derive(Serialize, JsonSchema)]
pub struct Outline {
    id: String,
    title: String,
    aim: String,
    parts: Vec<PartOutline>,
    homework: Vec<String>,
    /// The homework that it has set for this class.
    assignment: Option<AssignmentId>,
}

#[derive(Serialize, JsonSchema)]
struct PartOutline {
    minutes: u32,
    label: String,
    notes: String,
}

pub fn practice_name(app: &App, practice: &Practice, language: Language) -> String {
    match practice {
        Practice::Lesson(id) => {
            app.content().course.lesson(id).map_or(id, |it| &it.words(language).title).clone()
        }
        Practice::Drill(kind) => language.text(&format!("drill-{kind}")),
        Practice::Mates(moves) => language.say(&phrase!("live-mates", moves = *moves)),
    }
}

pub fn game_name(minigame: Option<&str>, language: Language) -> String {
    language.text(&minigame.map_or("play-chess".into(), |id| format!("minigame-{id}")))
}

impl Outline {
    pub fn named(app: &App, id: &str, language: Language) -> Option<Self> {
        plans::built_in().find(id).map(|plan| Self::of(app, plan, language))
    }

    fn of(app: &App, plan: &Plan, language: Language) -> Self {
        let (words, name) = (plan.words(language), |it| practice_name(app, &it, language));
        let part = |(part, notes): (&Part, &String)| {
            let (label, name) = match part.doing.clone() {
                Doing::Show(id) => ("plans-show", name(Practice::Lesson(id))),
                Doing::Practise(id) => ("plans-practise", name(Practice::Lesson(id))),
                Doing::Drill(kind) => ("plans-practise", name(Practice::Drill(kind))),
                Doing::Mates(moves) => ("plans-practise", name(Practice::Mates(moves))),
                Doing::Play(id) => ("plans-play", game_name(plans::minigame(&id), language)),
            };
            let label = language.say(&phrase!(label, name = name));
            PartOutline { minutes: part.minutes, label, notes: notes.clone() }
        };
        let counted = |name: String, count: usize| {
            language.say(&phrase!("plans-counted", name = name, count = count))
        };
        let plans::Homework { lessons, drills, puzzles } = &plan.homework;
        let lessons = lessons.iter().map(|id| name(Practice::Lesson(id.clone())));
        let drills =
            drills.iter().map(|(kind, &n)| counted(name(Practice::Drill(kind.clone())), n));
        let puzzles = puzzles.map(|puzzles| {
            let length = puzzles.mate_in.map(|moves| name(Practice::Mates(moves)));
            counted(length.unwrap_or_else(|| language.text("plans-puzzles")), puzzles.count)
        });
        Self {
            id: plan.id.clone(),
            title: words.title.clone(),
            aim: words.aim.clone(),
            parts: plan.parts.iter().zip(&words.notes).map(part).collect(),
            homework: lessons.chain(drills).chain(puzzles).collect(),
            assignment: None,
        }
    }
}

fn outlines(it: &Teaching) -> Result<Vec<Outline>> {
    let assignments = Assignment::all(&it.app.store, it.class.id)?;
    let outline = |plan| Outline {
        assignment: homework_set(plan, &assignments).map(|assignment| assignment.id),
        ..Outline::of(&it.app, plan, it.visitor.language)
    };
    Ok(plans::built_in().plans.iter().map(outline).collect())
}

async fn list(it: Teaching) -> Result<Json<Vec<Outline>>> {
    outlines(&it).map(Json)
}

async fn page(it: Teaching) -> Result<HttpResponse> {
    let outlines = outlines(&it)?;
    let taught = outlines.iter().rposition(|outline| outline.assignment.is_some());
    it.page("plans/list.html")?
        .with("next", &taught.map_or(0, |last| last + 1))
        .with("plans", &outlines)
        .render()
}

async fn start(it: Teaching, path: Path<(String, String)>) -> Result<HttpResponse> {
    it.app.start_plan(it.teacher, &it.class, &path.1, it.visitor.language).await?;
    Ok(HttpResponse::NoContent().finish())
}
