//! How a class answered a question. It holds no names.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Given, Reply};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    /// The most given first.
    pub counts: Vec<Count>,
    /// At once or in the end.
    pub solved: usize,
    pub helped: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Count {
    pub given: Given,
    pub pupils: usize,
}

impl Tally {
    pub fn of<'a>(replies: impl IntoIterator<Item = &'a Reply>) -> Self {
        let mut tally = Self::default();
        for reply in replies {
            tally.solved += usize::from(reply.solved);
            tally.helped += usize::from(reply.helped);
            let Some(given) = &reply.given else { continue };
            match tally.counts.iter_mut().find(|count| count.given == *given) {
                Some(count) => count.pupils += 1,
                None => tally.counts.push(Count { given: given.clone(), pupils: 1 }),
            }
        }
        // Ties left in the order of the class list would tell whose answer each is.
        tally.counts.sort_by_cached_key(|count| {
            (Reverse(count.pupils), format!("{:?}", count.given.answer))
        });
        tally
    }

    pub fn answered(&self) -> usize {
        self.counts.iter().map(|count| count.pupils).sum()
    }
}
