//! `/play`, where a game is chosen, and the page of one game.

use actix_web::web::{Data, Path, Query};
use actix_web::{HttpRequest, HttpResponse};
use qrcode::QrCode;
use qrcode::render::svg;
use serde::Deserialize;
use serde_json::{Value, json};

use super::summary::{Listing, Reader};
use crate::app::{Error, Result, games};
use crate::play::shelf::{self, Totals};
use crate::play::{GameId, minigames};
use crate::rules::Position;
use crate::search::bot::Level;
use crate::web::render::Page;
use crate::web::{Shared, Site, Visitor};

#[derive(Deserialize)]
pub struct Asked {
    fen: Option<String>,
    /// Chosen in advance, so that a lesson or a teacher can link to one.
    minigame: Option<String>,
    #[serde(default)]
    page: usize,
}

pub async fn lobby(app: Shared, visitor: Visitor, asked: Query<Asked>) -> Result<HttpResponse> {
    let listing = Listing::of(Reader::of(&app, &visitor), asked.page)?;
    let (start, fault) = match games::choose_game(None, asked.fen.as_deref()) {
        Ok(game) => (*game.now(), None),
        Err(error) => (Position::START, Some(visitor.language.say_all(&error.sentences))),
    };
    let built_in = minigames::built_in();
    let minigames: Vec<_> =
        built_in.games.iter().map(|game| json!({ "id": game.id, "fen": game.start })).collect();
    let chosen = asked.minigame.as_deref().filter(|id| built_in.find(id).is_some());
    Page::new("play/lobby.html", &visitor)
        .with("start", &start)
        .with("custom", &(start != Position::START))
        .with("fault", &fault)
        .with("minigames", &minigames)
        .with("chosen", chosen.unwrap_or_default())
        .with("levels", &Level::all().collect::<Vec<_>>())
        .with("page", &asked.page)
        .with("listing", &listing)
        .with("totals", &[listing.totals, shelf::server_totals(&app.store)?].map(shares))
        .render()
}

fn shares(totals: Totals) -> Value {
    json!({ "counts": [totals.white, totals.black, totals.draws], "percentages": totals.percentages() })
}

pub async fn game(
    app: Shared,
    site: Data<Site>,
    request: HttpRequest,
    visitor: Visitor,
    id: Path<GameId>,
) -> Result<HttpResponse> {
    let table = app.game_for(visitor.user.as_ref(), *id)?;
    let invitation = table.has_free_seat().then(|| invitation(&site, &request)).transpose()?;
    Page::new("play/game.html", &visitor)
        .with("id", &table.id)
        .with("title", &Reader::of(&app, &visitor).title(&table))
        .with("invitation", &invitation)
        .render()
}

/// This page's address, as another device must write it.
fn invitation(site: &Site, request: &HttpRequest) -> Result<Value> {
    let reach = site.reach(request);
    let link = reach.url + request.path();
    let code = QrCode::new(&link).map_err(Error::internal)?.render::<svg::Color>().build();
    Ok(json!({ "link": link, "qr": code, "local": reach.loopback_only }))
}
