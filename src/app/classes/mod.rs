//! Classes, and who may do what with one. Another class's things are "not found", never "forbidden".

mod entering;
pub mod homework;
pub mod lessons;
pub mod pupils;
pub mod puzzles;
pub mod reports;
mod staff;

use std::net::IpAddr;

use schemars::JsonSchema;
use serde::Deserialize;

use super::users::{self, tidy_name};
use super::{App, Error, Kind, Result, Throttle};
use crate::accounts::card::Mint;
use crate::accounts::{ClassRules, Id, Standing, User, UserId, receipts};
use crate::classroom::live::Live;
use crate::classroom::{Class, ClassId, MOST_CLASSES, Memberships};
use crate::i18n::Language;
use crate::store::{Batch, Read};

/// What the classroom keeps in memory.
pub struct Classrooms {
    wrong_cards: Throttle<IpAddr>,
    wrong_codes: Throttle<IpAddr>,
    wrong_codes_in_all: Throttle<()>,
    lessons: lessons::Cache,
}

impl Default for Classrooms {
    fn default() -> Self {
        Self {
            wrong_cards: Throttle::new(0.5, 60),
            wrong_codes: Throttle::new(0.5, 100),
            wrong_codes_in_all: Throttle::new(2.0, 800),
            lessons: lessons::Cache::default(),
        }
    }
}

/// How a creation is known when it comes again.
#[derive(Clone)]
pub struct Repeat {
    key: Option<String>,
    mint: Mint,
}

impl Repeat {
    pub fn never() -> Self {
        Self { key: None, mint: Mint::random() }
    }

    pub fn keyed(session_token: &str, key: String) -> Self {
        Self { mint: Mint::repeatable(session_token, &key), key: Some(key) }
    }

    /// The id that `make` gives, now or the first time.
    pub fn once<const KIND: char>(
        &self,
        batch: &mut Batch,
        user: UserId,
        make: impl FnOnce(&mut Batch) -> Result<Id<KIND>>,
    ) -> Result<Id<KIND>> {
        let make = |batch: &mut Batch| make(batch).map(|id| vec![id]);
        receipts::once(batch, user, self.key.as_deref(), make)?.pop().ok_or_else(Error::not_found)
    }
}

#[derive(Default, Deserialize, JsonSchema)]
pub struct ClassChange {
    pub name: Option<String>,
    /// Empty for each pupil's browser's.
    pub language: Option<String>,
    pub work_only: Option<bool>,
}

impl ClassChange {
    fn apply(self, class: &mut Class) -> Result<()> {
        if let Some(name) = self.name {
            class.name = tidy_name(&name)?;
        }
        if let Some(code) = self.language {
            if !code.is_empty() && Language::find(&code).is_none() {
                return Err(Kind::Invalid.error("unknown-language"));
            }
            class.rules.language = Some(code).filter(|code| !code.is_empty());
        }
        class.rules.work_only = self.work_only.unwrap_or(class.rules.work_only);
        Ok(())
    }
}

/// The administrator counts as a teacher of every class.
pub fn teaches(user: &User, class: &Class) -> bool {
    class.teachers.contains(&user.id) || user.account.standing == Standing::Administrator
}

/// This class, if this user teaches it.
pub fn taught(store: &impl Read, user: &User, id: ClassId) -> Result<Class> {
    Class::load(store, id)?.filter(|class| teaches(user, class)).ok_or_else(Error::not_found)
}

fn load_all(store: &impl Read, ids: &[ClassId]) -> Result<Vec<Class>> {
    let found = ids.iter().filter_map(|&id| Class::load(store, id).transpose());
    Ok(found.collect::<Result<_, _>>()?)
}

fn check_room_for_a_class(classes: &[ClassId]) -> Result<()> {
    if classes.len() >= MOST_CLASSES {
        return Err(Kind::TooLarge.error("too-many-classes").with("most", MOST_CLASSES));
    }
    Ok(())
}

impl App {
    /// This class, if this user teaches it.
    pub fn taught_class(&self, user: &User, id: ClassId) -> Result<Class> {
        taught(&self.store, user, id)
    }

    /// This class, if this user teaches it or is a pupil in it.
    pub fn own_class(&self, user: &User, id: ClassId) -> Result<Class> {
        let belongs = |class: &Class| teaches(user, class) || class.pupil(user.id).is_some();
        Class::load(&self.store, id)?.filter(belongs).ok_or_else(Error::not_found)
    }

    pub fn classes_of_teacher(&self, teacher: UserId) -> Result<Vec<Class>> {
        load_all(&self.store, &Memberships::of(&self.store, teacher)?.teaches)
    }

    /// Not those in which the pupil is archived.
    pub fn classes_of_pupil(&self, pupil: UserId) -> Result<Vec<Class>> {
        let mut classes = load_all(&self.store, &Memberships::of(&self.store, pupil)?.attends)?;
        classes.retain(|class| class.pupil(pupil).is_some());
        Ok(classes)
    }

    /// Runs `work` in one write, on the class as it is then, if `teacher` still teaches it; and saves the class.
    pub async fn in_class<T: Send + 'static>(
        &self,
        teacher: UserId,
        id: ClassId,
        work: impl FnOnce(&mut Batch, &mut Class) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let write = move |batch: &mut Batch| {
            let mut class = taught(batch, &users::current(batch, teacher)?, id)?;
            let result = work(batch, &mut class)?;
            class.save(batch)?;
            Ok(result)
        };
        self.store.write(write).await
    }

    pub async fn create_class(
        &self,
        teacher: UserId,
        wish: ClassChange,
        repeat: Repeat,
    ) -> Result<ClassId> {
        let name = tidy_name(wish.name.as_deref().unwrap_or_default())?;
        let mut class = Class::new(name, ClassRules::default());
        wish.apply(&mut class)?;
        let make = move |batch: &mut Batch| {
            users::current(batch, teacher)?;
            check_room_for_a_class(&Memberships::of(batch, teacher)?.teaches)?;
            class.add_teacher(batch, teacher)?;
            class.save(batch)?;
            Ok(class.id)
        };
        self.store.write(move |batch| repeat.once(batch, teacher, make)).await
    }

    pub async fn change_class(
        &self,
        teacher: UserId,
        id: ClassId,
        change: ClassChange,
    ) -> Result<()> {
        self.in_class(teacher, id, |batch, class| {
            change.apply(class)?;
            Ok(class.pupils().try_for_each(|pupil| class.copy_rules_to(batch, pupil.id))?)
        })
        .await
    }

    /// Closes the class and signs its pupils out, so that the next class finds the computers free.
    pub async fn end_lesson(&self, teacher: UserId, id: ClassId) -> Result<()> {
        self.in_class(teacher, id, |batch, class| {
            class.close(batch);
            batch.delete(&Live::key(class.id));
            class.end_sign_ins(batch)?;
            Ok(class.clone())
        })
        .await
        .map(|class| self.wake_class(&class))
    }

    /// Erases the accounts that the class made, too.
    pub async fn delete_class(&self, teacher: UserId, id: ClassId) -> Result<()> {
        let delete = move |batch: &mut Batch| {
            let mut class = taught(batch, &users::current(batch, teacher)?, id)?;
            class.close(batch);
            batch.delete_under(id.class_key::<()>("").as_str())?;
            for teacher in class.teachers.clone() {
                class.remove(batch, teacher)?;
            }
            class
                .roll
                .clone()
                .iter()
                .try_for_each(|pupil| pupils::dismiss(batch, &mut class, pupil))
        };
        self.store.write(delete).await
    }
}
