//! Keeping a guest's work, signing in and out, and choosing a language.

use actix_web::HttpResponse;
use actix_web::web::Json;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::body::Body;
use super::{Routes, Shared, Visitor};
use crate::accounts::session::{Keep, Ticket};
use crate::accounts::{Standing, User, UserId};
use crate::app::{Kind, Result};
use crate::i18n::Language;

pub fn add(routes: &mut Routes) {
    routes.api("POST /account", "Give a guest a name and a password", register);
    routes.api("GET /session", "Who is signed in", who);
    routes.api("POST /session", "Sign in, by password or by card", sign_in);
    routes.api("DELETE /session", "Sign out", sign_out);
    routes.api("POST /language", "Choose a language", choose_language);
    routes.api("POST /setup", "Make and sign in the administrator", set_up);
}

#[derive(Deserialize, JsonSchema)]
struct NameAndPassword {
    name: String,
    password: String,
    #[serde(default)]
    remember: bool,
}

impl NameAndPassword {
    fn keep(&self) -> Keep {
        if self.remember { Keep::Remembered } else { Keep::Shared }
    }
}

#[derive(Serialize, JsonSchema)]
pub struct Who {
    id: UserId,
    name: Option<String>,
    standing: Standing,
}

impl From<User> for Who {
    fn from(user: User) -> Self {
        Self { id: user.id, name: user.account.name, standing: user.account.standing }
    }
}

/// Hands the browser its cookie. Whatever a guest did there before is never merged.
pub fn welcome(visitor: &Visitor, (user, ticket): (User, Ticket)) -> Json<Who> {
    visitor.hand(ticket);
    Json(user.into())
}

async fn register(
    app: Shared,
    visitor: Visitor,
    Body(form): Body<NameAndPassword>,
) -> Result<Json<Who>> {
    let keep = form.keep();
    let credentials =
        app.credentials(visitor.caller(), &form.name, form.password, Standing::Member).await?;
    Ok(welcome(&visitor, app.register(visitor.id(), credentials, keep).await?))
}

async fn who(visitor: Visitor) -> Result<Json<Who>> {
    Ok(Json(visitor.signed_in()?.clone().into()))
}

#[derive(Deserialize, JsonSchema)]
#[serde(untagged, expecting = "send a card, or a name and a password")]
enum Proof {
    Card { card: String },
    Password(NameAndPassword),
}

async fn sign_in(app: Shared, visitor: Visitor, Body(proof): Body<Proof>) -> Result<Json<Who>> {
    let signed_in = match proof {
        Proof::Card { card } => app.sign_in_by_card(visitor.address, &card).await?,
        Proof::Password(form) => {
            let keep = form.keep();
            app.sign_in(visitor.address, &form.name, form.password, keep).await?
        }
    };
    Ok(welcome(&visitor, signed_in))
}

async fn sign_out(app: Shared, visitor: Visitor) -> Result<HttpResponse> {
    if let Some(token) = visitor.token.clone() {
        app.sign_out(visitor.user.clone(), token).await?;
    }
    visitor.forget();
    Ok(HttpResponse::NoContent().finish())
}

#[derive(Deserialize, JsonSchema)]
struct LanguageChoice {
    language: String,
}

async fn choose_language(
    app: Shared,
    visitor: Visitor,
    Body(choice): Body<LanguageChoice>,
) -> Result<HttpResponse> {
    let language =
        Language::find(&choice.language).ok_or_else(|| Kind::Invalid.error("unknown-language"))?;
    if let Some(user) = visitor.id() {
        app.choose_language(user, language).await?;
    }
    visitor.remember_language(language);
    Ok(HttpResponse::NoContent().finish())
}

#[derive(Deserialize, JsonSchema)]
struct Setup {
    token: String,
    name: String,
    password: String,
}

async fn set_up(app: Shared, visitor: Visitor, Body(form): Body<Setup>) -> Result<Json<Who>> {
    Ok(welcome(
        &visitor,
        app.set_up(visitor.caller(), &form.token, &form.name, form.password).await?,
    ))
}
