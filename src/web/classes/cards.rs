//! Cards as the API hands them out, with all that a page needs to print them.

use actix_web::web::Json;
use qrcode::{Color, EcLevel, QrCode};
use schemars::JsonSchema;
use serde::Serialize;

use super::Teaching;
use crate::accounts::UserId;
use crate::app::Result;
use crate::app::classes::pupils::Issued;

#[derive(Serialize, JsonSchema)]
pub struct Card {
    id: UserId,
    name: String,
    label: String,
    card: Option<String>,
    /// The code is in the fragment, which no server or proxy logs.
    link: Option<String>,
    qr: Option<Qr>,
}

/// A QR code as an SVG path of strokes one unit wide.
#[derive(Serialize, JsonSchema)]
pub struct Qr {
    size: usize,
    path: String,
}

impl Qr {
    pub fn of(link: &str) -> Option<Self> {
        let code = QrCode::with_error_correction_level(link, EcLevel::M).ok()?;
        let (size, mut path) = (code.width(), String::new());
        for (y, row) in code.to_colors().chunks(size).enumerate() {
            path += &format!("M0 {y}.5");
            for run in row.chunk_by(|one, next| one == next) {
                path += &match run[0] {
                    Color::Dark => format!("h{}", run.len()),
                    Color::Light => format!("m{} 0", run.len()),
                };
            }
        }
        Some(Self { size, path })
    }
}

pub async fn hand_out(it: &Teaching, issued: Vec<Issued>) -> Result<Json<Vec<Card>>> {
    let address = it.reach()?.url;
    let card = move |Issued { pupil, card }| {
        let link = card.as_ref().map(|code| format!("{address}/card#{code}"));
        let qr = link.as_deref().and_then(Qr::of);
        Card { id: pupil.id, label: pupil.label(), name: pupil.name, card, link, qr }
    };
    let draw = move || issued.into_iter().map(card).collect();
    it.app.judging.run(it.visitor.caller(), draw).await.map(Json)
}
