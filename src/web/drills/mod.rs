//! The list of drills, and the page that plays one. Its exercises are ordinary attempts.

use actix_web::HttpResponse;
use actix_web::web::Path;
use serde::Serialize;

use super::render::Page;
use super::{Routes, Shared, Visitor};
use crate::app::{Error, Result};
use crate::drills::Drill;

pub fn add(routes: &mut Routes) {
    routes.page("/drills", list);
    routes.page("/drills/{kind}", play);
}

#[derive(Serialize)]
struct Card {
    name: &'static str,
    emblem: &'static str,
}

impl From<Drill> for Card {
    fn from(drill: Drill) -> Self {
        let emblem = match drill {
            Drill::SquareNames => "board",
            Drill::PieceMoves => "knight",
            Drill::KingSteps => "king",
            Drill::PawnMoves => "pawn",
            Drill::Castling => "king rook",
            Drill::EnPassant => "pawn black-pawn",
            Drill::OutOfCheck => "king alarm",
            Drill::Pins => "bishop black-knight",
            Drill::MateOrStalemate => "queen black-king",
        };
        Self { name: drill.name(), emblem }
    }
}

async fn list(visitor: Visitor) -> Result<HttpResponse> {
    let cards: Vec<_> = Drill::all().map(Card::from).collect();
    Page::new("drills/list.html", &visitor).with("drills", &cards).render()
}

async fn play(app: Shared, visitor: Visitor, kind: Path<String>) -> Result<HttpResponse> {
    let drill = Drill::named(&kind).ok_or_else(Error::not_found)?;
    let content = app.content();
    let lesson = content.course.lessons.iter().find(|lesson| lesson.id == drill.lesson());
    Page::new("drills/play.html", &visitor)
        .with("drill", &Card::from(drill))
        .with("lesson", &lesson.map(|lesson| &lesson.id))
        .render()
}
