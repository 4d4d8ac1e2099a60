//! The three pages of a live lesson. Their scripts fill them from the event streams.

use actix_web::HttpResponse;
use serde_json::{Value, json};

use crate::app::Result;
use crate::classroom::own_lesson;
use crate::drills::Drill;
use crate::play::minigames;
use crate::web::Visitor;
use crate::web::classes::Teaching;
use crate::web::render::Page;

fn for_teacher(template: &'static str, it: &Teaching) -> Result<HttpResponse> {
    let (content, language) = (it.app.content(), it.visitor.language);
    let chapters = content.course.chapters.iter().map(|chapter| {
        let lessons = content.course.lessons_of(chapter);
        let lessons = lessons.map(|it| json!({ "id": it.id, "title": it.words(language).title }));
        json!({ "title": chapter.title(language), "lessons": lessons.collect::<Value>() })
    });
    let own = it.app.own_lessons(&it.class)?.into_iter().map(
        |lesson| json!({ "id": own_lesson::prefix(it.class.id, lesson.id), "title": lesson.title }),
    );
    let minigames = minigames::built_in().games.iter().map(|game| &game.id);
    it.page(template)?
        .with("chapters", &chapters.collect::<Value>())
        .with("own_lessons", &own.collect::<Value>())
        .with("drills", &Drill::all().map(Drill::name).collect::<Vec<_>>())
        .with("minigames", &minigames.collect::<Vec<_>>())
        .render()
}

pub async fn projector(it: Teaching) -> Result<HttpResponse> {
    for_teacher("live/projector.html", &it)
}

pub async fn wall(it: Teaching) -> Result<HttpResponse> {
    for_teacher("live/wall.html", &it)
}

pub async fn pupil(visitor: Visitor) -> Result<HttpResponse> {
    visitor.signed_in()?;
    Page::new("live/pupil.html", &visitor).render()
}
