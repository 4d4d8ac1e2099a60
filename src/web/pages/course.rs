//! The course map and the lesson player.

use actix_web::HttpResponse;
use actix_web::web::{Data, Path};
use serde::Serialize;
use serde_json::json;

use super::diagram::described;
use crate::app::{App, Error, Result};
use crate::i18n::Language;
use crate::lessons::{Figure, Lesson};
use crate::progress::marks::{self, Marks};
use crate::web::authoring::is_author;
use crate::web::render::Page;
use crate::web::{Shared, Site, Visitor};

#[derive(Serialize)]
struct LessonCard<'a> {
    id: &'a str,
    title: &'a str,
    summary: Option<&'a str>,
    icon: &'a str,
    is_test: bool,
    exercises: usize,
    solved: usize,
    stars: usize,
    /// The lesson's own one to three stars, once all of it is solved.
    rating: usize,
}

impl<'a> LessonCard<'a> {
    fn of(lesson: &'a Lesson, marks: &Marks, language: Language) -> Self {
        let earned: Vec<usize> =
            lesson.exercises().map(|(_, entry)| stars(marks, &entry.exercise.id).into()).collect();
        let (solved, stars) =
            (earned.iter().filter(|&&stars| stars > 0).count(), earned.iter().sum());
        let words = lesson.words(language);
        Self {
            id: &lesson.id,
            title: &words.title,
            summary: words.summary.as_deref(),
            icon: &lesson.icon,
            is_test: lesson.is_test,
            exercises: earned.len(),
            solved,
            stars,
            rating: if solved > 0 && solved == earned.len() {
                (2 * stars + solved) / (2 * solved)
            } else {
                0
            },
        }
    }
}

fn stars(marks: &Marks, exercise: &str) -> u8 {
    marks.get(exercise).map_or(0, |mark| mark.stars)
}

fn marks_of(app: &App, visitor: &Visitor) -> Result<Marks> {
    Ok(visitor
        .id()
        .map(|user| marks::of_lessons(&app.store, user))
        .transpose()?
        .unwrap_or_default())
}

pub async fn map(app: Shared, site: Data<Site>, visitor: Visitor) -> Result<HttpResponse> {
    let (content, marks, language) = (app.content(), marks_of(&app, &visitor)?, visitor.language);
    let course = &content.course;
    let card = |lesson| LessonCard::of(lesson, &marks, language);
    let chapters = course.chapters.iter().map(|chapter| {
        let lessons: Vec<_> = course.lessons_of(chapter).map(card).collect();
        let passed = lessons.iter().rfind(|card| card.is_test).is_some_and(|test| test.rating > 0);
        json!({ "id": chapter.id, "title": chapter.title(language), "lessons": lessons, "passed": passed })
    });
    // "Continue" goes on from the lesson last worked on, so that skipping ahead is respected.
    let latest = marks
        .iter()
        .max_by_key(|(_, mark)| (mark.at, mark.attempt))
        .and_then(|(id, _)| course.exercise(id));
    let from = latest
        .and_then(|(latest, ..)| course.lessons.iter().position(|lesson| lesson.id == latest.id))
        .unwrap_or(0);
    let next = course.lessons[from..]
        .iter()
        .chain(&course.lessons[..from])
        .map(card)
        .find(|card| card.solved < card.exercises);
    Page::new("home.html", &visitor)
        .with("homework", &crate::web::classes::homework_of(&app, &visitor)?)
        .with("chapters", &chapters.collect::<Vec<_>>())
        .with("is_author", &is_author(&app, &site, &visitor))
        .with("next", &next)
        .with("stars", &course.lessons.iter().map(|lesson| card(lesson).stars).sum::<usize>())
        .with(
            "advice",
            &visitor.id().map(|user| app.advice_for(user, language)).transpose()?.flatten(),
        )
        .render()
}

/// As `lesson.html` takes them.
pub fn steps(lesson: &Lesson, marks: &Marks, language: Language) -> Vec<serde_json::Value> {
    let steps = lesson.figures.iter().zip(&lesson.words(language).steps).map(|(figure, words)| match figure {
        Figure::None => json!({ "prose": words.html() }),
        Figure::Diagram(diagram) => json!({ "prose": words.html(), "diagram": diagram.svg(), "described": described(diagram, language), "caption": words.text }),
        Figure::Exercise(entry) => json!({ "prose": words.html(), "exercise": entry.exercise.id, "stars": stars(marks, &entry.exercise.id) }),
    });
    steps.collect()
}

pub async fn lesson(
    app: Shared,
    site: Data<Site>,
    visitor: Visitor,
    id: Path<String>,
) -> Result<HttpResponse> {
    let (content, marks, language) = (app.content(), marks_of(&app, &visitor)?, visitor.language);
    let mut onwards = content.course.lessons.iter().skip_while(|lesson| lesson.id != *id);
    let lesson = onwards.next().ok_or_else(Error::not_found)?;
    let words = lesson.words(language);
    let chapter =
        content.course.chapters.iter().find(|chapter| chapter.lessons.contains(&lesson.id));
    Page::new("lesson.html", &visitor)
        .with("is_author", &is_author(&app, &site, &visitor))
        .with("certificate", &chapter.filter(|_| lesson.is_test).map(|chapter| &chapter.id))
        .with("lesson", &LessonCard::of(lesson, &marks, language))
        .with("lesson_language", &words.language)
        .with("steps", &steps(lesson, &marks, language))
        .with("next", &onwards.next().map(|next| LessonCard::of(next, &marks, language)))
        .render()
}
