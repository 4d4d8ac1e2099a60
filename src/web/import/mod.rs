//! Teachers' upload and download of puzzles.

mod choice;

use std::io::Read;
use std::time::Duration;

use actix_web::http::header::{ContentDisposition, ContentType};
use actix_web::web::{self, Bytes, Json};
use actix_web::{HttpRequest, HttpResponse};
use futures_util::StreamExt;
use serde_json::{Value, json};

use super::body::{malformed, too_slow};
use super::render::Page;
use super::visitor::header_text;
use super::{Routes, Shared, Visitor};
use crate::accounts::Standing;
use crate::app::import::{MOST_LISTED, Progress};
use crate::app::{Error, Kind, Result};
use crate::explain;
use crate::i18n::{Language, Phrase};
use crate::puzzles::transfer::Format;
use choice::Choice;

/// The whole Lichess database, unpacked, has about one.
const MOST_GIGABYTES: u64 = 2;
/// An upload that has fallen silent must not keep other teachers out.
const PATIENCE: Duration = Duration::from_secs(60);
const PIECE_BYTES: u64 = 256 << 10;

pub fn add(routes: &mut Routes) {
    routes.page("/import", page);
    routes.api("POST /import", "Import the puzzles in the body, a file of any format", upload);
    routes.api("GET /import", "The progress of one's latest import", progress);
    routes.api("DELETE /import", "Stop one's import", stop);
    routes.api("GET /export", "Download puzzles as CSV, PGN or EPD", download);
}

async fn page(app: Shared, visitor: Visitor) -> Result<HttpResponse> {
    let latest = app.import_progress(visitor.at_least(Standing::Teacher)?.id);
    Page::new("import/page.html", &visitor)
        .with("running", &latest.is_ok_and(|progress| progress.is_active()))
        .with("built_in", &app.content().puzzles.library().puzzles().len())
        .with("imported", &app.shelf.count())
        .with("themes", &choice::offered_themes(visitor.language))
        .with("most_gigabytes", &MOST_GIGABYTES)
        .render()
}

async fn upload(
    app: Shared,
    visitor: Visitor,
    request: HttpRequest,
    mut body: web::Payload,
) -> Result<Json<Value>> {
    let teacher = visitor.at_least(Standing::Teacher)?.id;
    let choice = Choice::of(&request)?;
    let within_limit = |bytes: u64| match bytes <= MOST_GIGABYTES << 30 {
        true => Ok(bytes),
        false => Err(Kind::TooLarge.error("import-too-large").with("gigabytes", MOST_GIGABYTES)),
    };
    within_limit(
        header_text(&request, "content-length").and_then(|text| text.parse().ok()).unwrap_or(0),
    )?;
    let upload = app.into_inner().begin_import(teacher, choice.filter()?, choice.mining())?;
    let mut bytes = 0;
    while let Some(piece) = tokio::time::timeout(PATIENCE, body.next()).await.map_err(too_slow)? {
        let piece = piece.map_err(malformed)?;
        bytes = within_limit(bytes + piece.len() as u64)?;
        upload.send(piece.into()).await;
    }
    Ok(shown(&upload.finish().await?, visitor.language))
}

async fn progress(app: Shared, visitor: Visitor) -> Result<Json<Value>> {
    Ok(shown(&app.import_progress(visitor.at_least(Standing::Teacher)?.id)?, visitor.language))
}

async fn stop(app: Shared, visitor: Visitor) -> Result<HttpResponse> {
    app.stop_import(visitor.at_least(Standing::Teacher)?.id)?;
    Ok(HttpResponse::NoContent().finish())
}

fn shown(progress: &Progress, language: Language) -> Json<Value> {
    let listed = |list: &[(usize, Vec<Phrase>)]| -> Value {
        list.iter()
            .map(|(line, words)| json!({ "line": line, "message": language.say_all(words) }))
            .collect()
    };
    Json(json!({
        "state": progress.state,
        "bytes": progress.bytes,
        "counts": progress.counts,
        "message": language.say_all(&explain::import::counts(progress.counts)),
        "skipped": listed(&progress.skipped),
        "notes": listed(&progress.notes),
        "most_listed": MOST_LISTED,
    }))
}

async fn download(app: Shared, visitor: Visitor, request: HttpRequest) -> Result<HttpResponse> {
    visitor.at_least(Standing::Teacher)?;
    let choice = Choice::of(&request)?;
    let format = choice.format.unwrap_or(Format::Csv);
    let file = app
        .into_inner()
        .export_puzzles(visitor.caller(), format, choice.filter()?, !choice.imported)
        .await?;
    let length = file.metadata().map_err(Error::internal)?.len();
    let pieces = futures_util::stream::try_unfold(file, |file| async {
        let read = move || {
            let mut piece = Vec::new();
            let count = (&file).take(PIECE_BYTES).read_to_end(&mut piece)?;
            Ok::<_, std::io::Error>((count > 0).then_some((Bytes::from(piece), file)))
        };
        web::block(read).await.map_err(std::io::Error::other)?
    });
    Ok(HttpResponse::Ok()
        .content_type(ContentType::plaintext())
        .insert_header(ContentDisposition::attachment(format!("ratsu-puzzles.{format}")))
        .no_chunking(length)
        .streaming(pieces))
}
