//! Worksheets, and their answer keys. `docs/live.md` describes them.

pub mod words;

use actix_web::http::header::LOCATION;
use actix_web::web::{Path, Query};
use actix_web::{HttpRequest, HttpResponse};
use serde::{Deserialize, Serialize};

use super::pages::diagram::described;
use super::render::Page;
use super::{Routes, Shared, Visitor};
use crate::accounts::Standing;
use crate::app::paper::Sheet;
use crate::app::training::Wish;
use crate::app::{App, Error, Kind, Result};
use crate::classroom::paper::{self, Solution};
use crate::classroom::{AssignmentId, ClassId};
use crate::diagram::Diagram;
use crate::exercise::{Answer, Exercise, Goal};
use crate::i18n::Language;
use crate::rules::Position;
use words::Task;

const MOST_PUZZLES: usize = 48;

pub fn add(routes: &mut Routes) {
    for ending in ["", "/key"] {
        routes.page(&format!("/worksheet{ending}"), chosen);
        routes.page(&format!("/lessons/{{id}}/worksheet{ending}"), lesson);
        routes.page(
            &format!("/classes/{{id}}/assignments/{{assignment}}/worksheet{ending}"),
            homework,
        );
    }
    routes.page("/puzzles/worksheet", puzzles);
}

#[derive(Deserialize)]
struct Asked {
    /// Diagrams a page.
    per: Option<usize>,
    /// Ids, with commas between them.
    #[serde(default)]
    exercises: String,
    count: Option<usize>,
}

#[derive(Serialize)]
struct Cell {
    number: usize,
    diagram: String,
    described: String,
    goal: &'static str,
    task: Task,
    answers: Vec<String>,
}

fn wants_key(visitor: &Visitor) -> bool {
    visitor.path.ends_with("/worksheet/key")
}

async fn lesson(
    app: Shared,
    visitor: Visitor,
    id: Path<String>,
    asked: Query<Asked>,
) -> Result<HttpResponse> {
    print(&app, &visitor, app.lesson_sheet(&id, visitor.language)?, &asked).await
}

async fn homework(
    app: Shared,
    visitor: Visitor,
    ids: Path<(ClassId, AssignmentId)>,
    asked: Query<Asked>,
) -> Result<HttpResponse> {
    let ((class, id), user) = (*ids, visitor.signed_in()?);
    if wants_key(&visitor) {
        app.taught_class(user, class)?;
    }
    print(&app, &visitor, app.homework_sheet(user, class, id)?, &asked).await
}

async fn chosen(app: Shared, visitor: Visitor, asked: Query<Asked>) -> Result<HttpResponse> {
    let ids: Vec<_> = asked.exercises.split(',').filter(|id| !id.is_empty()).collect();
    let sheet = app.chosen_sheet(visitor.id(), visitor.language.text("paper-title"), &ids)?;
    print(&app, &visitor, sheet, &asked).await
}

/// The choice goes into the address, so that the sheet, its key and a later reprint all agree.
async fn puzzles(
    app: Shared,
    visitor: Visitor,
    asked: Query<Asked>,
    request: HttpRequest,
) -> Result<HttpResponse> {
    let teacher = visitor.at_least(Standing::Teacher)?.id;
    // A form sends "any" as an empty field.
    let given: Vec<_> = request.query_string().split('&').filter(|it| !it.ends_with('=')).collect();
    let wish = Query::<Wish>::from_query(&given.join("&")).map_err(super::body::malformed)?;
    let count = asked.count.unwrap_or(12);
    if count > MOST_PUZZLES {
        return Err(Kind::TooLarge.error("too-many-exercises").with("most", MOST_PUZZLES));
    }
    let mut puzzles = app.puzzles_for(teacher, *wish, count)?;
    puzzles.sort_by_key(|puzzle| puzzle.rating);
    let ids: Vec<_> = puzzles.iter().map(|puzzle| puzzle.id.exercise()).collect();
    let address = format!("/worksheet?exercises={}&per={}", ids.join(","), per_page(&asked)?);
    Ok(HttpResponse::SeeOther().insert_header((LOCATION, address)).finish())
}

fn per_page(asked: &Asked) -> Result<usize> {
    let per = Some(asked.per.unwrap_or(6)).filter(|per| [6, 12].contains(per));
    per.ok_or_else(|| Kind::Invalid.error("diagrams-a-page"))
}

async fn print(app: &App, visitor: &Visitor, sheet: Sheet, asked: &Asked) -> Result<HttpResponse> {
    let teacher = wants_key(visitor).then(|| visitor.at_least(Standing::Teacher)).transpose()?;
    let (per, mut cells) = (per_page(asked)?, Vec::new());
    for (exercise, number) in sheet.exercises.iter().zip(1..) {
        let solution = match teacher {
            Some(teacher) => app.solution(teacher.id, exercise.clone()).await?,
            None => None,
        };
        cells.push(Cell::of(app, exercise, number, solution.as_ref(), visitor.language)?);
    }
    Page::new("paper/sheet.html", visitor)
        .with("title", &sheet.title)
        .with("pages", &cells.chunks(per).collect::<Vec<_>>())
        .with("per", &per)
        .with("is_key", &teacher.is_some())
        .with("sheet_path", visitor.path.trim_end_matches("/key"))
        .with("exercises", &asked.exercises)
        .render()
}

impl Cell {
    fn of(
        app: &App,
        exercise: &Exercise,
        number: usize,
        solution: Option<&Solution>,
        language: Language,
    ) -> Result<Self> {
        let run = exercise.start().map_err(Error::internal)?;
        let (mut diagram, mut task) = (paper::picture(&run), Task::of(app, &run, language));
        solution.inspect(|solution| draw_solution(&mut diagram, exercise, solution));
        // On a screen this goal asks for one kind of piece at a time.
        if matches!(exercise.goal, Goal::SetUp(_)) {
            task.prompt = language.text("paper-task-set-up");
        }
        let answers = solution.map(|solution| words::solution(exercise, solution, language));
        Ok(Self {
            number,
            described: described(&diagram, language),
            diagram: diagram.svg(),
            goal: exercise.goal.name(),
            task,
            answers: answers.transpose()?.unwrap_or_default(),
        })
    }
}

/// Each right first answer; or the whole of a route that nobody answers.
pub fn draw_solution(diagram: &mut Diagram, exercise: &Exercise, solution: &Solution) {
    if matches!(exercise.goal, Goal::SetUp(_)) {
        diagram.position = Position::START;
        return;
    }
    let drawn: Vec<_> = match &solution.ways[..] {
        [way] if way.iter().all(|turn| turn.reply.is_none()) => {
            way.iter().map(|turn| &turn.answer).collect()
        }
        _ => solution.first_answers().collect(),
    };
    for answer in drawn {
        match answer {
            Answer::Move(mv) => diagram.arrows.push(*mv),
            Answer::Squares(squares) => diagram.crosses |= *squares,
            Answer::Choice(_) => {}
        }
    }
}
