//! One language's files, read into a Fluent bundle.

use std::collections::{BTreeMap, HashMap};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;
use unic_langid::LanguageIdentifier;

#[derive(rust_embed::Embed)]
#[folder = "locales"]
pub(super) struct Files;

pub struct Catalogue {
    pub code: String,
    pub tag: LanguageIdentifier,
    pub ids: Vec<String>,
    pub faults: Vec<String>,
    bundle: FluentBundle<FluentResource>,
}

/// Every language in `locales/`, by code.
pub fn load_all() -> Vec<Catalogue> {
    let mut folders: BTreeMap<String, Vec<(String, String)>> = BTreeMap::new();
    for path in Files::iter().filter(|path| path.ends_with(".ftl")) {
        if let (Some((code, _)), Some(file)) = (path.split_once('/'), Files::get(&path)) {
            let text = String::from_utf8_lossy(&file.data).into_owned();
            folders.entry(code.to_owned()).or_default().push((path.to_string(), text));
        }
    }
    folders.into_iter().map(|(code, files)| Catalogue::new(code, files)).collect()
}

impl Catalogue {
    fn new(code: String, files: Vec<(String, String)>) -> Self {
        let tag: LanguageIdentifier = code.parse().unwrap_or_default();
        let mut bundle = FluentBundle::new_concurrent(vec![tag.clone()]);
        bundle.set_use_isolating(false);
        let mut catalogue = Self { code, tag, ids: Vec::new(), faults: Vec::new(), bundle };
        for (path, text) in files {
            catalogue.add_file(&path, text);
        }
        catalogue.add_functions();
        catalogue
    }

    fn add_file(&mut self, path: &str, text: String) {
        let resource = FluentResource::try_new(text).unwrap_or_else(|(resource, errors)| {
            let line = |offset| {
                resource.source().bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
            };
            self.faults.extend(
                errors
                    .iter()
                    .map(|error| format!("locales/{path}:{}: {error}", line(error.pos.start))),
            );
            resource
        });
        self.ids.extend(message_ids(&resource));
        if let Err(errors) = self.bundle.add_resource(resource) {
            self.faults.extend(errors.iter().map(|error| format!("locales/{path}: {error}")));
        }
    }

    /// Fluent's terms cannot be chosen by a variable, so names inflect through a function:
    /// `NOUN($piece, "genitive")` is the attribute `.genitive` of the message `noun-rook`.
    /// `CAP(…)` gives its argument a capital, to start a sentence.
    fn add_functions(&mut self) {
        let nouns = self.noun_forms();
        let noun = self.bundle.add_function("NOUN", move |args, _| {
            let forms = nouns.get(text_at(args, 0));
            let form = forms.and_then(|forms| forms.get(text_at(args, 1)));
            form.map_or(FluentValue::Error, |form| form.clone().into())
        });
        let cap = self.bundle.add_function("CAP", |args, _| {
            let mut letters = text_at(args, 0).chars();
            let Some(first) = letters.next() else { return FluentValue::Error };
            first.to_uppercase().chain(letters).collect::<String>().into()
        });
        self.faults
            .extend([noun, cap].into_iter().filter_map(Result::err).map(|error| error.to_string()));
    }

    fn noun_forms(&self) -> HashMap<String, HashMap<String, String>> {
        let forms = |id: &String| {
            let message = self.bundle.get_message(id)?;
            let attributes =
                message.attributes().map(|attribute| (attribute.id(), attribute.value()));
            let forms = attributes.chain(message.value().map(|value| ("", value))).map(
                |(form, pattern)| {
                    (
                        form.to_owned(),
                        self.bundle.format_pattern(pattern, None, &mut Vec::new()).into_owned(),
                    )
                },
            );
            Some((id.strip_prefix("noun-")?.to_owned(), forms.collect()))
        };
        self.ids.iter().filter(|id| id.starts_with("noun-")).filter_map(forms).collect()
    }

    pub fn has(&self, id: &str) -> bool {
        self.bundle.has_message(id)
    }

    /// A missing argument shows as `{$name}`.
    pub fn format(&self, id: &str, args: Option<&FluentArgs>) -> Option<String> {
        let pattern = self.bundle.get_message(id)?.value()?;
        Some(self.bundle.format_pattern(pattern, args, &mut Vec::new()).into_owned())
    }
}

pub(super) fn message_ids(resource: &FluentResource) -> impl Iterator<Item = String> {
    resource.entries().filter_map(|entry| match entry {
        Entry::Message(message) => Some(message.id.name.to_owned()),
        _ => None,
    })
}

fn text_at<'a>(args: &'a [FluentValue], index: usize) -> &'a str {
    match args.get(index) {
        Some(FluentValue::String(text)) => text,
        _ => "",
    }
}
