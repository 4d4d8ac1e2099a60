//! A class's front page, the form that sets homework, and playing it through.

use actix_web::HttpResponse;
use actix_web::web::Path;
use serde_json::{Value, json};

use crate::app::classes::reports::each_pupil;
use crate::app::{App, Error, Result};
use crate::classroom::own_lesson::{self, LessonId};
use crate::classroom::{Assignment, AssignmentId, Class, ClassId, report};
use crate::drills::Drill;
use crate::i18n::Language;
use crate::lessons::Lesson;
use crate::progress::marks::{self, Marks};
use crate::progress::tally;
use crate::web::classes::{Teaching, class, homework, lessons};
use crate::web::pages::course;
use crate::web::render::Page;
use crate::web::{Shared, Visitor};

pub async fn overview(it: Teaching) -> Result<HttpResponse> {
    let gather = |app: &App, class: &Class, _| {
        let assignments = Assignment::all(&app.store, class.id)?;
        let solved = each_pupil(class, |pupil| {
            Ok(report::solved_in_each(&app.store, pupil.id, &assignments)?)
        })?;
        let shown = |(at, assignment): (usize, &Assignment)| {
            let counts = || solved.iter().filter_map(|pupil| pupil[at]);
            let mut shown = homework::summary(class.id, assignment);
            shown["given"] = counts().count().into();
            shown["finished"] = counts().filter(|&count| count == assignment.size()).count().into();
            shown
        };
        let begun =
            each_pupil(class, |pupil| Ok(tally::get(&app.store, pupil.id)?.last_active > 0))?;
        Ok((assignments.iter().enumerate().map(shown).collect::<Value>(), begun.contains(&true)))
    };
    let (assignments, begun) = it.gather(gather).await?;
    it.page("classes/overview.html")?
        .with("assignments", &assignments)
        .with("begun", &begun)
        .render()
}

pub async fn form(it: Teaching) -> Result<HttpResponse> {
    let (content, language) = (it.app.content(), it.visitor.language);
    let offer = |lesson: &Lesson| {
        json!({
            "lesson": format!("lesson/{}", lesson.id),
            "title": lesson.words(language).title,
            "icon": lesson.icon,
            "size": lesson.exercises().count(),
        })
    };
    let chapters = content.course.chapters.iter().map(|chapter| {
        let lessons: Value = content.course.lessons_of(chapter).map(offer).collect();
        json!({ "title": chapter.title(language), "lessons": lessons })
    });
    it.page("classes/homework.html")?
        .with("chapters", &chapters.collect::<Value>())
        .with("own", &lessons::summaries(&it)?)
        .with("drills", &Drill::all().map(Drill::name).collect::<Vec<_>>())
        .with("pupils", &it.class.pupils().map(class::pupil).collect::<Value>())
        .render()
}

/// The ordinary lesson player, on steps from anywhere.
fn player(visitor: &Visitor, title: &str, icon: &str, steps: &[Value]) -> Result<HttpResponse> {
    Page::new("lesson.html", visitor)
        .with("lesson", &json!({ "id": "", "title": title, "icon": icon }))
        .with("lesson_language", visitor.language.code())
        .with("steps", steps)
        .with("next", &Value::Null)
        .render()
}

fn lone_step(exercise: &str, marks: &Marks, language: Language) -> Value {
    let tip = Drill::of_id(exercise).map(|(drill, _)| format!("drill-{}-tip", drill.name()));
    let prose = tip.map(|tip| format!("<p>{}</p>", ammonia::clean_text(&language.text(&tip))));
    let stars = marks.get(exercise).map_or(0, |mark| mark.stars);
    json!({ "prose": prose.unwrap_or_default(), "exercise": exercise, "stars": stars })
}

pub async fn play(
    app: Shared,
    visitor: Visitor,
    path: Path<(ClassId, AssignmentId)>,
) -> Result<HttpResponse> {
    let (user, language) = (visitor.signed_in()?, visitor.language);
    let (class, assignment) = app.own_assignment(user, path.0, path.1)?;
    let exercises = app.deal(&assignment, user.id).await?;
    let marks = marks::of(&app.store, user.id, exercises.iter().map(String::as_str))?;
    let lessons: Vec<_> =
        assignment.lessons.iter().filter_map(|it| app.lesson_for(class.id, it)).collect();
    let mut steps: Vec<_> =
        lessons.iter().flat_map(|it| course::steps(it, &marks, language)).collect();
    let in_a_lesson =
        |id: &String| assignment.lessons.iter().any(|it| id.starts_with(&format!("{it}/")));
    let others = exercises.iter().filter(|id| !in_a_lesson(id));
    steps.extend(others.map(|id| lone_step(id, &marks, language)));
    player(&visitor, &assignment.title, lessons.first().map_or("knight", |it| &it.icon), &steps)
}

pub async fn play_lesson(
    app: Shared,
    visitor: Visitor,
    path: Path<(ClassId, LessonId)>,
) -> Result<HttpResponse> {
    let user = visitor.signed_in()?;
    let class = app.own_class(user, path.0)?.id;
    let lesson =
        app.lesson_for(class, &own_lesson::prefix(class, path.1)).ok_or_else(Error::not_found)?;
    let exercises = lesson.exercises().map(|(_, entry)| entry.exercise.id.as_str());
    let marks = marks::of(&app.store, user.id, exercises)?;
    let steps = course::steps(&lesson, &marks, visitor.language);
    player(&visitor, &lesson.original.title, &lesson.icon, &steps)
}
