//! Running a live lesson. The teacher's commands wake every page of the class; a pupil's work wakes only the teacher's.

mod commands;
mod pupils;
mod scene;

pub use commands::{Command, Opening};
pub use pupils::Following;
pub use scene::Scene;

use super::{App, Error, Kind, Result};
use crate::accounts::{User, UserId, session};
use crate::classroom::live::{Attendance, Live, Tally};
use crate::classroom::{Class, ClassId, Memberships, Pupil};
use crate::clock;
use crate::play::{Table, shelf};
use crate::progress::{Attempt, history};

pub fn teachers_topic(class: ClassId) -> String {
    format!("live/class/{class}")
}

pub fn pupils_topic(pupil: UserId) -> String {
    format!("live/pupil/{pupil}")
}

/// Each pupil of a class, with their part in its lesson if they have come.
pub struct Register<'a>(pub Vec<(&'a Pupil, Option<Attendance>)>);

/// What a pupil has in front of them.
pub enum Desk {
    Attempt(Box<Attempt>),
    Game(Box<Table>),
}

impl Register<'_> {
    pub fn present(&self) -> impl Iterator<Item = (UserId, &Attendance)> {
        self.0.iter().filter_map(|(pupil, attendance)| Some((pupil.id, attendance.as_ref()?)))
    }

    pub fn tally(&self, live: &Live) -> Tally {
        Tally::of(self.present().filter_map(|(_, attendance)| attendance.reply(live)))
    }
}

fn moved_on() -> Error {
    Kind::Conflict.error("lesson-moved-on")
}

impl App {
    pub fn live(&self, class: ClassId) -> Result<Option<Live>> {
        Ok(Live::running(&self.store, class, clock::now())?)
    }

    /// For a stream, which outlives its request. Listening keeps no sign-in alive.
    pub fn listener(&self, token: Option<&str>) -> Result<User> {
        let found = session::find(&self.store, token.unwrap_or_default(), clock::now())?;
        found.map(|(user, _)| user).ok_or_else(|| Kind::SignInFirst.error("sign-in-first"))
    }

    pub fn register_of<'a>(&self, class: &'a Class, live: Option<&Live>) -> Result<Register<'a>> {
        let entry = |pupil: &'a Pupil| {
            let attendance = live.map(|live| Attendance::of(&self.store, pupil.id, live));
            Ok((pupil, attendance.transpose()?.flatten()))
        };
        class.pupils().map(entry).collect::<Result<_>>().map(Register)
    }

    /// The games of the latest pairing, each once.
    pub fn paired_games(&self, register: &Register, live: &Live) -> Result<Vec<Table>> {
        let mut ids: Vec<_> = register.present().filter_map(|(_, it)| it.game(live)).collect();
        ids.sort();
        ids.dedup();
        ids.into_iter().map(|id| super::games::load(&self.store, id)).collect()
    }

    /// The latest attempt, unless a game was begun after it was last touched.
    pub fn desk(&self, pupil: UserId) -> Result<Option<Desk>> {
        let latest = history::recent(&self.store, pupil)?.into_iter().next();
        let attempt = latest.map(|(id, _)| self.attempt(pupil, id)).transpose()?;
        let touched = |it: &Attempt| it.started + it.steps.last().map_or(0, |step| step.after);
        let game = shelf::games(&self.store, pupil, 0, 1)?.pop();
        let game = game.map(|id| super::games::load(&self.store, id)).transpose()?;
        Ok(match game.filter(|game| attempt.as_ref().is_none_or(|it| touched(it) < game.started)) {
            Some(game) => Some(Desk::Game(game.into())),
            None => attempt.map(|attempt| Desk::Attempt(attempt.into())),
        })
    }

    /// Called whenever a user's board changes. A notice that is lost costs the wall one heartbeat.
    pub(super) fn wake_teachers(&self, user: UserId) {
        let classes = Memberships::of(&self.store, user).unwrap_or_default().attends;
        classes.into_iter().for_each(|class| self.hub.notify(&teachers_topic(class)));
    }

    pub(super) fn wake_class(&self, class: &Class) {
        class.pupils().for_each(|pupil| self.hub.notify(&pupils_topic(pupil.id)));
        self.hub.notify(&teachers_topic(class.id));
    }
}
