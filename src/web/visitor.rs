//! Who is asking, and in which language. A handler takes a [`Visitor`] as an argument.

use std::cell::RefCell;
use std::future::{Ready, ready};
use std::net::IpAddr;
use std::rc::Rc;

use actix_web::cookie::time::Duration;
use actix_web::cookie::{Cookie, SameSite};
use actix_web::dev::Payload;
use actix_web::{FromRequest, HttpMessage, HttpRequest};

use crate::accounts::session::{Keep, Ticket};
use crate::accounts::{Standing, User, UserId};
use crate::app::classes::Repeat;
use crate::app::{App, Caller, Error, Kind, Result};
use crate::explain;
use crate::i18n::Language;
use crate::notation::Letters;

pub const SESSION_COOKIE: &str = "ratsu";
const LANGUAGE_COOKIE: &str = "ratsu-language";
/// The longest that browsers allow. The server decides when a sign-in ends.
const COOKIE_LIFE: Duration = Duration::days(400);

#[derive(Clone)]
pub struct Visitor(Rc<Known>);

pub struct Known {
    pub user: Option<User>,
    pub language: Language,
    pub address: IpAddr,
    /// The session cookie as it was sent.
    pub token: Option<String>,
    /// The request's `Idempotency-Key`.
    pub idempotency_key: Option<String>,
    pub path: String,
    cookies: RefCell<Vec<Cookie<'static>>>,
}

impl std::ops::Deref for Visitor {
    type Target = Known;

    fn deref(&self) -> &Known {
        &self.0
    }
}

impl FromRequest for Visitor {
    type Error = Error;
    type Future = Ready<Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(
            request
                .extensions()
                .get()
                .cloned()
                .ok_or_else(|| Error::internal("a route is outside the guard")),
        )
    }
}

pub fn header_text<'a>(request: &'a HttpRequest, name: &str) -> Option<&'a str> {
    request.headers().get(name)?.to_str().ok()
}

impl Visitor {
    /// If the store fails, there is still a visitor to word that for.
    pub(super) async fn of(
        app: &App,
        request: &HttpRequest,
        address: IpAddr,
    ) -> (Self, Result<()>) {
        let cookie = |name| request.cookie(name).map(|cookie| cookie.value().to_owned());
        let token = cookie(SESSION_COOKIE);
        let identified = match &token {
            Some(token) => app.identify(token).await,
            None => Ok(None),
        };
        let (user, outcome) =
            identified.map_or_else(|error| (None, Err(error)), |user| (user, Ok(())));
        let chosen = user
            .as_ref()
            .and_then(|user| user.language().map(str::to_owned))
            .or_else(|| cookie(LANGUAGE_COOKIE));
        let by_browser = || {
            header_text(request, "accept-language")
                .map_or_else(Language::english, Language::negotiate)
        };
        let known = Known {
            language: chosen.as_deref().and_then(Language::find).unwrap_or_else(by_browser),
            address,
            idempotency_key: header_text(request, "idempotency-key").map(str::to_owned),
            path: request.path().to_owned(),
            cookies: RefCell::default(),
            user,
            token,
        };
        (Self(Rc::new(known)), outcome)
    }

    pub fn id(&self) -> Option<UserId> {
        self.user.as_ref().map(|user| user.id)
    }

    pub fn caller(&self) -> Caller {
        self.id().map_or(Caller::Stranger(self.address), Caller::User)
    }

    /// What lets a creation be repeated safely.
    pub fn repeat(&self) -> Repeat {
        match (&self.token, &self.idempotency_key) {
            (Some(token), Some(key)) => Repeat::keyed(token, format!("{} {key}", self.path)),
            _ => Repeat::never(),
        }
    }

    pub fn letters(&self) -> Letters {
        explain::letters(self.language)
    }

    /// A guest counts.
    pub fn signed_in(&self) -> Result<&User> {
        self.user.as_ref().ok_or_else(|| Kind::SignInFirst.error("sign-in-first"))
    }

    /// `visitor.at_least(Standing::Teacher)?`
    pub fn at_least(&self, standing: Standing) -> Result<&User> {
        Some(self.signed_in()?)
            .filter(|user| user.account.standing >= standing)
            .ok_or_else(|| Kind::Forbidden.error("not-allowed"))
    }

    /// Makes a stranger a guest. Call it once the request is known to be sound: a failure records nothing.
    pub async fn user_or_guest(&self, app: &App) -> Result<User> {
        if let Some(user) = &self.user {
            return Ok(user.clone());
        }
        let (guest, ticket) = app.create_guest(self.address).await?;
        self.hand(ticket);
        Ok(guest)
    }

    /// Signs the browser in, in place of whoever it was.
    pub fn hand(&self, ticket: Ticket) {
        self.set_cookie(
            SESSION_COOKIE,
            ticket.token,
            (ticket.keep == Keep::Remembered).then_some(COOKIE_LIFE),
        );
    }

    pub fn forget(&self) {
        self.set_cookie(SESSION_COOKIE, String::new(), Some(Duration::ZERO));
    }

    pub fn remember_language(&self, language: Language) {
        self.set_cookie(LANGUAGE_COOKIE, language.code().to_owned(), Some(COOKIE_LIFE));
    }

    pub(super) fn take_cookies(&self) -> Vec<Cookie<'static>> {
        self.cookies.take()
    }

    /// With no `life`, it ends when the browser closes.
    fn set_cookie(&self, name: &'static str, value: String, life: Option<Duration>) {
        let mut cookie =
            Cookie::build(name, value).path("/").http_only(true).same_site(SameSite::Lax).finish();
        cookie.set_max_age(life);
        self.cookies.borrow_mut().push(cookie);
    }
}
