//! A child's ways in: a card, a name picked while the class is open, or an account they have already.

use std::net::IpAddr;

use super::{check_room_for_a_class, pupils};
use crate::accounts::session::{self, Keep, Ticket};
use crate::accounts::{Standing, User, UserId, card};
use crate::app::users::{self, tidy_name};
use crate::app::{App, Error, Kind, Result};
use crate::classroom::opening::SHORT;
use crate::classroom::{Class, ClassId, Memberships};
use crate::clock;
use crate::store::Batch;

fn wrong_code() -> Error {
    Kind::NotFound.error("wrong-class-code")
}

fn signed_in(batch: &mut Batch, user: User) -> Result<(User, Ticket)> {
    let ticket = session::open(batch, &user, Keep::Shared, clock::now())?;
    Ok((user, ticket))
}

impl App {
    /// A card is too long to guess, so a right one works however many wrong ones its address has sent.
    pub async fn sign_in_by_card(&self, address: IpAddr, typed: &str) -> Result<(User, Ticket)> {
        let Some(user) = card::holder(&self.store, typed)? else {
            return Err(match self.classrooms.wrong_cards.take(address) {
                true => Kind::SignInFirst.error("wrong-card"),
                false => Kind::TooOften.error("too-many-wrong-cards"),
            });
        };
        if !user.is_teacher() && self.classes_of_pupil(user.id)?.is_empty() {
            return Err(Kind::Forbidden.error("pupil-archived"));
        }
        self.store.write(move |batch| signed_in(batch, user)).await
    }

    pub async fn open_class(&self, teacher: UserId, id: ClassId) -> Result<Class> {
        self.in_class(teacher, id, |batch, class| {
            class.open(batch, clock::now())?;
            Ok(class.clone())
        })
        .await
    }

    pub async fn close_class(&self, teacher: UserId, id: ClassId) -> Result<()> {
        self.in_class(teacher, id, |batch, class| {
            class.close(batch);
            Ok(())
        })
        .await
    }

    /// Signs out whoever picked the name, and lets it be picked again.
    pub async fn undo_pick(&self, teacher: UserId, id: ClassId, pupil: UserId) -> Result<()> {
        self.in_class(teacher, id, move |batch, class| {
            pupils::on_roll(class, pupil)?.end_sign_ins(batch)?;
            class.opening.iter_mut().for_each(|opening| opening.picked.retain(|&id| id != pupil));
            Ok(())
        })
        .await
    }

    /// A short code could be guessed, so past the limit even the right one is refused. The long one never is.
    pub fn class_opened_by(&self, address: IpAddr, typed: &str) -> Result<Class> {
        let (code, limits) = (card::as_typed(typed), &self.classrooms);
        let is_short = code.len() == SHORT;
        if is_short && !(limits.wrong_codes.take(address) && limits.wrong_codes_in_all.take(())) {
            return Err(Kind::TooOften.error("use-the-long-code"));
        }
        let class = Class::opened_by(&self.store, &code, clock::now())?.ok_or_else(wrong_code)?;
        if is_short {
            limits.wrong_codes.give_back(&address);
            limits.wrong_codes_in_all.give_back(&());
        }
        Ok(class)
    }

    pub async fn pick_name(
        &self,
        address: IpAddr,
        code: &str,
        pupil: UserId,
    ) -> Result<(User, Ticket)> {
        self.while_open(address, code, move |batch, class| {
            class.pupil(pupil).filter(|pupil| !pupil.own_account).ok_or_else(Error::not_found)?;
            let opening = class.opening.as_mut().ok_or_else(wrong_code)?;
            if opening.picked.contains(&pupil) {
                return Err(Kind::Conflict.error("name-picked"));
            }
            opening.picked.push(pupil);
            signed_in(batch, users::current(batch, pupil)?)
        })
        .await
    }

    /// Brings a user into the class with all their work. A guest has no other way to sign in again, so
    /// theirs becomes an account of the class, and gets a new sign-in.
    pub async fn join_class(
        &self,
        address: IpAddr,
        code: &str,
        user: UserId,
        name: Option<String>,
    ) -> Result<(User, Option<Ticket>)> {
        self.while_open(address, code, move |batch, class| {
            let mut user = users::current(batch, user)?;
            if class.on_roll(user.id).is_some() {
                return Ok((user, None));
            }
            let own_account = match user.account.standing {
                Standing::Guest => false,
                Standing::Member => true,
                _ => return Err(Kind::Conflict.error("cannot-join")),
            };
            let name = tidy_name(&name.or(user.account.name.clone()).unwrap_or_default())?;
            pupils::check_room(class, 1)?;
            check_room_for_a_class(&Memberships::of(batch, user.id)?.attends)?;
            class.opening.iter_mut().for_each(|opening| opening.picked.push(user.id));
            if own_account {
                class.enrol(batch, user.id, name, true)?;
                return Ok((user, None));
            }
            (user.account.standing, user.account.name) = (Standing::Pupil, Some(name.clone()));
            user.end_sign_ins(batch)?;
            class.enrol(batch, user.id, name, false)?;
            signed_in(batch, user).map(|(user, ticket)| (user, Some(ticket)))
        })
        .await
    }

    /// Only for a pupil who joined with an account of their own.
    pub async fn leave_class(&self, user: UserId, id: ClassId) -> Result<()> {
        let leave = move |batch: &mut Batch| {
            let joined = |class: &Class| class.on_roll(user).is_some_and(|pupil| pupil.own_account);
            let mut class = Class::load(batch, id)?.filter(joined).ok_or_else(Error::not_found)?;
            class.remove(batch, user)?;
            Ok(class.save(batch)?)
        };
        self.store.write(leave).await
    }

    async fn while_open<T: Send + 'static>(
        &self,
        address: IpAddr,
        typed: &str,
        work: impl FnOnce(&mut Batch, &mut Class) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.class_opened_by(address, typed)?;
        let code = card::as_typed(typed);
        let write = move |batch: &mut Batch| {
            let mut class = Class::opened_by(batch, &code, clock::now())?.ok_or_else(wrong_code)?;
            let result = work(batch, &mut class)?;
            class.save(batch)?;
            Ok(result)
        };
        self.store.write(write).await
    }
}
