//! What every request passes through: whose it is, whether it may, and the headers that keep a page safe.

use std::panic::AssertUnwindSafe;

use actix_web::body::{BoxBody, MessageBody};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::{self, HeaderMap, HeaderValue};
use actix_web::middleware::Next;
use actix_web::{HttpMessage, HttpRequest, web};
use futures_util::FutureExt;

use super::routes::API;
use super::visitor::header_text;
use super::{Shared, Site, Visitor, error};
use crate::app::{App, Error, Kind, Result};

const POLICY: &str = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

pub async fn guard(
    app: Shared,
    site: web::Data<Site>,
    request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> actix_web::Result<ServiceResponse<BoxBody>> {
    let is_api = request.path().starts_with(API);
    let (visitor, admitted) =
        Visitor::of(&app, request.request(), site.address_of(request.request())).await;
    if let Err(error) = admitted.and_then(|()| admit(&app, &site, request.request(), &visitor)) {
        return Ok(secured(request.into_response(error::respond(&error, &visitor, is_api))));
    }
    request.extensions_mut().insert(visitor.clone());
    let mut response = match AssertUnwindSafe(next.call(request)).catch_unwind().await {
        Ok(response) => response?.map_into_boxed_body(),
        Err(_) => {
            let mut response =
                error::respond(&Error::internal("a handler panicked"), &visitor, is_api);
            secure(response.headers_mut());
            return Err(actix_web::error::InternalError::from_response("panic", response).into());
        }
    };
    if let Some(error) = response.response().error().and_then(|error| error.as_error::<Error>()) {
        let worded = error::respond(error, &visitor, is_api);
        response = response.into_response(worded);
    }
    // The pattern, not the path, so that no id, code or token reaches the log.
    let answered = response.request();
    tracing::debug!(
        "{} {} {}",
        answered.method(),
        answered.match_pattern().unwrap_or_default(),
        response.status().as_u16()
    );
    for mut cookie in visitor.take_cookies() {
        cookie.set_secure(site.is_https());
        response.response_mut().add_cookie(&cookie)?;
    }
    Ok(secured(response))
}

fn admit(app: &App, site: &Site, request: &HttpRequest, visitor: &Visitor) -> Result<()> {
    let host = header_text(request, "host");
    if host.is_some_and(|host| !site.is_ours(host)) {
        return Err(Kind::Forbidden.error("unknown-host"));
    }
    if !request.method().is_safe() && is_from_another_site(site, request) {
        return Err(Kind::Forbidden.error("cross-site"));
    }
    app.admit(visitor.caller())
}

/// On plain HTTP a browser sends no `Sec-Fetch-Site`, but it does send `Origin`. A script sends neither.
fn is_from_another_site(site: &Site, request: &HttpRequest) -> bool {
    if let Some(source) = header_text(request, "sec-fetch-site") {
        return !matches!(source, "same-origin" | "none");
    }
    let Some(origin) = request.headers().get(header::ORIGIN) else { return false };
    let origin = origin.to_str().unwrap_or_default();
    let same_host = origin
        .split_once("://")
        .zip(header_text(request, "host"))
        .is_some_and(|((_, from), host)| from.eq_ignore_ascii_case(host));
    !same_host && site.public_origin().as_deref() != Some(origin)
}

fn secured(mut response: ServiceResponse<BoxBody>) -> ServiceResponse<BoxBody> {
    secure(response.headers_mut());
    response
}

fn secure(headers: &mut HeaderMap) {
    headers.insert(header::CONTENT_SECURITY_POLICY, const { HeaderValue::from_static(POLICY) });
    headers.insert(header::REFERRER_POLICY, const { HeaderValue::from_static("same-origin") });
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, const { HeaderValue::from_static("nosniff") });
    // Every page shows who is signed in, and the next child must not see it.
    headers.insert(header::CACHE_CONTROL, const { HeaderValue::from_static("no-store") });
}
