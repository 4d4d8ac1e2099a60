//! A lesson's prose as safe HTML.

use std::sync::LazyLock;

use pulldown_cmark::{Event, Options, Parser, html};

/// In one step. The sanitiser's time grows with the square of their depth, and a small table can ask for very many cells.
pub(super) const MOST_TAGS: usize = 500;

/// No images, since a page asks nothing of another host.
static SANITISER: LazyLock<ammonia::Builder> = LazyLock::new(|| {
    let mut sanitiser = ammonia::Builder::default();
    sanitiser.rm_tags(["img", "area", "map"]);
    sanitiser
});

pub(super) fn to_html(prose: &str) -> String {
    let prose: Vec<String> = prose.lines().map(keep_move_number).collect();
    let mut unsafe_html = String::new();
    html::push_html(&mut unsafe_html, Parser::new_ext(&prose.join("\n"), Options::ENABLE_TABLES));
    SANITISER.clean(&unsafe_html).to_string()
}

pub(super) fn has_too_many_tags(prose: &str) -> bool {
    let tags = Parser::new_ext(prose, Options::ENABLE_TABLES).map(|event| match event {
        Event::Start(_) => 1,
        Event::Html(html) | Event::InlineHtml(html) => html.matches('<').count(),
        _ => 0,
    });
    tags.sum::<usize>() > MOST_TAGS
}

/// Markdown would read `1. e4 e5` as a list.
fn keep_move_number(line: &str) -> String {
    let Some((number, rest)) = line.split_once(". ") else { return line.to_owned() };
    let word = rest.split_whitespace().next().unwrap_or_default().as_bytes();
    let names_square = word.windows(2).any(|pair| matches!(pair, [b'a'..=b'h', b'1'..=b'8']));
    let is_move = names_square || word.starts_with(b"O-O") || word.starts_with(b"0-0");
    if is_move && number.trim().parse::<u16>().is_ok() {
        format!("{number}\\. {rest}")
    } else {
        line.to_owned()
    }
}
