//! The trainer's pages.

use actix_web::{HttpRequest, HttpResponse};
use serde::Serialize;
use serde_json::{Value, json};

use super::api::wish;
use super::chart::Chart;
use super::samples::sample;
use crate::app::training::{Set, Wish};
use crate::app::{App, Result};
use crate::clock;
use crate::diagram::Diagram;
use crate::explain::patterns::pattern_name;
use crate::i18n::{Language, Phrase};
use crate::phrase;
use crate::progress::marks;
use crate::progress::training::sprint::{self, Race, Sprint, Sprints};
use crate::progress::training::trainee::{Score, Trainee};
use crate::puzzles::{Puzzle, Theme};
use crate::web::render::Page;
use crate::web::{Shared, Visitor};

/// Fewer tries say nothing of strength.
const ENOUGH_TRIES: u32 = 3;

/// A length of mate or a pattern, with the user's record in it.
#[derive(Serialize)]
struct Topic {
    name: String,
    href: String,
    picture: Option<String>,
    #[serde(flatten)]
    score: Score,
}

impl Topic {
    fn lengths(trainee: &Trainee, language: Language) -> Vec<Self> {
        let topic = |moves| Self {
            name: language.say(&title(Wish::mate_in(moves))),
            href: format!("/puzzles/solve?mate_in={moves}"),
            picture: None,
            score: score(trainee, Theme::mate_in(moves)),
        };
        (1..=5).map(topic).collect()
    }

    fn patterns(patterns: &[Theme], trainee: &Trainee, language: Language) -> Vec<Self> {
        let topic = |&theme| Self {
            name: language.say(&pattern_name(theme)),
            href: format!("/puzzles/solve?theme={theme}"),
            picture: sample(theme).map(|position| Diagram::of(position).svg()),
            score: score(trainee, theme),
        };
        patterns.iter().map(topic).collect()
    }

    fn percent(&self) -> u32 {
        100 * self.score.solved / self.score.tried.max(1)
    }
}

fn score(trainee: &Trainee, theme: Theme) -> Score {
    trainee.by_theme.get(&theme).copied().unwrap_or_default()
}

fn title(wish: Wish) -> Phrase {
    match wish {
        Wish { theme: Some(theme), .. } if Theme::patterns().any(|it| it == theme) => {
            pattern_name(theme)
        }
        Wish { set: Set::Mates, mate_in: Some(moves), .. } => {
            phrase!("puzzles-mate-in", moves = moves)
        }
        Wish { set, .. } => phrase!(format!("puzzles-set-{}", <&str>::from(set))),
    }
}

fn sprints(app: &App, visitor: &Visitor) -> Result<Sprints> {
    Ok(visitor.id().map(|user| sprint::get(&app.store, user)).transpose()?.unwrap_or_default())
}

fn bests(app: &App, visitor: &Visitor) -> Result<Value> {
    let sprints = sprints(app, visitor)?;
    Ok(json!({ "streak": sprints.best(Race::Streak), "rush": sprints.best(Race::Rush) }))
}

fn daily(app: &App, visitor: &Visitor, puzzle: &Puzzle) -> Result<Value> {
    let position = puzzle.position();
    let diagram =
        Diagram { side: position.turn(), last_move: puzzle.lead_in, ..Diagram::of(position) };
    let mark =
        visitor.id().map(|user| marks::get(&app.store, user, &puzzle.id.exercise())).transpose()?;
    let solved = mark.flatten().is_some_and(|mark| mark.stars > 0);
    Ok(json!({ "diagram": diagram.svg(), "solved": solved }))
}

pub async fn choice(app: Shared, visitor: Visitor) -> Result<HttpResponse> {
    let (user, language) = (visitor.id(), visitor.language);
    let trainee = app.trainee(user)?;
    let tactics = app.next_puzzle(None, Wish { set: Set::Tactics, ..Wish::default() }, None)?;
    Page::new("puzzles/choice.html", &visitor)
        .with("rating", &(trainee.score.tried > 0).then(|| trainee.rating()))
        .with("daily", &app.puzzle_of_the_day().map(|it| daily(&app, &visitor, &it)).transpose()?)
        .with("best", &bests(&app, &visitor)?)
        .with("due", &app.due_reviews(user)?.len())
        .with("missed", &app.unsolved_mates_of_games(user)?.len())
        .with("has_tactics", &tactics.is_some())
        .with("lengths", &Topic::lengths(&trainee, language))
        .with("mates", &Topic::patterns(&Theme::NAMED_MATES, &trainee, language))
        .with("ideas", &Topic::patterns(&Theme::IDEAS, &trainee, language))
        .render()
}

pub async fn solve(app: Shared, visitor: Visitor, request: HttpRequest) -> Result<HttpResponse> {
    let wish = wish(&request)?;
    Page::new("puzzles/solve.html", &visitor)
        .with("title", &visitor.language.say(&title(wish)))
        .with("set_name", <&str>::from(wish.set))
        .with("rating", &app.trainee(visitor.id())?.rating())
        .render()
}

pub async fn streak(app: Shared, visitor: Visitor) -> Result<HttpResponse> {
    race(&app, &visitor, Race::Streak)
}

pub async fn rush(app: Shared, visitor: Visitor) -> Result<HttpResponse> {
    race(&app, &visitor, Race::Rush)
}

fn race(app: &App, visitor: &Visitor, race: Race) -> Result<HttpResponse> {
    let sprints = sprints(app, visitor)?;
    let is_running =
        |sprint: &Sprint| sprint.race == race && sprint.current(clock::now()).is_some();
    Page::new("puzzles/sprint.html", visitor)
        .with("race", &race)
        .with("best", &sprints.best(race))
        .with("running", &sprints.latest.as_ref().is_some_and(is_running))
        .render()
}

pub async fn progress(app: Shared, visitor: Visitor) -> Result<HttpResponse> {
    let (trainee, language) = (app.trainee(visitor.id())?, visitor.language);
    let mut lengths = Topic::lengths(&trainee, language);
    let mut patterns = Topic::patterns(&Theme::patterns().collect::<Vec<_>>(), &trainee, language);
    lengths.retain(|topic| topic.score.tried > 0);
    patterns.retain(|topic| topic.score.tried > 0);
    patterns.sort_by_key(|topic| std::cmp::Reverse((topic.percent(), topic.score.tried)));
    let known = || patterns.iter().filter(|topic| topic.score.tried >= ENOUGH_TRIES);
    Page::new("puzzles/progress.html", &visitor)
        .with("chart", &Chart::of(&trainee.history))
        .with("score", &trainee.score)
        .with("best", &bests(&app, &visitor)?)
        .with("strongest", &known().next().filter(|topic| topic.percent() > 60))
        .with("weakest", &known().next_back().filter(|topic| topic.percent() <= 60))
        .with("lengths", &lengths)
        .with("patterns", &patterns)
        .render()
}
