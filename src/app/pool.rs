//! Threads for slow work, off the async workers and behind a bound.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, PoisonError, Weak};

use tokio::sync::{Semaphore, oneshot};

use super::{Caller, Error, Kind, Result};

const MOST_WAITING: usize = 10_000;
/// A class of strangers shares one address, and so one caller.
const MOST_WAITING_PER_CALLER: usize = 200;

pub struct Pool {
    threads: rayon::ThreadPool,
    places: Arc<Semaphore>,
    /// Each caller's jobs take turns, so that nobody holds more than one thread.
    turns: Mutex<HashMap<Caller, Weak<Semaphore>>>,
}

impl Pool {
    pub fn new(name: &'static str, threads: usize) -> std::io::Result<Self> {
        let threads = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .thread_name(move |_| name.to_owned());
        Ok(Self {
            threads: threads.build().map_err(std::io::Error::other)?,
            places: Arc::new(Semaphore::new(MOST_WAITING)),
            turns: Mutex::default(),
        })
    }

    pub async fn run<T: Send + 'static>(
        &self,
        caller: Caller,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let busy = || Kind::Busy.error("busy");
        let place = Arc::clone(&self.places).try_acquire_owned().map_err(|_| busy())?;
        let turn = self
            .turn_of(caller)
            .ok_or_else(busy)?
            .acquire_owned()
            .await
            .map_err(Error::internal)?;
        let (sender, result) = oneshot::channel();
        self.threads.spawn_fifo(move || {
            let done = catch_unwind(AssertUnwindSafe(work));
            drop((place, turn));
            drop(sender.send(done));
        });
        result.await.map_err(Error::internal)?.map_err(|_| Error::internal("a job panicked"))
    }

    fn turn_of(&self, caller: Caller) -> Option<Arc<Semaphore>> {
        let mut turns = self.turns.lock().unwrap_or_else(PoisonError::into_inner);
        if turns.len() >= 2 * MOST_WAITING {
            turns.retain(|_, turn| turn.strong_count() > 0);
        }
        let known = turns.entry(caller).or_default();
        let turn = known.upgrade().unwrap_or_else(|| Arc::new(Semaphore::new(1)));
        *known = Arc::downgrade(&turn);
        (Arc::strong_count(&turn) <= MOST_WAITING_PER_CALLER).then_some(turn)
    }
}
