//! Becoming a user, signing in and out, and the first administrator.

use std::net::IpAddr;

use serde::{Deserialize, Serialize};

use super::{App, Caller, Error, Kind, Result};
use crate::accounts::school::Settings;
use crate::accounts::session::{self, Keep, Ticket};
use crate::accounts::{Account, Standing, User, UserId, names, password, token_hash};
use crate::clock;
use crate::i18n::Language;
use crate::store::{Batch, Key, Read, Record};

#[derive(Serialize, Deserialize)]
struct Administrator(UserId);

impl Record for Administrator {}

fn administrator_key() -> Key<Administrator> {
    Key::new("administrator")
}

/// A name and a password that have been checked, and the password hashed.
pub struct Credentials {
    name: String,
    hash: String,
}

impl Credentials {
    /// Gives a user this name and password, if the name is free, and ends their other sign-ins.
    pub fn give_to(self, batch: &mut Batch, user: &mut User) -> Result<()> {
        if !names::claim(batch, &self.name, user.id)? {
            return Err(Kind::Conflict.error("name-taken"));
        }
        (user.account.name, user.account.password) = (Some(self.name), Some(self.hash));
        Ok(user.end_sign_ins(batch)?)
    }
}

pub fn tidy_name(name: &str) -> Result<String> {
    names::tidy(name)
        .ok_or_else(|| Kind::Invalid.error("bad-name").with("most", names::MOST_LETTERS))
}

/// The user as stored now: they may have been erased since the request began.
pub fn current(batch: &Batch, id: UserId) -> Result<User> {
    User::load(batch, id)?.ok_or_else(|| Kind::SignInFirst.error("sign-in-first"))
}

fn admit_stranger(batch: &Batch) -> Result<()> {
    if Settings::load(batch)?.guests_off {
        return Err(Kind::SignInFirst.error("guests-off"));
    }
    Ok(())
}

impl App {
    /// The user whom a cookie names. Using a sign-in keeps it alive.
    pub async fn identify(&self, token: &str) -> Result<Option<User>> {
        let now = clock::now();
        let Some((user, found)) = session::find(&self.store, token, now)? else { return Ok(None) };
        if user.account.standing == Standing::Guest && Settings::load(&self.store)?.guests_off {
            return Ok(None);
        }
        if found.needs_renewal(now) {
            let token = token.to_owned();
            // A full disk must not keep anyone from reading.
            drop(self.store.write(move |batch| session::renew(batch, &token, now)).await);
        }
        Ok(Some(user))
    }

    pub async fn create_guest(&self, address: IpAddr) -> Result<(User, Ticket)> {
        if !self.new_guests.take(address) {
            return Err(Kind::TooOften.error("too-often"));
        }
        let now = clock::now();
        self.store
            .write(move |batch| {
                admit_stranger(batch)?;
                let guest = User::create(batch, Account::new(Standing::Guest, now))?;
                let ticket = session::open(batch, &guest, Keep::Remembered, now)?;
                Ok((guest, ticket))
            })
            .await
    }

    pub async fn credentials(
        &self,
        caller: Caller,
        name: &str,
        secret: String,
        standing: Standing,
    ) -> Result<Credentials> {
        let (name, fewest) = (tidy_name(name)?, password::fewest_letters(standing));
        if !(fewest..=password::MOST_LETTERS).contains(&secret.chars().count()) {
            return Err(Kind::Invalid
                .error("bad-password")
                .with("fewest", fewest)
                .with("most", password::MOST_LETTERS));
        }
        let hash = self.hashing.run(caller, move || password::hash(&secret)).await?;
        Ok(Credentials {
            name,
            hash: hash.ok_or_else(|| Error::internal("a password could not be hashed"))?,
        })
    }

    /// Turns a guest into a member who keeps all that the guest did, or makes a new member.
    pub async fn register(
        &self,
        guest: Option<UserId>,
        credentials: Credentials,
        keep: Keep,
    ) -> Result<(User, Ticket)> {
        let now = clock::now();
        self.store
            .write(move |batch| {
                admit_stranger(batch)?;
                let mut user = match guest {
                    Some(id) => current(batch, id)?,
                    None => User::create(batch, Account::new(Standing::Guest, now))?,
                };
                if user.account.standing != Standing::Guest {
                    return Err(Kind::Conflict.error("already-named"));
                }
                user.account.standing = Standing::Member;
                credentials.give_to(batch, &mut user)?;
                let ticket = session::open(batch, &user, keep, now)?;
                Ok((user, ticket))
            })
            .await
    }

    /// Only failures are throttled, and by name, so that one child's guesses lock nobody else out.
    pub async fn sign_in(
        &self,
        address: IpAddr,
        name: &str,
        secret: String,
        keep: Keep,
    ) -> Result<(User, Ticket)> {
        let guesser = (address, names::folded(name));
        if !self.failed_sign_ins.take(guesser.clone()) {
            return Err(Kind::TooOften.error("too-many-guesses"));
        }
        let user = names::owner(&self.store, name)?;
        let stored = user.as_ref().and_then(|user| user.account.password.clone());
        let check = move || password::verify(&secret, stored.as_deref());
        let matches = self.hashing.run(Caller::Stranger(address), check).await?;
        let user = user
            .filter(|_| matches)
            .ok_or_else(|| Kind::SignInFirst.error("wrong-name-or-password"))?;
        self.failed_sign_ins.give_back(&guesser);
        self.store
            .write(move |batch| {
                Ok(session::open(batch, &user, keep, clock::now()).map(|ticket| (user, ticket))?)
            })
            .await
    }

    /// A guest cannot come back without the cookie, so their data goes with it.
    pub async fn sign_out(&self, user: Option<User>, token: String) -> Result<()> {
        self.store
            .write(move |batch| {
                session::close(batch, &token);
                let still_there = user.map_or(Ok(None), |user| User::load(batch, user.id))?;
                still_there
                    .filter(|user| user.account.standing == Standing::Guest)
                    .map_or(Ok(()), |guest| erase(batch, &guest))
            })
            .await
    }

    pub async fn choose_language(&self, user: UserId, language: Language) -> Result<()> {
        self.store
            .write(move |batch| {
                let mut user = current(batch, user)?;
                user.account.language = Some(language.code().to_owned());
                Ok(user.save(batch)?)
            })
            .await
    }

    pub fn administrator(&self) -> Result<Option<UserId>> {
        Ok(self.store.get(&administrator_key())?.map(|Administrator(id)| id))
    }

    pub async fn set_up(
        &self,
        caller: Caller,
        token: &str,
        name: &str,
        secret: String,
    ) -> Result<(User, Ticket)> {
        let refused = || Kind::Forbidden.error("bad-setup-token");
        // Hashes are compared, so that timing says nothing of the token.
        if token_hash(token) != token_hash(&self.setup_token) || self.administrator()?.is_some() {
            return Err(refused());
        }
        let credentials = self.credentials(caller, name, secret, Standing::Administrator).await?;
        let now = clock::now();
        self.store
            .write(move |batch| {
                if batch.has(&administrator_key())? {
                    return Err(refused());
                }
                let mut user = User::create(batch, Account::new(Standing::Administrator, now))?;
                credentials.give_to(batch, &mut user)?;
                batch.put(&administrator_key(), &Administrator(user.id))?;
                let ticket = session::open(batch, &user, Keep::Shared, now)?;
                Ok((user, ticket))
            })
            .await
    }
}

/// Removes a user from every feature, in one batch.
pub fn erase(batch: &mut Batch, user: &User) -> Result<()> {
    crate::play::stored::erase_games(batch, user.id)?;
    crate::classroom::leave_all(batch, user.id)?;
    Ok(user.erase(batch)?)
}
