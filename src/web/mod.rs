//! HTTP, and the only user of actix-web and tera. A feature's routes parse, call `app`, and render.

mod accounts;
mod assets;
mod attempts;
mod authoring;
mod backup;
mod board;
mod body;
mod classes;
mod drills;
mod error;
mod events;
mod guard;
mod import;
mod live;
mod openapi;
mod pages;
mod paper;
mod plans;
mod play;
mod puzzles;
mod render;
mod routes;
mod rulebook;
mod server;
mod shown;
mod site;
mod visitor;

pub use routes::{Route, Routes};
pub use server::{serve, serve_routes};
pub use site::{Reach, Site};
use visitor::Visitor;

/// The server's shared state, as a handler's argument.
type Shared = actix_web::web::Data<crate::app::App>;

/// Every route but `/healthz` and `/static`.
pub fn routes() -> Routes {
    let mut routes = Routes::default();
    accounts::add(&mut routes);
    attempts::add(&mut routes);
    authoring::add(&mut routes);
    backup::add(&mut routes);
    board::add(&mut routes);
    import::add(&mut routes);
    drills::add(&mut routes);
    classes::add(&mut routes);
    live::add(&mut routes);
    openapi::add(&mut routes);
    pages::add(&mut routes);
    paper::add(&mut routes);
    plans::add(&mut routes);
    puzzles::add(&mut routes);
    play::add(&mut routes);
    rulebook::add(&mut routes);
    routes
}
