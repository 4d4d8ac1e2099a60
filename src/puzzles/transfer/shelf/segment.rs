//! A run of puzzles that is written once: blocks in order of rating, a label for each, and an index of ids.

use super::packing::{Packed, take};
use crate::puzzles::{PuzzleId, Theme, Themes};
use crate::store::Key;

/// Few keys keep sled small; small blocks keep a read short.
const PUZZLES_A_BLOCK: usize = 64;
const IDS_A_PAGE: usize = 256;
const ID_ENTRY_BYTES: usize = 10;

#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
pub(super) struct Segment {
    pub number: u32,
    pub puzzles: usize,
    pub blocks: u16,
}

/// One value of a segment.
#[derive(Clone, Copy)]
pub(super) enum Part {
    Block(u16),
    /// The ids within one equal share of all possible ids, each with its block.
    Ids(u16),
    Labels,
}

/// Enough about a block to pass it over unread.
#[derive(Clone, Copy)]
pub(super) struct Label {
    pub lowest: u16,
    pub highest: u16,
    /// Those that any of its puzzles has.
    pub themes: Themes,
}

impl Segment {
    /// A block holds mates of one length only, so its label answers a wish for a length and a theme exactly.
    pub fn build(number: u32, mut puzzles: Vec<Packed>) -> (Self, Vec<(Part, Vec<u8>)>) {
        let lengths: Themes = (1..=5).map(Theme::mate_in).collect();
        let length = |puzzle: &Packed| (puzzle.themes & lengths).0;
        puzzles.sort_unstable_by_key(|puzzle| (length(puzzle), puzzle.rating, puzzle.id));
        let alike = puzzles.chunk_by(|one, other| length(one) == length(other));
        let blocks: Vec<_> = alike.flat_map(|alike| alike.chunks(PUZZLES_A_BLOCK)).collect();
        let segment = Self { number, puzzles: puzzles.len(), blocks: blocks.len() as u16 };
        let (mut values, mut labels) = (Vec::new(), Vec::new());
        let mut pages = vec![Vec::new(); segment.pages().into()];
        for (block, index) in blocks.into_iter().zip(0_u16..) {
            values.push(block.iter().map(|puzzle| puzzle.bytes).collect::<Vec<_>>().concat());
            labels.extend(
                [block[0].rating, block[block.len() - 1].rating]
                    .map(u16::to_be_bytes)
                    .as_flattened(),
            );
            labels.extend(block.iter().fold(0, |all, puzzle| all | puzzle.themes.0).to_be_bytes());
            for puzzle in block {
                let page = &mut pages[usize::from(segment.page_of(puzzle.id))];
                page.extend(puzzle.id.0.to_be_bytes().into_iter().chain(index.to_be_bytes()));
            }
        }
        (segment, segment.parts().zip(values.into_iter().chain(pages).chain([labels])).collect())
    }

    /// In the order of their keys.
    pub fn parts(self) -> impl Iterator<Item = Part> {
        (0..self.blocks)
            .map(Part::Block)
            .chain((0..self.pages()).map(Part::Ids))
            .chain([Part::Labels])
    }

    pub fn pages(self) -> u16 {
        self.puzzles.div_ceil(IDS_A_PAGE) as u16
    }

    pub fn page_of(self, id: PuzzleId) -> u16 {
        (((id.0 >> 48) * u64::from(self.pages())) >> 16) as u16
    }

    pub fn prefix(self) -> String {
        format!("shelf/{:08x}/", self.number)
    }

    pub fn key<R>(self, part: Part) -> Key<R> {
        Key::new(match part {
            Part::Block(index) => format!("{}b{index:04x}", self.prefix()),
            Part::Ids(index) => format!("{}i{index:04x}", self.prefix()),
            Part::Labels => self.prefix() + "labels",
        })
    }
}

/// Each id of a page, with its block.
pub(super) fn ids(page: &[u8]) -> impl Iterator<Item = (PuzzleId, u16)> {
    let entries = page.as_chunks::<ID_ENTRY_BYTES>().0.iter();
    entries.map(|&[id @ .., high, low]| {
        (PuzzleId(u64::from_be_bytes(id)), u16::from_be_bytes([high, low]))
    })
}

pub(super) fn labels(mut bytes: &[u8]) -> Vec<Label> {
    let next = || {
        Some(Label {
            lowest: u16::from_be_bytes(take(&mut bytes)?),
            highest: u16::from_be_bytes(take(&mut bytes)?),
            themes: Themes(u128::from_be_bytes(take(&mut bytes)?)),
        })
    };
    std::iter::from_fn(next).collect()
}
