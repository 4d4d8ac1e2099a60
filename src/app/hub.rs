//! Tells open pages that something they show has changed. The store holds the state itself,
//! so a page that missed a notice, or outlived a restart, catches up by reading it again.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::watch;

use super::{Caller, Kind, Result};

/// A browser opens one for each visible tab.
const MOST_PER_CALLER: usize = 200;

#[derive(Clone, Default)]
pub struct Hub(Arc<Mutex<Listeners>>);

#[derive(Default)]
struct Listeners {
    topics: HashMap<String, watch::Sender<()>>,
    callers: HashMap<Caller, usize>,
}

pub struct Subscription {
    hub: Hub,
    topic: String,
    caller: Caller,
    changes: watch::Receiver<()>,
}

impl Hub {
    /// A topic is a path such as `game/ID`.
    pub fn notify(&self, topic: &str) {
        if let Some(sender) = self.listeners().topics.get(topic) {
            sender.send_replace(());
        }
    }

    pub fn subscribe(&self, caller: Caller, topic: String) -> Result<Subscription> {
        let mut listeners = self.listeners();
        let open = listeners.callers.entry(caller).or_default();
        if *open >= MOST_PER_CALLER {
            return Err(Kind::TooOften.error("too-many-streams"));
        }
        *open += 1;
        let changes = listeners.topics.entry(topic.clone()).or_default().subscribe();
        Ok(Subscription { hub: self.clone(), topic, caller, changes })
    }

    fn listeners(&self) -> MutexGuard<'_, Listeners> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Subscription {
    /// Waits for a notice; several in a row may arrive as one.
    pub async fn changed(&mut self) {
        // The hub keeps a topic's sender for as long as anyone listens.
        drop(self.changes.changed().await);
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        let mut listeners = self.hub.listeners();
        if listeners.topics.get(&self.topic).is_some_and(|sender| sender.receiver_count() <= 1) {
            listeners.topics.remove(&self.topic);
        }
        // Let go while the lock is held, so that the next one to leave counts rightly.
        self.changes = watch::channel(()).1;
        match listeners.callers.get_mut(&self.caller) {
            Some(open) if *open > 1 => *open -= 1,
            _ => drop(listeners.callers.remove(&self.caller)),
        }
    }
}
