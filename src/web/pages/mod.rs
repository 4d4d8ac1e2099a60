//! The pages of the course, the free board and the account.

pub mod course;
pub mod diagram;

pub use diagram::described;

use super::render::Page;
use super::{Routes, Visitor};

pub fn add(routes: &mut Routes) {
    routes.page("/", course::map);
    routes.page("/lessons/{id}", course::lesson);
    for (path, template) in [
        ("/board", "board.html"),
        ("/account", "account/keep.html"),
        ("/sign-in", "account/sign-in.html"),
        ("/setup", "account/setup.html"),
    ] {
        routes.page(
            path,
            move |visitor: Visitor| async move { Page::new(template, &visitor).render() },
        );
    }
}
