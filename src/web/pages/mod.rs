//! The pages of the course, the free board and the account.

mod course;

use actix_web::HttpResponse;

use super::render::Page;
use super::{Routes, Visitor};
use crate::app::Result;

pub fn add(routes: &mut Routes) {
    routes.page("/", course::map);
    routes.page("/lessons/{id}", course::lesson);
    routes.page("/board", board);
}

async fn board(visitor: Visitor) -> Result<HttpResponse> {
    Page::new("board.html", &visitor).render()
}
