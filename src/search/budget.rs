//! How much a search may do before it must say "unknown".

/// The search stopped early. It has proved nothing, either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search ran out of its budget")]
pub struct OutOfBudget;

/// A count of nodes, so that a verdict does not depend on the machine or its load.
pub struct Budget {
    limit: u64,
    spent: u64,
    /// The count at which the limit and `stop` are next looked at.
    checkpoint: u64,
    stop: Option<Box<dyn FnMut() -> bool + Send>>,
}

const NODES_BETWEEN_STOP_CHECKS: u64 = 4096;

impl Budget {
    pub fn nodes(limit: u64) -> Self {
        Self { limit, spent: 0, checkpoint: limit, stop: None }
    }

    pub fn unlimited() -> Self {
        Self::nodes(u64::MAX)
    }

    /// Also ends once `stop` says so, which is how a caller passes in a deadline.
    #[must_use]
    pub fn until(self, stop: impl FnMut() -> bool + Send + 'static) -> Self {
        Self { checkpoint: self.spent, stop: Some(Box::new(stop)), ..self }
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    #[inline]
    pub fn spend(&mut self, nodes: u64) -> Result<(), OutOfBudget> {
        self.spent = self.spent.saturating_add(nodes);
        if self.spent <= self.checkpoint { Ok(()) } else { self.pass_checkpoint() }
    }

    #[cold]
    fn pass_checkpoint(&mut self) -> Result<(), OutOfBudget> {
        if self.spent > self.limit || self.stop.as_mut().is_some_and(|stop| stop()) {
            return Err(OutOfBudget);
        }
        self.checkpoint = self.limit.min(self.spent.saturating_add(NODES_BETWEEN_STOP_CHECKS));
        Ok(())
    }
}
