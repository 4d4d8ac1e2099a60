//! Putting the server together, and running it.

use std::io;
use std::net::TcpListener;
use std::sync::Arc;

use actix_web::middleware::{Compress, from_fn};
use actix_web::{HttpResponse, HttpServer, web};

use super::{Routes, Site, assets, body, error, guard, render};
use crate::app::{App, Error};

/// Serves until the process is told to stop.
pub fn serve(app: Arc<App>, site: Site, listener: TcpListener) -> io::Result<()> {
    serve_routes(app, site, listener, super::routes)
}

/// [`serve`], with another table of routes.
pub fn serve_routes(
    app: Arc<App>,
    site: Site,
    listener: TcpListener,
    routes: fn() -> Routes,
) -> io::Result<()> {
    render::load_templates().map_err(io::Error::other)?;
    let (app, site) = (web::Data::from(app), web::Data::new(site));
    let server = HttpServer::new(move || {
        let guarded = web::scope("")
            .wrap(from_fn(guard::guard))
            .configure(|config| routes().install(config))
            .default_service(web::to(error::no_such_route));
        actix_web::App::new()
            .app_data(app.clone())
            .app_data(site.clone())
            .app_data(web::PathConfig::default().error_handler(|_, _| Error::not_found().into()))
            .app_data(
                web::QueryConfig::default().error_handler(|cause, _| body::malformed(cause).into()),
            )
            .route("/healthz", web::get().to(HttpResponse::Ok))
            .service(
                web::scope("/static")
                    .route("/{path:.*}", web::get().to(assets::file).wrap(Compress::default())),
            )
            .service(guarded)
    });
    // A pupil's next answer should find the connection still open.
    let server = server.keep_alive(std::time::Duration::from_secs(75)).shutdown_timeout(2);
    actix_web::rt::System::new().block_on(async { server.listen(listener)?.run().await })
}
