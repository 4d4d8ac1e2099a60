//! From a mistake that has become a habit to the lesson that cures it.

use std::cmp::Reverse;

use schemars::JsonSchema;
use serde::Serialize;

use super::{App, Result, drills};
use crate::accounts::UserId;
use crate::clock;
use crate::i18n::Language;
use crate::phrase;
use crate::progress::tally;

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Advice {
    pub reason: String,
    pub message: String,
    pub links: Vec<Link>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Link {
    pub label: String,
    pub href: String,
}

impl App {
    /// There is no link to where the learner already is, in `exercise`.
    pub fn advice_on(&self, reason: &str, exercise: &str, language: Language) -> Option<Advice> {
        let content = self.content();
        let lesson = content
            .course
            .lessons
            .iter()
            .find(|lesson| lesson.teaches.iter().any(|taught| taught == reason));
        let lesson = lesson
            .filter(|lesson| !exercise.starts_with(&format!("lesson/{}/", lesson.id)))
            .map(|lesson| Link {
                label: language
                    .say(&phrase!("advice-lesson", title = lesson.words(language).title.clone())),
                href: format!("/lessons/{}", lesson.id),
            });
        let links: Vec<Link> =
            lesson.into_iter().chain(drills::link_for(reason, exercise, language)).collect();
        (!links.is_empty()).then(|| Advice {
            reason: reason.to_owned(),
            message: language.text("advice-habit"),
            links,
        })
    }

    /// For the user's most recent habit that has a cure.
    pub fn advice_for(&self, user: UserId, language: Language) -> Result<Option<Advice>> {
        let now = clock::now();
        let mut habits: Vec<_> = tally::get(&self.store, user)?
            .mistakes
            .into_iter()
            .filter(|(_, made)| made.is_habit(0, now))
            .collect();
        habits.sort_by_key(|(_, made)| Reverse(made.latest.first().copied()));
        Ok(habits.iter().find_map(|(reason, _)| self.advice_on(reason, "", language)))
    }
}
