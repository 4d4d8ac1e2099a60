//! Teachers: how the administrator makes and removes them, and how a class gets more than one.

use super::{Repeat, check_room_for_a_class, load_all};
use crate::accounts::school::{self, Settings, Staff};
use crate::accounts::session::{self, Keep, Ticket};
use crate::accounts::{Account, Id, Standing, User, UserId, invitation, names};
use crate::app::{App, Caller, Error, Kind, Result, users};
use crate::classroom::{ClassId, MOST_TEACHERS, Memberships};
use crate::clock;
use crate::store::{Batch, Read};

/// Never the administrator.
fn invited_teacher(store: &impl Read, id: UserId) -> Result<User> {
    let teacher = User::load(store, id)?.filter(|user| user.account.standing == Standing::Teacher);
    teacher.ok_or_else(Error::not_found)
}

/// The teacher whose password the link sets; none if it makes a new teacher.
fn invited_by(store: &impl Read, token: &str) -> Result<Option<User>> {
    let spent = || Kind::Forbidden.error("bad-invitation").with("days", invitation::DAYS);
    let found = invitation::find(store, token, clock::now())?.ok_or_else(spent)?;
    found.teacher.map(|id| User::load(store, id)?.ok_or_else(spent)).transpose()
}

impl App {
    /// The administrator first.
    pub fn teachers(&self) -> Result<Vec<User>> {
        let Staff(invited) = self.store.get(&Staff::key())?.unwrap_or_default();
        let ids = self.administrator()?.into_iter().chain(invited);
        let found = ids.filter_map(|id| User::load(&self.store, id).transpose());
        Ok(found.collect::<Result<_, _>>()?)
    }

    /// The token of a link. For a `teacher` who exists, the old password and sign-ins end at once.
    pub async fn invite(
        &self,
        administrator: UserId,
        teacher: Option<UserId>,
        repeat: Repeat,
    ) -> Result<String> {
        let write = move |batch: &mut Batch| {
            let id: Id<'i'> = repeat.once(batch, administrator, |batch| {
                if let Some(id) = teacher {
                    let mut teacher = invited_teacher(batch, id)?;
                    teacher.account.password = None;
                    teacher.end_sign_ins(batch)?;
                }
                let id = Id::random();
                invitation::make(batch, &repeat.mint.token(id), teacher, clock::now())?;
                Ok(id)
            })?;
            Ok(repeat.mint.token(id))
        };
        self.store.write(write).await
    }

    /// The teacher whose password the link sets; none if it makes a new teacher.
    pub fn invited(&self, token: &str) -> Result<Option<User>> {
        invited_by(&self.store, token)
    }

    /// A teacher who exists keeps their name.
    pub async fn accept_invitation(
        &self,
        caller: Caller,
        token: String,
        name: String,
        secret: String,
    ) -> Result<(User, Ticket)> {
        let name = self.invited(&token)?.and_then(|user| user.account.name).unwrap_or(name);
        let credentials = self.credentials(caller, &name, secret, Standing::Teacher).await?;
        let accept = move |batch: &mut Batch| {
            let mut teacher = invited_by(batch, &token)?.map_or_else(|| hire(batch), Ok)?;
            invitation::spend(batch, &token);
            credentials.give_to(batch, &mut teacher)?;
            let ticket = session::open(batch, &teacher, Keep::Shared, clock::now())?;
            Ok((teacher, ticket))
        };
        self.store.write(accept).await
    }

    /// A class that would be left with no teacher passes to the administrator.
    pub async fn erase_teacher(&self, administrator: UserId, id: UserId) -> Result<()> {
        let erase = move |batch: &mut Batch| {
            let teacher = invited_teacher(batch, id)?;
            for mut class in load_all(batch, &Memberships::of(batch, id)?.teaches)? {
                if class.teachers == [id] {
                    class.add_teacher(batch, administrator)?;
                    class.save(batch)?;
                }
            }
            batch.update(&Staff::key(), |Staff(staff)| staff.retain(|&other| other != id))?;
            users::erase(batch, &teacher)
        };
        self.store.write(erase).await
    }

    pub async fn allow_guests(&self, allowed: bool) -> Result<()> {
        let change = move |settings: &mut Settings| settings.guests_off = !allowed;
        self.store.write(move |batch| Ok(batch.update(&Settings::key(), change)?)).await
    }

    pub async fn add_colleague(&self, teacher: UserId, id: ClassId, name: String) -> Result<()> {
        self.in_class(teacher, id, move |batch, class| {
            let colleague = names::owner(batch, &name)?.filter(User::is_teacher);
            let colleague = colleague.ok_or_else(|| Kind::Invalid.error("no-such-teacher"))?;
            check_room_for_a_class(&Memberships::of(batch, colleague.id)?.teaches)?;
            class.add_teacher(batch, colleague.id)?;
            if class.teachers.len() > MOST_TEACHERS {
                return Err(too_many_teachers(MOST_TEACHERS));
            }
            Ok(())
        })
        .await
    }

    pub async fn remove_colleague(
        &self,
        teacher: UserId,
        id: ClassId,
        other: UserId,
    ) -> Result<()> {
        self.in_class(teacher, id, move |batch, class| match &class.teachers[..] {
            teachers if !teachers.contains(&other) => Err(Error::not_found()),
            [_] => Err(Kind::Conflict.error("last-teacher")),
            _ => Ok(class.remove(batch, other)?),
        })
        .await
    }
}

fn hire(batch: &mut Batch) -> Result<User> {
    let teacher = User::create(batch, Account::new(Standing::Teacher, clock::now()))?;
    let count = batch.update(&Staff::key(), |Staff(staff)| {
        staff.push(teacher.id);
        staff.len()
    })?;
    if count > school::MOST_TEACHERS {
        return Err(too_many_teachers(school::MOST_TEACHERS));
    }
    Ok(teacher)
}

fn too_many_teachers(most: usize) -> Error {
    Kind::TooLarge.error("too-many-teachers").with("most", most)
}
