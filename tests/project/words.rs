use ratsu::i18n::Language;

use crate::{after, files};

/// The quoted id at the start of `rest`, unless it is only the start of one that is put together.
fn literal(rest: &str) -> Option<&str> {
    let (id, tail) = rest.trim_start().strip_prefix(['"', '\''])?.split_once(['"', '\''])?;
    (!tail.trim_start().starts_with(['~', '+'])).then_some(id)
}

#[test]
fn every_message_that_the_code_names_is_in_the_catalogue() {
    let uses = [
        ("src", ".rs", "phrase!(", ""),
        ("src", ".rs", "error(", "error-"),
        ("templates", ".html", "t(id=", ""),
        ("static", ".js", "t(", "js-"),
    ];
    for (folder, ending, call, prefix) in uses {
        let mut sources = files(folder, ending);
        sources.iter_mut().for_each(|(_, text)| *text = text.replace("#[error(", ""));
        let named: Vec<_> = sources
            .iter()
            .flat_map(|(path, text)| {
                after(text, call).filter_map(literal).map(move |id| (path, id))
            })
            .collect();
        assert!(named.len() > 20, "{call}");
        let missing: Vec<_> = named
            .into_iter()
            .filter(|(_, id)| !Language::english().has(&format!("{prefix}{id}")))
            .collect();
        assert_eq!(missing, []);
    }
}
