//! Putting the server together, and running it.

use std::io;
use std::net::{IpAddr, TcpListener};
use std::sync::Arc;

use actix_web::middleware::{Compress, from_fn};
use actix_web::{HttpResponse, HttpServer, web};
use url::Url;

use super::{assets, body, error, guard, render};
use crate::app::{App, Error};

/// Where the server is reached.
#[derive(Clone, Debug, Default)]
pub struct Site {
    pub public_url: Option<Url>,
    /// In small letters.
    machine_name: String,
}

impl Site {
    pub fn new(public_url: Option<Url>) -> Self {
        Self {
            public_url,
            machine_name: gethostname::gethostname().to_string_lossy().to_lowercase(),
        }
    }

    /// Refusing other names keeps a hostile page from reaching the server under a name of its own.
    pub(super) fn is_ours(&self, host_header: &str) -> bool {
        let host = host_header
            .rsplit_once(':')
            .filter(|(_, port)| !port.contains(']'))
            .map_or(host_header, |(host, _)| host);
        let host = host.trim_end_matches('.').to_ascii_lowercase();
        let short_name = self.machine_name.split('.').next().unwrap_or_default();
        host.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
            || [&self.machine_name, short_name, "localhost"].contains(&host.as_str())
            || host.strip_suffix(".local") == Some(short_name)
            || self.public_url.as_ref().and_then(Url::host_str) == Some(&host)
    }

    pub(super) fn is_https(&self) -> bool {
        self.public_url.as_ref().is_some_and(|url| url.scheme() == "https")
    }
}

/// Serves until the process is told to stop.
pub fn serve(app: Arc<App>, site: Site, listener: TcpListener) -> io::Result<()> {
    render::load_templates().map_err(io::Error::other)?;
    let (app, site) = (web::Data::from(app), web::Data::new(site));
    let server = HttpServer::new(move || {
        let guarded = web::scope("")
            .wrap(from_fn(guard::guard))
            .configure(|config| super::routes().install(config))
            .default_service(web::to(error::no_such_route));
        actix_web::App::new()
            .app_data(app.clone())
            .app_data(site.clone())
            .app_data(web::PathConfig::default().error_handler(|_, _| Error::not_found().into()))
            .app_data(
                web::QueryConfig::default().error_handler(|cause, _| body::malformed(cause).into()),
            )
            .route("/healthz", web::get().to(HttpResponse::Ok))
            .route("/static/{path:.*}", web::get().to(assets::file).wrap(Compress::default()))
            .service(guarded)
    });
    // A pupil's next answer should find the connection still open.
    let server = server.keep_alive(std::time::Duration::from_secs(75)).shutdown_timeout(2);
    actix_web::rt::System::new().block_on(async { server.listen(listener)?.run().await })
}
