//! The lesson as the projector and as one pupil see it.

use schemars::JsonSchema;
use serde::Serialize;

use super::stage::{self, Stage};
use crate::accounts::UserId;
use crate::app::live::{Following, Register};
use crate::app::{App, Result};
use crate::classroom::Class;
use crate::classroom::live::{Activity, Live, Practice};
use crate::i18n::Language;
use crate::phrase;
use crate::play::{GameId, Table};
use crate::progress::AttemptId;
use crate::rules::Move;
use crate::web::plans::Outline;

#[derive(Serialize, JsonSchema)]
pub struct Projector {
    /// None until the first command.
    stage: Option<Stage>,
    /// What the class is busy with, away from the projector.
    errand: Option<String>,
    plan: Option<Outline>,
    part: usize,
    pupils: usize,
    present: usize,
    answered: usize,
    games: usize,
    games_over: usize,
}

#[derive(Serialize, JsonSchema)]
pub struct PupilsView {
    stage: Stage,
    errand: Option<String>,
    /// The page that the pupil should be on; none when they may go where they like.
    href: Option<String>,
    /// Then the page asks to join.
    behind: bool,
    attempt: Option<AttemptId>,
    vote: Option<Vote>,
}

#[derive(Serialize, JsonSchema)]
struct Vote {
    #[serde(rename = "move")]
    mv: Move,
    label: String,
}

impl Projector {
    pub fn of(app: &App, class: &Class, language: Language) -> Result<Self> {
        let live = app.live(class.id)?;
        let register = app.register_of(class, live.as_ref())?;
        let games = live.as_ref().map(|live| app.paired_games(&register, live)).transpose()?;
        Self::new(app, class, live.as_ref(), &register, &games.unwrap_or_default(), language)
    }

    pub fn new(
        app: &App,
        class: &Class,
        live: Option<&Live>,
        register: &Register,
        games: &[Table],
        language: Language,
    ) -> Result<Self> {
        let place = live.and_then(|live| live.plan.as_ref());
        Ok(Self {
            stage: live.map(|live| Stage::of(app, class.id, live, language)).transpose()?,
            errand: live.and_then(|live| errand(app, live, language)),
            plan: place.and_then(|place| Outline::named(app, &place.plan, language)),
            part: place.map_or(0, |place| place.part),
            pupils: register.0.len(),
            present: register.present().count(),
            answered: live.map_or(0, |live| register.tally(live).answered()),
            games: games.len(),
            games_over: games.iter().filter(|table| table.game.outcome().is_some()).count(),
        })
    }
}

impl PupilsView {
    pub fn of(app: &App, pupil: UserId, language: Language) -> Result<Option<Self>> {
        let Some(following) = app.following(pupil)? else { return Ok(None) };
        let Following { class, live, attendance } = &following;
        let reply = attendance.as_ref().and_then(|it| it.reply(live));
        let voted = reply.and_then(|it| it.given.as_ref()).filter(|it| it.verdict.is_none());
        let vote = voted.map(|given| -> Result<Vote> {
            let label = stage::label(&app.scene(*class, live)?, &given.answer, language)?;
            Ok(Vote { mv: given.answer.as_move()?, label })
        });
        Ok(Some(Self {
            stage: Stage::of(app, *class, live, language)?,
            errand: errand(app, live, language),
            href: href(live, attendance.as_ref().and_then(|it| it.game(live))),
            behind: following.is_behind(),
            attempt: reply.and_then(|reply| reply.attempt),
            vote: vote.transpose()?,
        }))
    }
}

fn href(live: &Live, game: Option<GameId>) -> Option<String> {
    Some(match &live.activity {
        Activity::Free => return None,
        Activity::Show | Activity::Ask(_) => "/live".to_owned(),
        Activity::Practise(Practice::Lesson(id)) => format!("/lessons/{id}"),
        Activity::Practise(Practice::Drill(kind)) => format!("/drills/{kind}"),
        Activity::Practise(Practice::Mates(moves)) => format!("/puzzles/solve?mate_in={moves}"),
        Activity::Games => format!("/play/{}", game?),
    })
}

fn errand(app: &App, live: &Live, language: Language) -> Option<String> {
    Some(match &live.activity {
        Activity::Show | Activity::Ask(_) => return None,
        Activity::Free => language.text("live-errand-free"),
        Activity::Practise(practice) => {
            let name = crate::web::plans::practice_name(app, practice, language);
            language.say(&phrase!("live-errand-practise", name = name))
        }
        Activity::Games => {
            let minigame = live.pairing.as_ref()?.minigame.as_deref();
            let name = crate::web::plans::game_name(minigame, language);
            language.say(&phrase!("live-errand-games", name = name))
        }
    })
}
