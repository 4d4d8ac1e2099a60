//! Spaced repetition: what was missed comes back, at growing intervals, until it is known.

use std::time::{Duration, UNIX_EPOCH};

use rs_fsrs::{FSRS, Rating, State};
use serde::{Deserialize, Serialize};

use super::Try;
use crate::accounts::UserId;
use crate::clock::{DAY, MINUTE, Seconds};
use crate::store::{Batch, Key, Read, Record, StoreError};

/// Any sooner, and the answer is still on the screen.
const SOONEST: Seconds = 10 * MINUTE;
/// A card that would stay away for so long is known.
const KNOWN: Seconds = 21 * DAY;
/// The oldest miss is dropped for a new one.
const MOST_CARDS: usize = 200;

#[derive(Default, Serialize, Deserialize)]
pub struct Deck {
    cards: Vec<Card>,
    /// The last try was a review, so the next puzzle should be new.
    pub just_reviewed: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Card {
    exercise: String,
    due: Seconds,
    seen: Seconds,
    stability: f64,
    difficulty: f64,
    /// Its last try was solved.
    recalled: bool,
}

impl Record for Deck {}

fn key(user: UserId) -> Key<Deck> {
    user.key("puzzles/deck")
}

pub fn get(store: &impl Read, user: UserId) -> Result<Deck, StoreError> {
    Ok(store.get(&key(user))?.unwrap_or_default())
}

pub fn record(
    batch: &mut Batch,
    user: UserId,
    exercise: &str,
    tried: Try,
    now: Seconds,
) -> Result<(), StoreError> {
    let mut deck = get(batch, user)?;
    if deck.note(exercise, tried, now) { batch.put(&key(user), &deck) } else { Ok(()) }
}

impl Deck {
    /// The exercises to review now, the longest overdue first.
    pub fn due(&self, now: Seconds) -> Vec<&str> {
        let mut due: Vec<_> = self.cards.iter().filter(|card| card.due <= now).collect();
        due.sort_by_key(|card| card.due);
        due.into_iter().map(|card| card.exercise.as_str()).collect()
    }

    /// Due or not.
    pub fn count(&self) -> usize {
        self.cards.len()
    }

    /// False if nothing changed. A try before a card is due says nothing about memory.
    fn note(&mut self, exercise: &str, tried: Try, now: Seconds) -> bool {
        let was_reviewing = std::mem::take(&mut self.just_reviewed);
        match self.cards.iter_mut().find(|card| card.exercise == exercise) {
            Some(card) if card.due <= now => {
                card.schedule(tried, now);
                self.just_reviewed = true;
            }
            None if tried != Try::Solved => {
                let mut card = Card { exercise: exercise.to_owned(), seen: now, ..Card::default() };
                card.schedule(tried, now);
                self.cards.push(card);
            }
            _ => return was_reviewing,
        }
        self.cards.retain(|card| card.due < card.seen + KNOWN);
        self.cards.drain(..self.cards.len().saturating_sub(MOST_CARDS));
        true
    }
}

impl Card {
    fn schedule(&mut self, tried: Try, now: Seconds) {
        let moment = |at| (UNIX_EPOCH + Duration::from_secs(at)).into();
        let state = match (self.due, self.recalled) {
            (0, _) => State::New,
            (_, false) => State::Learning,
            (_, true) => State::Review,
        };
        let Self { stability, difficulty, .. } = *self;
        let last_review = moment(self.seen.min(now));
        let card =
            rs_fsrs::Card { stability, difficulty, state, last_review, ..Default::default() };
        self.recalled = tried == Try::Solved;
        let grade = if self.recalled { Rating::Good } else { Rating::Again };
        let next = FSRS::default().next(card, moment(now), grade).card;
        (self.stability, self.difficulty, self.seen) = (next.stability, next.difficulty, now);
        self.due = next.due.timestamp().unsigned_abs().max(now + SOONEST);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn missed() -> Deck {
        let mut deck = Deck::default();
        deck.note("puzzle/a", Try::Missed, DAY);
        deck
    }

    #[test]
    fn only_what_was_missed_comes_back_and_not_at_once() {
        let mut deck = missed();
        deck.note("puzzle/b", Try::Solved, DAY);
        deck.note("puzzle/a", Try::Solved, DAY + MINUTE);
        assert!(deck.due(DAY + SOONEST - 1).is_empty());
        assert_eq!(deck.due(DAY + SOONEST), ["puzzle/a"]);
    }

    #[test]
    fn each_recall_puts_it_off_longer_until_it_is_known() {
        let (mut deck, mut gaps) = (missed(), Vec::new());
        while let Some(&Card { due, seen, .. }) = deck.cards.first().filter(|_| gaps.len() < 10) {
            gaps.push(due - seen);
            deck.note("puzzle/a", Try::Solved, due);
        }
        assert!(gaps.is_sorted_by(|one, next| one < next) && gaps[1] >= DAY, "{gaps:?}");
        assert_eq!(deck.count(), 0, "{gaps:?}");
    }

    #[test]
    fn a_miss_in_review_brings_it_back_the_same_day() {
        let mut deck = missed();
        deck.note("puzzle/a", Try::Solved, 2 * DAY);
        deck.note("puzzle/a", Try::Hinted, 9 * DAY);
        assert_eq!(deck.due(9 * DAY + SOONEST), ["puzzle/a"]);
    }

    #[test]
    fn the_deck_keeps_the_latest_misses() {
        let mut deck = missed();
        (0..MOST_CARDS).for_each(|number| _ = deck.note(&number.to_string(), Try::Missed, DAY));
        assert_eq!((deck.count(), deck.due(2 * DAY)[0]), (MOST_CARDS, "0"));
    }
}
