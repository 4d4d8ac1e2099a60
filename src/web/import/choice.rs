//! Which puzzles a teacher asks for, in the query of an upload or a download.

use actix_web::HttpRequest;
use actix_web::web::Query;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::app::{Kind, Result};
use crate::i18n::Language;
use crate::notation::excerpt;
use crate::phrase;
use crate::puzzles::Theme;
use crate::puzzles::transfer::{Filter, Format, Mining, theme_named};
use crate::web::body::malformed;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Choice {
    /// Names between commas.
    theme: String,
    min_rating: Option<u16>,
    max_rating: Option<u16>,
    count: Option<std::num::NonZeroU64>,
    /// The upload holds games, whose mates are wanted.
    mine: bool,
    missed: bool,
    pub format: Option<Format>,
    /// The download leaves out the built-in puzzles.
    pub imported: bool,
}

impl Choice {
    pub fn of(request: &HttpRequest) -> Result<Self> {
        Query::from_query(request.query_string()).map(Query::into_inner).map_err(malformed)
    }

    pub fn filter(&self) -> Result<Filter> {
        let theme = |name| {
            let unknown = Kind::Invalid.error("import-unknown-theme").with("name", excerpt(name));
            theme_named(&excerpt(name)).map_err(|nearest| unknown.with("nearest", nearest.name()))
        };
        let themes = self.theme.split_terminator(',').map(theme).collect::<Result<_>>()?;
        let filter =
            Filter::new(themes, self.min_rating, self.max_rating, self.count.map(Into::into));
        if filter.ratings.is_empty() {
            Err(Kind::Invalid.error("import-ratings"))
        } else {
            Ok(filter)
        }
    }

    pub fn mining(&self) -> Option<Mining> {
        self.mine.then_some(Mining { within: Mining::USUAL_MOVES, only_missed: self.missed })
    }
}

/// What a school is likely to want, each with its `name` and `label`. The API takes any Lichess theme.
pub fn offered_themes(language: Language) -> Vec<Value> {
    let mates = (1..=4)
        .map(|moves| (Theme::mate_in(moves), phrase!("import-theme-mate-in", moves = moves)));
    let tactics = [
        Theme::Fork,
        Theme::Pin,
        Theme::Skewer,
        Theme::DiscoveredAttack,
        Theme::HangingPiece,
        Theme::Endgame,
    ];
    let named = |theme: Theme| (theme, phrase!(format!("import-theme-{theme}")));
    let all = [named(Theme::Mate)].into_iter().chain(mates).chain(tactics.map(named));
    all.map(|(theme, label)| json!({ "name": theme, "label": language.say(&label) })).collect()
}
