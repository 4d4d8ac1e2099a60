//! A rate limit by key. A try can be given back, so that only failures count.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

pub struct Throttle<K> {
    cost: Duration,
    credit: Duration,
    /// When each key's debt is paid off.
    debts: Mutex<HashMap<K, Instant>>,
}

impl<K: Hash + Eq> Throttle<K> {
    /// Allows `burst` tries at once, and `per_second` more each second.
    pub fn new(per_second: f64, burst: u32) -> Self {
        let cost = Duration::from_secs_f64(1.0 / per_second);
        Self { cost, credit: cost * burst, debts: Mutex::default() }
    }

    /// False once the key is over its limit.
    pub fn take(&self, key: K) -> bool {
        let (now, mut debts) = (Instant::now(), self.debts());
        if debts.len() == debts.capacity() {
            debts.retain(|_, paid_off| *paid_off > now);
            // Leaves room, so that sweeping stays rare.
            let live = debts.len();
            debts.reserve(live.max(256));
        }
        let paid_off = debts.entry(key).or_insert(now);
        let later = now.max(*paid_off) + self.cost;
        let allowed = later <= now + self.credit;
        if allowed {
            *paid_off = later;
        }
        allowed
    }

    pub fn give_back(&self, key: &K) {
        if let Some(paid_off) = self.debts().get_mut(key) {
            *paid_off = paid_off.checked_sub(self.cost).unwrap_or(*paid_off);
        }
    }

    fn debts(&self) -> MutexGuard<'_, HashMap<K, Instant>> {
        self.debts.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
