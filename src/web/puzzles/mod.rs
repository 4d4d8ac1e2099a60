//! The puzzle trainer. Its puzzles are played through the ordinary attempts.

mod api;
mod chart;
mod pages;
mod samples;

use super::Routes;

pub fn add(routes: &mut Routes) {
    routes.api("GET /puzzles/next", "The puzzle to solve next", api::next);
    routes.api("GET /puzzles/progress", "The user's puzzle rating and record", api::progress);
    routes.api(
        "GET /puzzles/attempts/{id}",
        "What an attempt did to the rating, and its replay",
        api::result,
    );
    routes.api("POST /puzzles/sprint", "Start a streak or a rush", api::start_sprint);
    routes.api("GET /puzzles/sprint", "The user's latest streak or rush", api::sprint);
    routes.page("/puzzles", pages::choice);
    routes.page("/puzzles/solve", pages::solve);
    routes.page("/puzzles/streak", pages::streak);
    routes.page("/puzzles/rush", pages::rush);
    routes.page("/puzzles/progress", pages::progress);
}
