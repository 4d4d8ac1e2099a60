//! Lesson plans: the files of `plans/`, each of which takes a class through 45 minutes.

mod load;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

pub use load::load;

use super::assignment::Levelled;
use crate::i18n::Language;
use crate::lessons::Fault;

pub const MINUTES: u32 = 45;

#[derive(rust_embed::Embed)]
#[folder = "plans"]
struct Files;

#[derive(Debug, Default)]
pub struct Plans {
    /// In the order of their files' names.
    pub plans: Vec<Plan>,
    pub faults: Vec<Fault>,
}

#[derive(Debug)]
pub struct Plan {
    pub id: String,
    pub parts: Vec<Part>,
    pub homework: Homework,
    original: Words,
    /// By language code.
    translations: BTreeMap<String, Words>,
}

#[derive(Debug)]
pub struct Part {
    pub minutes: u32,
    pub doing: Doing,
    pub line: usize,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Doing {
    /// A lesson, on the projector.
    Show(String),
    /// A lesson, on the pupils' own screens.
    Practise(String),
    Drill(String),
    /// Puzzles, with mate in so many moves.
    Mates(u8),
    /// A mini-game, or `chess`.
    Play(String),
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Homework {
    pub lessons: Vec<String>,
    /// How many of each kind.
    pub drills: BTreeMap<String, usize>,
    pub puzzles: Option<Levelled>,
}

/// All that a translation holds.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Words {
    pub title: String,
    pub aim: String,
    /// One a part.
    pub notes: Vec<String>,
    /// The fingerprint of the words that it was made from.
    source: Option<String>,
}

impl Plan {
    pub fn words(&self, language: Language) -> &Words {
        self.translations.get(language.code()).unwrap_or(&self.original)
    }
}

impl Plans {
    pub fn find(&self, id: &str) -> Option<&Plan> {
        self.plans.iter().find(|plan| plan.id == id)
    }
}

/// None for a full game.
pub fn minigame(play: &str) -> Option<&str> {
    Some(play).filter(|&id| id != "chess")
}

pub fn built_in() -> &'static Plans {
    static PLANS: LazyLock<Plans> = LazyLock::new(|| {
        let text = |name: &str| Some(String::from_utf8_lossy(&Files::get(name)?.data).into_owned());
        load(Files::iter().filter_map(|name| Some((name.to_string(), text(&name)?))))
    });
    &PLANS
}
