//! Showing an author the faults of their content folder.

use actix_web::web::{Data, Json};
use schemars::JsonSchema;
use serde::Serialize;

use super::{Routes, Shared, Site, Visitor};
use crate::accounts::User;
use crate::app::{App, Error, Result};

pub fn add(routes: &mut Routes) {
    routes.api(
        "GET /content",
        "The version and the faults of the --content folder, for its author",
        content,
    );
}

/// A teacher, or whoever sits at the server itself. Behind a proxy everyone seems to.
pub fn is_author(app: &App, site: &Site, visitor: &Visitor) -> bool {
    let at_the_server = visitor.address.is_loopback() && site.public_origin().is_none();
    app.content().edition.is_some()
        && (at_the_server || visitor.user.as_ref().is_some_and(User::is_teacher))
}

#[derive(Serialize, JsonSchema)]
struct Edition {
    /// Changes with each reload.
    edition: Option<u32>,
    faults: Vec<Shown>,
}

#[derive(Serialize, JsonSchema)]
struct Shown {
    file: String,
    line: usize,
    message: String,
    remedy: String,
}

async fn content(app: Shared, site: Data<Site>, visitor: Visitor) -> Result<Json<Edition>> {
    if !is_author(&app, &site, &visitor) {
        return Err(Error::not_found());
    }
    let (content, language) = (app.content(), visitor.language);
    let faults = content.faults.iter().map(|fault| Shown {
        file: fault.file.clone(),
        line: fault.line,
        message: fault.message(language),
        remedy: fault.remedy(language),
    });
    Ok(Json(Edition { edition: content.edition, faults: faults.collect() }))
}
