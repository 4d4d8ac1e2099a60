//! Wiring, and whatever spans features. It knows nothing of HTTP.

pub mod advice;
pub mod attempts;
mod authoring;
pub mod backups;
pub mod board;
pub mod chores;
pub mod classes;
mod content;
pub mod demo;
mod drills;
mod error;
pub mod exercises;
pub mod games;
mod hub;
pub mod import;
pub mod live;
pub mod paper;
pub mod plans;
mod pool;
mod throttle;
pub mod training;
pub mod users;

use std::net::IpAddr;
use std::num::NonZero;
use std::sync::{Arc, PoisonError, RwLock};

pub use authoring::Workshop;
pub use content::Content;
pub use error::{Error, Kind, Result};
pub use hub::{Hub, Subscription};
pub use pool::Pool;
pub use throttle::Throttle;

use crate::accounts::{UserId, random_token};
use crate::puzzles::transfer::Shelf;
use crate::store::Store;

pub struct App {
    pub store: Store,
    /// The imported puzzles.
    pub shelf: Shelf,
    /// For the searches that judge an answer.
    pub judging: Pool,
    /// For the computer's moves, reviews and other searches. It leaves a core free for lessons.
    pub thinking: Pool,
    pub hub: Hub,
    imports: import::Imports,
    users_requests: Throttle<UserId>,
    strangers_requests: Throttle<IpAddr>,
    hashing: Pool,
    classrooms: classes::Classrooms,
    new_guests: Throttle<IpAddr>,
    failed_sign_ins: Throttle<(IpAddr, String)>,
    content: RwLock<Arc<Content>>,
    /// Makes the administrator, while there is none.
    pub setup_token: String,
}

/// Whom a limit is counted against. A class shares an address, so a user's limits are their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Caller {
    User(UserId),
    Stranger(IpAddr),
}

impl App {
    pub fn new(store: Store, content: Content) -> std::io::Result<Self> {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        Ok(Self {
            shelf: Shelf::open(store.clone()).map_err(std::io::Error::other)?,
            store,
            // More threads than cores, so that a quick verdict is not queued behind a slow one.
            judging: Pool::new("judging", cores + 2)?,
            thinking: Pool::new("thinking", (cores - 1).max(1))?,
            hashing: Pool::new("hashing", (cores / 2).max(1))?,
            hub: Hub::default(),
            imports: Default::default(),
            classrooms: classes::Classrooms::default(),
            users_requests: Throttle::new(500.0, 5000),
            // An address may be a whole town's schools.
            strangers_requests: Throttle::new(5000.0, 50_000),
            new_guests: Throttle::new(50.0, 20_000),
            failed_sign_ins: Throttle::new(1.0 / 20.0, 10),
            content: RwLock::new(Arc::new(content)),
            setup_token: random_token(),
        })
    }

    /// Counts a request against its caller's limit.
    pub fn admit(&self, caller: Caller) -> Result<()> {
        let allowed = match caller {
            Caller::User(user) => self.users_requests.take(user),
            Caller::Stranger(address) => self.strangers_requests.take(address),
        };
        if allowed { Ok(()) } else { Err(Kind::TooOften.error("too-often")) }
    }

    pub fn content(&self) -> Arc<Content> {
        Arc::clone(&self.content.read().unwrap_or_else(PoisonError::into_inner))
    }
}
