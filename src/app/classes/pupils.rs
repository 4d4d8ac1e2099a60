//! What a teacher does with pupils' accounts.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Repeat, taught};
use crate::accounts::{Account, Standing, User, UserId, card, receipts};
use crate::app::users::{self, tidy_name};
use crate::app::{App, Error, Kind, Result};
use crate::classroom::roster::{self, NotText, Roster};
use crate::classroom::{Class, ClassId, MOST_PUPILS, Pupil};
use crate::clock;
use crate::play::shelf;
use crate::progress::history;
use crate::store::{Batch, Key, Read, Record};

/// A card as it is handed out, the one time that it is known.
pub struct Issued {
    pub pupil: Pupil,
    /// None only in a repeat that comes from another sign-in, or after a newer card.
    pub card: Option<String>,
}

#[derive(Default, Deserialize, JsonSchema)]
pub struct PupilChange {
    pub name: Option<String>,
    pub archived: Option<bool>,
    /// Another class of the same teacher, to move to.
    pub class: Option<ClassId>,
}

/// Any record, for an export.
#[derive(Serialize, Deserialize)]
struct Stored(Value);

impl Record for Stored {}

pub fn read_roster(text: &str) -> Result<Roster> {
    let roster = roster::read(text).map_err(|NotText| Kind::Invalid.error("roster-not-text"))?;
    if roster.names.is_empty() {
        return Err(Kind::Invalid.error("no-names"));
    }
    Ok(roster)
}

pub fn check_room(class: &Class, more: usize) -> Result<()> {
    if class.roll.len() + more > MOST_PUPILS {
        return Err(Kind::TooLarge.error("class-full").with("most", MOST_PUPILS));
    }
    Ok(())
}

/// Archived or not.
pub fn on_roll(class: &Class, id: UserId) -> Result<&Pupil> {
    class.on_roll(id).ok_or_else(Error::not_found)
}

/// The account of a pupil, if this class made it.
fn class_account(store: &impl Read, class: &Class, id: UserId) -> Result<User> {
    if on_roll(class, id)?.own_account {
        return Err(Kind::Forbidden.error("own-account"));
    }
    User::load(store, id)?.ok_or_else(Error::not_found)
}

/// Erases an account that the class made; any other only leaves the class.
pub(super) fn dismiss(batch: &mut Batch, class: &mut Class, pupil: &Pupil) -> Result<()> {
    class.remove(batch, pupil.id)?;
    let made = User::load(batch, pupil.id)?.filter(|_| !pupil.own_account);
    made.map_or(Ok(()), |user| users::erase(batch, &user))
}

impl Repeat {
    /// `choose` names the pupils who get a card; a repeat does not run it.
    fn issue(
        &self,
        batch: &mut Batch,
        teacher: UserId,
        class: &mut Class,
        choose: impl FnOnce(&mut Batch, &mut Class) -> Result<Vec<UserId>>,
    ) -> Result<Vec<Issued>> {
        let ids = receipts::once(batch, teacher, self.key.as_deref(), |batch| {
            let ids = choose(batch, class)?;
            for &id in &ids {
                card::issue(batch, &mut class_account(batch, class, id)?, &self.mint.code(id))?;
            }
            Ok::<_, Error>(ids)
        })?;
        let issued = |pupil: &Pupil| {
            let code = self.mint.code(pupil.id);
            let card = card::holder(batch, &code)?.map(|_| card::grouped(&code, 4));
            Ok(Issued { pupil: pupil.clone(), card })
        };
        ids.into_iter().filter_map(|id| class.on_roll(id)).map(issued).collect()
    }
}

impl App {
    /// Blank names are passed over.
    pub async fn add_pupils(
        &self,
        teacher: UserId,
        id: ClassId,
        names: &[String],
        repeat: Repeat,
    ) -> Result<Vec<Issued>> {
        let names = names.iter().filter(|name| !name.trim().is_empty()).map(|name| tidy_name(name));
        let names: Vec<String> = names.collect::<Result<_>>()?;
        if names.is_empty() {
            return Err(Kind::Invalid.error("no-names"));
        }
        let enrol = move |batch: &mut Batch, class: &mut Class| {
            check_room(class, names.len())?;
            let one = |name: String| {
                let blank = Account::new(Standing::Pupil, clock::now());
                let user = User::create(batch, Account { name: Some(name.clone()), ..blank })?;
                class.enrol(batch, user.id, name, false)?;
                Ok(user.id)
            };
            names.into_iter().map(one).collect()
        };
        self.in_class(teacher, id, move |batch, class| repeat.issue(batch, teacher, class, enrol))
            .await
    }

    /// With no `pupils`, for every account that the class made.
    pub async fn reissue_cards(
        &self,
        teacher: UserId,
        id: ClassId,
        pupils: Option<Vec<UserId>>,
        repeat: Repeat,
    ) -> Result<Vec<Issued>> {
        let choose = move |_: &mut Batch, class: &mut Class| {
            let Some(wanted) = pupils else {
                let made = class.pupils().filter(|pupil| !pupil.own_account);
                return Ok(made.map(|pupil| pupil.id).collect());
            };
            wanted.iter().try_for_each(|&id| on_roll(class, id).map(drop))?;
            Ok(class.roll.iter().map(|pupil| pupil.id).filter(|id| wanted.contains(id)).collect())
        };
        self.in_class(teacher, id, move |batch, class| repeat.issue(batch, teacher, class, choose))
            .await
    }

    pub async fn change_pupil(
        &self,
        teacher: UserId,
        id: ClassId,
        pupil: UserId,
        change: PupilChange,
    ) -> Result<()> {
        self.in_class(teacher, id, move |batch, class| {
            let at = class.roll.iter().position(|listed| listed.id == pupil);
            let at = at.ok_or_else(Error::not_found)?;
            if let Some(name) = change.name {
                rename(batch, class, at, tidy_name(&name)?)?;
            }
            if let Some(archived) = change.archived {
                class.roll[at].archived = archived;
                class.copy_rules_to(batch, pupil)?;
                if archived {
                    class.roll[at].end_sign_ins(batch)?;
                }
            }
            let Some(other) = change.class.filter(|&other| other != id) else { return Ok(()) };
            class_account(batch, class, pupil)?;
            let mut other = taught(batch, &users::current(batch, teacher)?, other)?;
            check_room(&other, 1)?;
            let name = class.roll[at].name.clone();
            class.remove(batch, pupil)?;
            other.enrol(batch, pupil, name, false)?;
            Ok(other.save(batch)?)
        })
        .await
    }

    pub async fn erase_pupil(&self, teacher: UserId, id: ClassId, pupil: UserId) -> Result<()> {
        self.in_class(teacher, id, move |batch, class| {
            let pupil = on_roll(class, pupil)?.clone();
            dismiss(batch, class, &pupil)
        })
        .await
    }

    /// Everything stored about the pupil, but for the hash of their card.
    pub fn export_pupil(&self, class: &Class, id: UserId) -> Result<Value> {
        let User { account, .. } = class_account(&self.store, class, id)?;
        let is_given_apart =
            |key: &str| ["account", "open/", "sealed/"].iter().any(|start| key.starts_with(start));
        let records = self.store.scan::<Stored>(&id.key(""))?.into_iter();
        let records: serde_json::Map<_, _> = records
            .filter(|(key, _)| !is_given_apart(key))
            .map(|(key, Stored(record))| (key, record))
            .collect();
        let game = |game| self.store.get(&Key::<Stored>::new(format!("game/{game}"))).transpose();
        let games = shelf::games(&self.store, id, 0, usize::MAX)?.into_iter().filter_map(game);
        Ok(json!({
            "id": id,
            "name": account.name,
            "class": class.name,
            "created": account.created,
            "language": account.language,
            "attempts": history::all(&self.store, id)?,
            "games": games.collect::<Result<Vec<_>, _>>()?,
            "records": records,
        }))
    }
}

/// An account of the pupil's own keeps the name that it signs in with.
fn rename(batch: &mut Batch, class: &mut Class, at: usize, name: String) -> Result<()> {
    class.roll[at].namesake = class.free_namesake(class.roll[at].id, &name);
    let pupil = &mut class.roll[at];
    if let Some(mut user) = User::load(batch, pupil.id)?.filter(|_| !pupil.own_account) {
        user.account.name = Some(name.clone());
        user.save(batch)?;
    }
    pupil.name = name;
    Ok(())
}
