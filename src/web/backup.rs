//! The administrator's download of a backup.

use std::io::{self, BufWriter, Write};

use actix_web::HttpResponse;
use actix_web::http::header::ContentDisposition;
use actix_web::web::Bytes;
use tokio::sync::{Semaphore, mpsc};

use super::{Routes, Shared, Visitor};
use crate::accounts::Standing;
use crate::app::{Kind, Result, backups};
use crate::clock;

/// Each holds a snapshot and a thread.
static DOWNLOADS: Semaphore = Semaphore::const_new(2);

pub fn add(routes: &mut Routes) {
    routes.api("GET /backup", "The file that `ratsu restore` reads; administrator only", download);
}

/// Hands bytes to the response as fast as the browser takes them.
struct Pipe(mpsc::Sender<io::Result<Bytes>>);

impl Write for Pipe {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0
            .blocking_send(Ok(Bytes::copy_from_slice(bytes)))
            .map(|()| bytes.len())
            .map_err(|_| io::ErrorKind::BrokenPipe.into())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

async fn download(app: Shared, visitor: Visitor) -> Result<HttpResponse> {
    visitor.at_least(Standing::Administrator)?;
    let place = DOWNLOADS.try_acquire().map_err(|_| Kind::Busy.error("busy"))?;
    let (sender, mut chunks) = mpsc::channel(4);
    actix_web::rt::task::spawn_blocking(move || {
        // An error breaks the connection, so that half a backup never looks like a finished download.
        if let Err(error) =
            backups::write(&app.store, BufWriter::with_capacity(1 << 16, Pipe(sender.clone())))
        {
            drop(sender.blocking_send(Err(io::Error::other(error))));
        }
        drop(place);
    });
    Ok(HttpResponse::Ok()
        .content_type("application/octet-stream")
        .insert_header(ContentDisposition::attachment(backups::file_name(clock::now())))
        .streaming(futures_util::stream::poll_fn(move |context| chunks.poll_recv(context))))
}
