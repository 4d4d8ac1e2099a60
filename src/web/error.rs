//! The one map from errors to statuses, and their bodies.

use actix_web::http::{StatusCode, header};
use actix_web::{HttpResponse, ResponseError};
use serde_json::json;

use super::Visitor;
use super::render::Page;
use crate::app::{Error, Kind, Result};

/// The body needs the visitor's language, so the guard adds it, by [`respond`].
impl ResponseError for Error {
    fn status_code(&self) -> StatusCode {
        match self.kind {
            Kind::Malformed => StatusCode::BAD_REQUEST,
            Kind::SignInFirst => StatusCode::UNAUTHORIZED,
            Kind::Forbidden => StatusCode::FORBIDDEN,
            Kind::NotFound => StatusCode::NOT_FOUND,
            Kind::WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            Kind::Conflict => StatusCode::CONFLICT,
            Kind::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Kind::Invalid => StatusCode::UNPROCESSABLE_ENTITY,
            Kind::TooOften => StatusCode::TOO_MANY_REQUESTS,
            Kind::Busy => StatusCode::SERVICE_UNAVAILABLE,
            Kind::DiskFull => StatusCode::INSUFFICIENT_STORAGE,
            Kind::Internal => StatusCode::INTERNAL_SERVER_ERROR,
        }
    }
}

/// JSON for the API, and a page for anything else.
pub fn respond(error: &Error, visitor: &Visitor, is_api: bool) -> HttpResponse {
    let status = error.status_code();
    let faults: Vec<String> =
        error.sentences.iter().map(|sentence| visitor.language.say(sentence)).collect();
    let mut body = json!({ "error": error.code, "message": faults.join(" ") });
    let page = (!is_api).then(|| {
        Page::new("error.html", visitor)
            .with("error", &body)
            .with("status", &status.as_u16())
            .render()
    });
    if error.code == "bad-position" {
        body["faults"] = faults.into();
    }
    let mut response = page.and_then(Result::ok).unwrap_or_else(|| HttpResponse::Ok().json(body));
    *response.status_mut() = status;
    if error.kind == Kind::TooOften {
        response.headers_mut().insert(header::RETRY_AFTER, 20.into());
    }
    response
}

pub async fn no_such_route() -> Result<HttpResponse> {
    Err(Error::not_found())
}

pub async fn wrong_method() -> Result<HttpResponse> {
    Err(Kind::WrongMethod.error("wrong-method"))
}
