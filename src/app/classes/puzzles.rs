//! Puzzles for homework: dealt at each pupil's level, or offered for the teacher to choose from.

use rand::seq::IndexedRandom;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::accounts::UserId;
use crate::app::training::Wish;
use crate::app::{App, Kind, Result, users};
use crate::classroom::Assignment;
use crate::classroom::assignment::Levelled;
use crate::exercise::Exercise;

const OFFERED: usize = 12;

/// A third of the built-in mates of one length, by rating.
#[derive(Clone, Copy, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    #[default]
    Easy,
    Middling,
    Hard,
}

impl App {
    /// The ids of the pupil's exercises. The first call deals their own puzzles, at the level they have then.
    pub async fn deal(&self, assignment: &Assignment, pupil: UserId) -> Result<Vec<String>> {
        let held = assignment.exercises_of(&self.store, pupil)?;
        let Some(levelled) = assignment.puzzles.filter(|_| held.len() < assignment.size()) else {
            return Ok(held);
        };
        let (puzzles, assignment) = (self.hand(pupil, levelled, &held)?, assignment.clone());
        self.store
            .write(move |batch| {
                users::current(batch, pupil)?;
                assignment.deal(batch, pupil, puzzles)?;
                Ok(assignment.exercises_of(batch, pupil)?)
            })
            .await
    }

    /// Exactly as many as are asked for, none of them among `held`.
    pub(super) fn hand(
        &self,
        user: UserId,
        asked: Levelled,
        held: &[String],
    ) -> Result<Vec<String>> {
        let spare = held.iter().filter(|id| id.starts_with("puzzle/")).count();
        let wish = Wish { mate_in: asked.mate_in, ..Wish::default() };
        let puzzles = self.puzzles_for(user, wish, asked.count + spare)?;
        let ids = puzzles.iter().map(|puzzle| puzzle.id.exercise()).filter(|id| !held.contains(id));
        let hand: Vec<_> = ids.take(asked.count).collect();
        if hand.len() < asked.count || asked.mate_in.is_some_and(|moves| !(1..=5).contains(&moves))
        {
            return Err(Kind::Invalid.error("no-such-puzzles"));
        }
        Ok(hand)
    }

    /// Other ones each time.
    pub fn offer_puzzles(&self, mate_in: u8, level: Level) -> Vec<Exercise> {
        let content = self.content();
        let puzzles = content.puzzles.library().puzzles();
        let easiest_first: Vec<_> = puzzles.filter(|it| it.mate_in() == Some(mate_in)).collect();
        let third =
            easiest_first.chunks(easiest_first.len().div_ceil(3).max(1)).nth(level as usize);
        let offered = third.unwrap_or_default().sample(&mut rand::rng(), OFFERED);
        offered.map(|puzzle| puzzle.exercise()).collect()
    }
}
