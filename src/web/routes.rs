//! The table of routes, which the server, the API's description and the tests of access all read.

use actix_web::http::Method;
use actix_web::middleware::Compress;
use actix_web::web::{self, ServiceConfig};
use actix_web::{FromRequest, Handler, Responder};

use super::error;
use super::openapi::{Operation, Part};

pub const API: &str = "/api/v1";

pub struct Route {
    pub method: Method,
    pub path: String,
    /// One line; empty for a page.
    pub summary: &'static str,
    pub(super) describe: fn(&mut Operation),
    handler: actix_web::Route,
}

#[derive(Default)]
pub struct Routes(pub Vec<Route>);

impl Routes {
    /// `request` is a method and a path under `/api/v1`, such as `POST /judge`.
    pub fn api<F, Args>(&mut self, request: &str, summary: &'static str, handler: F)
    where
        F: Handler<Args, Output: Responder + Part + 'static>,
        Args: FromRequest + Part + 'static,
    {
        let (method, path) = request.split_once(' ').expect("a route is a method and a path");
        let method: Method = method.parse().expect("a route starts with its method");
        let handler = web::method(method.clone()).to(handler);
        self.0.push(Route {
            method,
            path: format!("{API}{path}"),
            summary,
            describe: <(Args, F::Output)>::describe,
            handler,
        });
    }

    /// Pages are compressed. The API's answers are too small to gain from it.
    pub(super) fn page<F, Args>(&mut self, path: &str, handler: F)
    where
        F: Handler<Args, Output: Responder + 'static>,
        Args: FromRequest + 'static,
    {
        let handler = web::get().to(handler).wrap(Compress::default());
        self.0.push(Route {
            method: Method::GET,
            path: path.to_owned(),
            summary: "",
            describe: <()>::describe,
            handler,
        });
    }

    /// Routes are grouped by their first word, so that a request is not tried against every pattern.
    /// Those of one path share a resource, so that another method gets 405. Earlier paths match first.
    pub(super) fn install(self, config: &mut ServiceConfig) {
        for (prefix, routes) in grouped(self.0, |route| route.prefix().to_owned()) {
            let resources = grouped(routes, |route| route.path[prefix.len()..].to_owned())
                .into_iter()
                .map(|(rest, routes)| {
                    let resource =
                        web::resource(rest).default_service(web::to(error::wrong_method));
                    routes
                        .into_iter()
                        .fold(resource, |resource, route| resource.route(route.handler))
                });
            let scope = web::scope(&prefix).default_service(web::to(error::no_such_route));
            config.service(resources.fold(scope, actix_web::Scope::service));
        }
    }
}

impl Route {
    /// Such as `/api/v1/attempts` or `/lessons`; the home page's is `/`.
    fn prefix(&self) -> &str {
        let start = if self.path.starts_with(API) { API.len() } else { 0 } + 1;
        &self.path[..self.path[start..].find('/').map_or(self.path.len(), |end| start + end)]
    }
}

/// In the order in which each key first comes.
fn grouped(routes: Vec<Route>, key: impl Fn(&Route) -> String) -> Vec<(String, Vec<Route>)> {
    let mut groups: Vec<(String, Vec<Route>)> = Vec::new();
    for route in routes {
        let key = key(&route);
        match groups.iter_mut().find(|(known, _)| *known == key) {
            Some((_, group)) => group.push(route),
            None => groups.push((key, vec![route])),
        }
    }
    groups
}
