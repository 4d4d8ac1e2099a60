//! The classroom's pages.

mod homework;
mod pupil;
mod report;

use actix_web::web::Data;
use actix_web::{HttpRequest, HttpResponse};
use serde_json::{Value, json};

use super::{Teaching, class, lessons};
use crate::accounts::school::Settings;
use crate::accounts::{Standing, User, invitation};
use crate::app::{Error, Result};
use crate::classroom::own_lesson::{LessonId, OwnLesson};
use crate::store::Read;
use crate::web::render::Page;
use crate::web::{Routes, Shared, Site, Visitor};

pub fn add(routes: &mut Routes) {
    for (path, template) in
        [("/card", "classes/card.html"), ("/invitation", "classes/invitation.html")]
    {
        routes.page(
            path,
            move |visitor: Visitor| async move { Page::new(template, &visitor).render() },
        );
    }
    for (path, template) in [
        ("/classes/{id}/cards", "classes/cards.html"),
        ("/classes/{id}/opening", "classes/opening.html"),
        ("/classes/{id}/lessons/new", "classes/editor.html"),
    ] {
        routes.page(path, move |it: Teaching| async move { it.page(template)?.render() });
    }
    routes.page("/join", join);
    routes.page("/admin", admin);
    routes.page("/classes", classes);
    routes.page("/classes/{id}", homework::overview);
    routes.page("/classes/{id}/settings", settings);
    routes.page("/classes/{id}/report", report::page);
    routes.page("/classes/{id}/pupils", pupils);
    routes.page("/classes/{id}/pupils/{pupil}", pupil::page);
    routes.page("/classes/{id}/pupils/{pupil}/attempts/{attempt}", pupil::replay);
    routes.page("/classes/{id}/homework", homework::form);
    routes.page("/classes/{id}/assignments/{assignment}", homework::play);
    routes.page("/classes/{id}/lessons", own_lessons);
    routes.page("/classes/{id}/lessons/{lesson}", homework::play_lesson);
    routes.page("/classes/{id}/lessons/{lesson}/edit", editor);
}

impl Teaching {
    /// A page that gets `class`, `here` (the class's path) and `reach`, as `classes/frame.html` needs.
    pub fn page(&self, template: &'static str) -> Result<Page> {
        Ok(Page::new(template, &self.visitor)
            .with("class", &class::summary(&self.class))
            .with("here", &format!("/classes/{}", self.class.id))
            .with("reach", &self.reach()?))
    }

    fn other_classes(&self) -> Result<Vec<Value>> {
        let classes = self.app.classes_of_teacher(self.teacher)?;
        Ok(classes.iter().filter(|other| other.id != self.class.id).map(class::summary).collect())
    }
}

async fn classes(app: Shared, visitor: Visitor) -> Result<HttpResponse> {
    let classes = app.classes_of_teacher(visitor.at_least(Standing::Teacher)?.id)?;
    Page::new("classes/list.html", &visitor)
        .with("classes", &classes.iter().map(class::summary).collect::<Value>())
        .render()
}

async fn join(app: Shared, visitor: Visitor) -> Result<HttpResponse> {
    let member = visitor.user.as_ref().filter(|user| user.account.standing == Standing::Member);
    let joined = member.map(|member| app.classes_of_pupil(member.id)).transpose()?;
    let named = |class: crate::classroom::Class| json!({ "id": class.id, "name": class.name });
    Page::new("classes/join.html", &visitor)
        .with("joined", &joined.into_iter().flatten().map(named).collect::<Value>())
        .render()
}

async fn admin(
    app: Shared,
    site: Data<Site>,
    request: HttpRequest,
    visitor: Visitor,
) -> Result<HttpResponse> {
    visitor.at_least(Standing::Administrator)?;
    let shown = |User { id, account }| {
        let classes: Value = app.classes_of_teacher(id)?.iter().map(class::summary).collect();
        Ok(json!({
            "id": id,
            "name": account.name,
            "standing": account.standing,
            "has_password": account.password.is_some(),
            "classes": classes,
        }))
    };
    let teachers: Vec<Value> = app.teachers()?.into_iter().map(shown).collect::<Result<_>>()?;
    Page::new("classes/admin.html", &visitor)
        .with("teachers", &teachers)
        .with("guests", &!Settings::load(&app.store)?.guests_off)
        .with("days", &invitation::DAYS)
        .with("reach", &site.reach(&request))
        .render()
}

async fn settings(it: Teaching) -> Result<HttpResponse> {
    let staff =
        it.app.teachers()?.into_iter().filter(|other| !it.class.teachers.contains(&other.id));
    it.page("classes/settings.html")?
        .with("teachers", &class::teachers(&it.app, &it.class)?)
        .with("colleagues", &staff.map(|teacher| teacher.account.name).collect::<Vec<_>>())
        .render()
}

async fn pupils(it: Teaching) -> Result<HttpResponse> {
    let listed = |archived| -> Value {
        it.class.roll.iter().filter(|pupil| pupil.archived == archived).map(class::pupil).collect()
    };
    it.page("classes/pupils.html")?
        .with("pupils", &listed(false))
        .with("archived", &listed(true))
        .with("others", &it.other_classes()?)
        .render()
}

async fn own_lessons(it: Teaching) -> Result<HttpResponse> {
    it.page("classes/lessons.html")?.with("lessons", &lessons::summaries(&it)?).render()
}

async fn editor(it: Teaching) -> Result<HttpResponse> {
    let id: LessonId = it.id("lesson")?;
    let lesson =
        it.app.store.get(&OwnLesson::key(it.class.id, id))?.ok_or_else(Error::not_found)?;
    it.page("classes/editor.html")?
        .with("lesson", &lesson)
        .with("others", &it.other_classes()?)
        .render()
}
