//! Whether every language's catalogue is sound, whole and up to date with the English one.

use std::collections::BTreeSet;

use fluent_bundle::FluentResource;
use sha2::{Digest, Sha256};

use super::catalogue::{Files, message_ids};
use super::{Arg, Language, Phrase};
use crate::phrase;

/// A translation names the words that it was made from by this. How lines are wrapped does not change it.
pub fn fingerprint<'a>(texts: impl Iterator<Item = &'a str>) -> String {
    let words: Vec<&str> = texts.flat_map(str::split_whitespace).collect();
    hex::encode(&Sha256::digest(words.join(" "))[..4])
}

/// Each fault with its file. The catalogue has a remedy for each, under its id with `-remedy` added.
pub fn audit() -> Vec<(String, Phrase)> {
    let text = |path: &str| {
        Files::get(path)
            .map(|file| String::from_utf8_lossy(&file.data).into_owned())
            .unwrap_or_default()
    };
    let mut faults = Vec::new();
    for language in Language::all() {
        let code = language.code();
        faults.extend(language.faults().iter().map(|cause| {
            (format!("locales/{code}"), phrase!("catalogue-unreadable", cause = cause.clone()))
        }));
        for english in Files::iter().filter(|_| language != Language::english()) {
            let Some(name) = english.strip_prefix("en/") else { continue };
            let path = format!("{code}/{name}");
            faults.extend(
                compare(&text(&english), &text(&path))
                    .into_iter()
                    .map(|fault| (format!("locales/{path}"), fault)),
            );
        }
    }
    faults
}

fn compare(english: &str, translation: &str) -> Vec<Phrase> {
    let ids = |text: &str| -> BTreeSet<String> {
        message_ids(&FluentResource::try_new(text.to_owned()).unwrap_or_else(|(read, _)| read))
            .collect()
    };
    let (wanted, found) = (ids(english), ids(translation));
    let listed = |id: &'static str, some: &BTreeSet<String>, others| {
        let ids: Vec<Arg> = some.difference(others).map(|id| id.clone().into()).collect();
        (!ids.is_empty()).then(|| phrase!(id, ids = Arg::List(ids)))
    };
    let source = fingerprint(english.lines().filter(|line| !line.starts_with('#')));
    let is_stale =
        !translation.lines().any(|line| line.trim_end() == format!("### source: {source}"));
    let stale = is_stale.then(|| phrase!("catalogue-stale", source = source));
    [
        listed("catalogue-missing", &wanted, &found),
        listed("catalogue-extra", &found, &wanted),
        stale,
    ]
    .into_iter()
    .flatten()
    .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_an_extra_and_a_reworded_message_are_each_found() {
        let english = "# A note\none = One\ntwo = Two\n";
        let translation = format!(
            "### source: {}\n\none = Üks\ntwo = Kaks\n",
            fingerprint(["one = One two = Two"].into_iter())
        );
        let faults = |english: &str, translation: &str| {
            compare(english, translation).into_iter().map(|fault| fault.id).collect::<Vec<_>>()
        };
        assert_eq!(faults(&english.replace("note", "remark"), &translation), [""; 0]);
        assert_eq!(faults(&english.replace("Two", "Both"), &translation), ["catalogue-stale"]);
        assert_eq!(
            faults(english, &translation.replace("two", "three")),
            ["catalogue-missing", "catalogue-extra"]
        );
    }
}
