//! Imported puzzles in the store, a million of them as cheap to use as ten.
//!
//! They lie in segments that never change. One record, the contents, lists the segments: a segment exists once
//! the contents name it, so an interrupted write leaves the shelf as it was.

mod choose;
mod packing;
mod segment;

use std::collections::BTreeSet;
use std::sync::{Mutex, OnceLock, PoisonError, RwLock, RwLockReadGuard};

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use crate::puzzles::{Puzzle, PuzzleId};
use crate::store::{Key, Read, Record, Store, StoreError};
use packing::Packed;
use segment::{Label, Part, Segment};

/// A segment of this size is left alone. Smaller ones are merged, since a lookup asks each segment.
const FULL_SEGMENT: usize = 60_000;
const MOST_SMALL_SEGMENTS: usize = 12;
/// So that no learner's answer waits long behind an import.
const VALUES_A_WRITE: usize = 64;

pub struct Shelf {
    store: Store,
    /// Readers hold this while they read, so that no merge takes a segment from under them.
    segments: RwLock<Vec<OpenSegment>>,
    adding: Mutex<()>,
}

struct OpenSegment {
    segment: Segment,
    /// Read when first needed: 20 bytes for every 64 puzzles.
    labels: OnceLock<Vec<Label>>,
}

#[derive(Default, Serialize, Deserialize)]
struct Contents(Vec<Segment>);

/// A segment's part, in hexadecimal; the store packs it again.
#[derive(Serialize, Deserialize)]
struct Value(String);

impl Record for Contents {}
impl Record for Value {}

fn contents_key() -> Key<Contents> {
    Key::new("shelf/contents")
}

impl Shelf {
    /// Reads one small record, however many puzzles there are.
    pub fn open(store: Store) -> Result<Self, StoreError> {
        let Contents(segments) = store.get(&contents_key())?.unwrap_or_default();
        let segments = RwLock::new(segments.into_iter().map(OpenSegment::from).collect());
        Ok(Self { store, segments, adding: Mutex::default() })
    }

    pub fn count(&self) -> usize {
        self.segments().iter().map(|open| open.segment.puzzles).sum()
    }

    pub fn get(&self, id: PuzzleId) -> Result<Option<Puzzle>, StoreError> {
        Ok(self.get_all([id])?.remove(&id))
    }

    /// Those that are there. No page or block is read twice.
    pub fn get_all(
        &self,
        ids: impl IntoIterator<Item = PuzzleId>,
    ) -> Result<FxHashMap<PuzzleId, Puzzle>, StoreError> {
        let mut missing: FxHashSet<_> = ids.into_iter().collect();
        let mut found = FxHashMap::default();
        for &OpenSegment { segment, .. } in self.segments().iter() {
            let mut blocks = BTreeSet::new();
            for page in BTreeSet::from_iter(missing.iter().map(|&id| segment.page_of(id))) {
                let page = self.read(segment, Part::Ids(page))?;
                blocks.extend(
                    segment::ids(&page)
                        .filter(|(id, _)| missing.contains(id))
                        .map(|(_, block)| block),
                );
            }
            for block in blocks {
                let bytes = self.read(segment, Part::Block(block))?;
                for puzzle in packing::split(&bytes).filter(|puzzle| missing.remove(&puzzle.id)) {
                    found.insert(puzzle.id, unpack(puzzle)?);
                }
            }
        }
        Ok(found)
    }

    /// Visits every puzzle, a block in memory at a time. Additions wait meanwhile; readers do not.
    pub fn try_for_each<E: From<StoreError>>(
        &self,
        mut visit: impl FnMut(Puzzle) -> Result<(), E>,
    ) -> Result<(), E> {
        let _unchanging = self.adding.lock().unwrap_or_else(PoisonError::into_inner);
        for &OpenSegment { segment, .. } in self.segments().iter() {
            for block in 0..segment.blocks {
                let bytes = self.read(segment, Part::Block(block))?;
                packing::split(&bytes).try_for_each(|puzzle| visit(unpack(puzzle)?))?;
            }
        }
        Ok(())
    }

    /// For the length of an import only: it takes up to 20 MB a million.
    pub(super) fn ids(&self) -> Result<FxHashSet<PuzzleId>, StoreError> {
        let mut ids = FxHashSet::with_capacity_and_hasher(self.count(), Default::default());
        for &OpenSegment { segment, .. } in self.segments().iter() {
            for page in 0..segment.pages() {
                ids.extend(segment::ids(&self.read(segment, Part::Ids(page))?).map(|(id, _)| id));
            }
        }
        Ok(ids)
    }

    /// Adds all or none, and blocks until they are on disk. The caller has left out those already there.
    pub fn add<'a>(&self, puzzles: impl IntoIterator<Item = &'a Puzzle>) -> Result<(), StoreError> {
        let mut bytes = Vec::new();
        let count = puzzles.into_iter().map(|puzzle| packing::pack(puzzle, &mut bytes)).count();
        if count == 0 {
            return Ok(());
        }
        let _alone = self.adding.lock().unwrap_or_else(PoisonError::into_inner);
        let mut kept: Vec<_> = self.segments().iter().map(|open| open.segment).collect();
        let number = kept.last().map_or(0, |last| last.number + 1);
        let merged = kept.split_off(first_to_merge(&kept, count));
        for &segment in &merged {
            for block in 0..segment.blocks {
                bytes.extend(self.read(segment, Part::Block(block))?);
            }
        }
        let (segment, values) = Segment::build(number, packing::split(&bytes).collect());
        self.write_parts(segment, &values)?;
        self.publish(kept, merged, segment)
    }

    fn write_parts(&self, segment: Segment, values: &[(Part, Vec<u8>)]) -> Result<(), StoreError> {
        for (index, some) in values.chunks(VALUES_A_WRITE).enumerate() {
            let some: Vec<_> = some
                .iter()
                .map(|(part, bytes)| (segment.key(*part), Value(hex::encode(bytes))))
                .collect();
            self.store.write_blocking(move |batch| {
                if index == 0 {
                    // An interrupted import may have begun a segment of this number.
                    batch.delete_under(&segment.prefix())?;
                }
                some.iter().try_for_each(|(key, value)| batch.put(key, value))
            })?;
        }
        Ok(())
    }

    fn publish(
        &self,
        kept: Vec<Segment>,
        merged: Vec<Segment>,
        new: Segment,
    ) -> Result<(), StoreError> {
        let mut segments = self.segments.write().unwrap_or_else(PoisonError::into_inner);
        let (count, contents) = (kept.len(), Contents([kept, vec![new]].concat()));
        self.store.write_blocking(move |batch| {
            for segment in merged {
                segment.parts().for_each(|part| batch.delete(&segment.key::<Value>(part)));
            }
            batch.put(&contents_key(), &contents)
        })?;
        segments.splice(count.., [new.into()]);
        Ok(())
    }

    fn segments(&self) -> RwLockReadGuard<'_, Vec<OpenSegment>> {
        self.segments.read().unwrap_or_else(PoisonError::into_inner)
    }

    fn read(&self, segment: Segment, part: Part) -> Result<Vec<u8>, StoreError> {
        let key = segment.key(part);
        let bytes = self.store.get(&key)?.and_then(|Value(text)| hex::decode(text).ok());
        bytes.ok_or_else(|| damaged(key.as_str().to_owned()))
    }
}

/// The small segments stand last. They join the new puzzles once they are many, or enough for a full one.
fn first_to_merge(segments: &[Segment], new: usize) -> usize {
    let first_small = segments
        .iter()
        .rposition(|segment| segment.puzzles >= FULL_SEGMENT)
        .map_or(0, |last| last + 1);
    let small = &segments[first_small..];
    let puzzles = new + small.iter().map(|segment| segment.puzzles).sum::<usize>();
    if small.len() >= MOST_SMALL_SEGMENTS || puzzles >= FULL_SEGMENT {
        first_small
    } else {
        segments.len()
    }
}

fn unpack(puzzle: Packed) -> Result<Puzzle, StoreError> {
    puzzle.unpack().ok_or_else(|| damaged(puzzle.id.exercise()))
}

fn damaged(key: String) -> StoreError {
    StoreError::Damaged { key, cause: "it is missing or malformed".to_owned() }
}

impl From<Segment> for OpenSegment {
    fn from(segment: Segment) -> Self {
        Self { segment, labels: OnceLock::new() }
    }
}
