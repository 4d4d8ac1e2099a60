//! The next puzzle for a solver: the labels say which few blocks are worth reading.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::segment::{self, Label, Part};
use super::{OpenSegment, Shelf, packing, unpack};
use crate::puzzles::{Puzzle, Themes};
use crate::store::StoreError;

/// Ratings this close to the one asked for are equally good, so that neighbours get different puzzles.
const CLOSE_ENOUGH: u16 = 25;
/// Bounds the wait when `wanted` turns nearly everything down.
const MOST_BLOCKS: usize = 256;

impl Shelf {
    /// One of the puzzles rated nearest to `rating` that have all of `themes` and are `wanted`.
    /// A mate's length is a theme too.
    pub fn near(
        &self,
        rating: u16,
        themes: Themes,
        mut wanted: impl FnMut(&Puzzle) -> bool,
        rng: &mut impl Rng,
    ) -> Result<Option<Puzzle>, StoreError> {
        let distance = |other: u16| other.abs_diff(rating).saturating_sub(CLOSE_ENOUGH);
        let segments = self.segments();
        let mut blocks = Vec::new();
        for (index, open) in segments.iter().enumerate() {
            let labels = self.labels(open)?.iter().zip(0_u16..);
            blocks.extend(labels.filter(|(label, _)| label.themes.contains_all(themes)).map(
                |(label, block)| {
                    let nearest = rating.max(label.lowest).min(label.highest);
                    Reverse((distance(nearest), rng.random::<u16>(), index as u16, block))
                },
            ));
        }
        let mut blocks = BinaryHeap::from(blocks);
        let mut best: Option<Puzzle> = None;
        let beats = |best: &Option<Puzzle>, other| {
            best.as_ref().is_none_or(|best| other < distance(best.rating))
        };
        for Reverse((least, _, index, block)) in
            std::iter::from_fn(|| blocks.pop()).take(MOST_BLOCKS)
        {
            if !beats(&best, least) {
                break;
            }
            let bytes = self.read(segments[usize::from(index)].segment, Part::Block(block))?;
            let mut fitting: Vec<_> =
                packing::split(&bytes).filter(|it| it.themes.contains_all(themes)).collect();
            fitting.shuffle(rng);
            for packed in fitting {
                if beats(&best, distance(packed.rating)) {
                    best = Some(unpack(packed)?).filter(&mut wanted).or(best);
                }
            }
        }
        Ok(best)
    }

    /// Every theme that some puzzle has.
    pub fn themes(&self) -> Result<Themes, StoreError> {
        let add =
            |all, open| Ok(self.labels(open)?.iter().fold(all, |all, label| all | label.themes));
        self.segments().iter().try_fold(Themes::NONE, add)
    }

    fn labels<'a>(&self, open: &'a OpenSegment) -> Result<&'a [Label], StoreError> {
        if let Some(labels) = open.labels.get() {
            return Ok(labels);
        }
        let labels = segment::labels(&self.read(open.segment, Part::Labels)?);
        Ok(open.labels.get_or_init(|| labels))
    }
}
