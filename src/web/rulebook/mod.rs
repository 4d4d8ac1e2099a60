//! The course on paper: the rulebook, and each chapter's certificate.

use actix_web::HttpResponse;
use actix_web::web::Path;
use serde_json::{Value, json};

use super::pages::described;
use super::render::Page;
use super::{Routes, Shared, Visitor};
use crate::app::{Error, Result};
use crate::clock;
use crate::i18n::Language;
use crate::lessons::{Figure, Lesson};
use crate::progress::marks;

pub fn add(routes: &mut Routes) {
    routes.page("/rules", rulebook);
    routes.page("/certificates/{chapter}", certificate);
}

/// A lesson states its rules in the steps that have a diagram.
fn rules_of(lesson: &Lesson, language: Language) -> Option<Value> {
    let words = lesson.words(language);
    let steps =
        lesson.figures.iter().zip(&words.steps).filter_map(|(figure, words)| match figure {
            Figure::Diagram(diagram) => Some(
                json!({ "prose": words.html(), "diagram": diagram.svg(), "described": described(diagram, language), "caption": words.text }),
            ),
            _ => None,
        });
    let steps: Vec<_> = steps.collect();
    (!lesson.is_test && !steps.is_empty()).then(|| json!({ "id": lesson.id, "title": words.title, "language": words.language, "steps": steps }))
}

async fn rulebook(app: Shared, visitor: Visitor) -> Result<HttpResponse> {
    let (content, language) = (app.content(), visitor.language);
    let chapters =
        content.course.chapters.iter().filter(|chapter| chapter.rulebook).map(|chapter| {
            let lessons: Vec<_> = content
                .course
                .lessons_of(chapter)
                .filter_map(|lesson| rules_of(lesson, language))
                .collect();
            json!({ "id": chapter.id, "title": chapter.title(language), "lessons": lessons })
        });
    Page::new("rulebook/rules.html", &visitor)
        .with("chapters", &chapters.collect::<Vec<_>>())
        .render()
}

/// Earned by solving all of the chapter's test.
async fn certificate(app: Shared, visitor: Visitor, id: Path<String>) -> Result<HttpResponse> {
    let (content, language) = (app.content(), visitor.language);
    let chapter = content
        .course
        .chapters
        .iter()
        .find(|chapter| chapter.id == *id)
        .ok_or_else(Error::not_found)?;
    let (tests, lessons): (Vec<_>, Vec<_>) =
        content.course.lessons_of(chapter).partition(|lesson| lesson.is_test);
    let test = tests.last().ok_or_else(Error::not_found)?;
    let exercises: Vec<_> = test.exercises().map(|(_, entry)| entry.exercise.id.as_str()).collect();
    let marks = visitor
        .id()
        .map(|user| marks::of(&app.store, user, exercises.iter().copied()))
        .transpose()?
        .unwrap_or_default();
    let solved: Vec<_> = marks.values().filter(|mark| mark.stars > 0).collect();
    let date = clock::date(solved.iter().map(|mark| mark.at).max().unwrap_or_default());
    Page::new("rulebook/certificate.html", &visitor)
        .with("chapter", &chapter.title(language))
        .with(
            "lessons",
            &lessons
                .iter()
                .map(|lesson| json!({ "title": lesson.words(language).title, "icon": lesson.icon }))
                .collect::<Vec<_>>(),
        )
        .with(
            "test",
            &json!({ "id": test.id, "exercises": exercises.len(), "solved": solved.len() }),
        )
        .with("stars", &solved.iter().map(|mark| usize::from(mark.stars)).sum::<usize>())
        .with(
            "date",
            &json!({ "year": date.year().to_string(), "month": date.month(), "day": date.day() }),
        )
        .render()
}
