//! The table of routes, which the server, the API's description and the tests of access all read.

use actix_web::http::Method;
use actix_web::middleware::Compress;
use actix_web::web::{self, ServiceConfig};
use actix_web::{FromRequest, Handler, Responder};

pub const API: &str = "/api/v1";

pub struct Route {
    pub method: Method,
    pub path: String,
    /// One line; empty for a page.
    pub summary: &'static str,
    handler: actix_web::Route,
}

#[derive(Default)]
pub struct Routes(pub Vec<Route>);

impl Routes {
    /// `request` is a method and a path under `/api/v1`, such as `POST /judge`.
    pub(super) fn api<F, Args>(&mut self, request: &str, summary: &'static str, handler: F)
    where
        F: Handler<Args, Output: Responder + 'static>,
        Args: FromRequest + 'static,
    {
        let (method, path) = request.split_once(' ').expect("a route is a method and a path");
        let method: Method = method.parse().expect("a route starts with its method");
        let handler = web::method(method.clone()).to(handler);
        self.0.push(Route { method, path: format!("{API}{path}"), summary, handler });
    }

    /// Pages are compressed. The API's answers are too small to gain from it.
    pub(super) fn page<F, Args>(&mut self, path: &str, handler: F)
    where
        F: Handler<Args, Output: Responder + 'static>,
        Args: FromRequest + 'static,
    {
        let handler = web::get().to(handler).wrap(Compress::default());
        self.0.push(Route { method: Method::GET, path: path.to_owned(), summary: "", handler });
    }

    /// Routes of one path share a resource, so that another method gets 405. Earlier paths match first.
    pub(super) fn install(self, config: &mut ServiceConfig) {
        let mut paths: Vec<(String, Vec<actix_web::Route>)> = Vec::new();
        for route in self.0 {
            match paths.iter_mut().find(|(path, _)| *path == route.path) {
                Some((_, handlers)) => handlers.push(route.handler),
                None => paths.push((route.path, vec![route.handler])),
            }
        }
        for (path, handlers) in paths {
            let resource = web::resource(path).default_service(web::to(super::error::wrong_method));
            config.service(handlers.into_iter().fold(resource, actix_web::Resource::route));
        }
    }
}
