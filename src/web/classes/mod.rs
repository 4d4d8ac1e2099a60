//! The classroom's routes. A handler that takes [`Teaching`] runs only for the class's teachers.

mod admin;
mod cards;
mod class;
mod entering;
mod homework;
mod lessons;
mod pages;
mod pupils;
mod reports;

use std::future::{Ready, ready};

use actix_web::dev::Payload;
use actix_web::web::{Data, Json};
use actix_web::{FromRequest, HttpRequest, HttpResponse};
use serde_json::{Value, json};

use super::site::Reach;
use super::{Routes, Shared, Site, Visitor};
use crate::accounts::{Id, UserId};
use crate::app::{App, Error, Result};
use crate::classroom::Class;
use crate::i18n::Language;
pub use homework::of_visitor as homework_of;

pub fn add(routes: &mut Routes) {
    admin::add(routes);
    class::add(routes);
    entering::add(routes);
    homework::add(routes);
    lessons::add(routes);
    pages::add(routes);
    pupils::add(routes);
    reports::add(routes);
}

/// A request by a teacher of the class that its path calls `{id}`. Anyone else gets 401 or 404.
pub struct Teaching {
    pub app: Shared,
    pub visitor: Visitor,
    pub teacher: UserId,
    pub class: Class,
    request: HttpRequest,
}

impl FromRequest for Teaching {
    type Error = Error;
    type Future = Ready<Result<Self>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let visitor = Visitor::from_request(request, payload).into_inner();
        ready(visitor.and_then(|visitor| {
            let (app, user) = (shared::<App>(request)?, visitor.signed_in()?);
            let class = app.taught_class(user, id_in(request, "id")?)?;
            Ok(Self { teacher: user.id, app, visitor, class, request: request.clone() })
        }))
    }
}

impl Teaching {
    /// Another id in the path, such as `{pupil}`.
    pub fn id<const KIND: char>(&self, name: &str) -> Result<Id<KIND>> {
        id_in(&self.request, name)
    }

    /// Runs `work` off the async workers: reading a whole class would hold up pupils' answers.
    pub async fn gather<T: Send + 'static>(
        &self,
        work: impl FnOnce(&App, &Class, Language) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (app, class, language) = (self.app.clone(), self.class.clone(), self.visitor.language);
        self.app.judging.run(self.visitor.caller(), move || work(&app, &class, language)).await?
    }

    /// The address to give pupils.
    pub fn reach(&self) -> Result<Reach> {
        Ok(shared::<Site>(&self.request)?.reach(&self.request))
    }
}

fn shared<T: 'static>(request: &HttpRequest) -> Result<Data<T>> {
    request.app_data().cloned().ok_or_else(|| Error::internal("the server's state is missing"))
}

fn id_in<const KIND: char>(request: &HttpRequest, name: &str) -> Result<Id<KIND>> {
    request.match_info().get(name).and_then(|id| id.parse().ok()).ok_or_else(Error::not_found)
}

fn made<const KIND: char>(id: Id<KIND>) -> Json<Value> {
    Json(json!({ "id": id }))
}

fn done((): ()) -> HttpResponse {
    HttpResponse::NoContent().finish()
}
