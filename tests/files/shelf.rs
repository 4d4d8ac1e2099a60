use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use ratsu::puzzles::transfer::{Counts, Filter, Importer, Report, Shelf, vet};
use ratsu::puzzles::{Kind, Puzzle, PuzzleId, Theme, Themes};
use ratsu::rules::Position;
use ratsu::store::{Read, Store, StoreError};
use tempfile::TempDir;

use crate::tables::ROW;
use crate::{BACK_RANK, MATE_IN_2, entry};

fn open(folder: &TempDir) -> Shelf {
    Shelf::open(Store::open(folder.path()).unwrap()).unwrap()
}

/// Positions of random games, which bring castling rights, en passant and promotions. One in 500 is a smothered mate.
fn puzzles(count: usize) -> Vec<Puzzle> {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut start = Position::START;
    let puzzle = |_| {
        if !start.can_move() || start.fullmoves() > 120 {
            start = Position::START;
        }
        let mv = *start.legal_moves().choose(&mut random).unwrap();
        let plain = Puzzle::rated(start, None, vec![mv], Kind::Tactic, 0);
        start = start.play(mv);
        let moves = random.random_range(1..=5);
        let rare = random.random_ratio(1, 500).then_some(Theme::SmotheredMate);
        Puzzle {
            id: PuzzleId(random.random()),
            lead_in: random.random_bool(0.5).then_some(mv),
            line: vec![mv; moves.into()],
            kind: [Kind::Mate(moves), Kind::UnprovedMate(moves), Kind::Tactic]
                [usize::from(moves % 3)],
            other_keys: vec![mv; usize::from(moves / 3)],
            keys: moves,
            themes: Themes::from(Theme::mate_in(moves)) | rare,
            rating: random.random_range(400..2800),
            ..plain
        }
    };
    (0..count).map(puzzle).collect()
}

fn everything(shelf: &Shelf) -> Vec<Puzzle> {
    let mut all = Vec::new();
    let keep = |puzzle| -> Result<(), StoreError> {
        all.push(puzzle);
        Ok(())
    };
    shelf.try_for_each(keep).unwrap();
    all
}

#[test]
fn every_puzzle_survives_merges_and_a_restart_in_few_keys() {
    let (folder, mut all) = (TempDir::new().unwrap(), puzzles(64_000));
    let shelf = open(&folder);
    all[..300].chunks(10).chain(all[300..].chunks(8000)).for_each(|some| shelf.add(some).unwrap());
    shelf.add(&[]).unwrap();
    drop(shelf);
    let store = Store::open(folder.path()).unwrap();
    let anywhere = (std::ops::Bound::Unbounded, std::ops::Bound::Unbounded);
    assert!(store.stamps(anywhere, usize::MAX, false).unwrap().len() < all.len() / 45);
    let shelf = Shelf::open(store).unwrap();
    assert!(
        all.iter().step_by(97).all(|puzzle| shelf.get(puzzle.id).unwrap().as_ref() == Some(puzzle))
    );
    assert_eq!((shelf.count(), shelf.get(PuzzleId(7)).unwrap()), (all.len(), None));
    let mut stored = everything(&shelf);
    [&mut stored, &mut all].into_iter().for_each(|list| list.sort_by_key(|puzzle| puzzle.id));
    assert!(stored == all);
}

#[test]
fn the_choice_is_as_near_as_a_search_of_all_would_find() {
    let (folder, all) = (TempDir::new().unwrap(), puzzles(6000));
    let shelf = open(&folder);
    all.chunks(2500).for_each(|some| shelf.add(some).unwrap());
    let random = &mut ChaCha8Rng::seed_from_u64(2);
    let rare = Themes::from(Theme::SmotheredMate);
    for themes in
        [Themes::NONE, Theme::MateIn2.into(), rare, rare | Theme::MateIn3, Theme::Fork.into()]
    {
        for rating in (0..3300).step_by(150) {
            let wanted = |puzzle: &Puzzle| {
                puzzle.themes.contains_all(themes) && !puzzle.id.0.is_multiple_of(3)
            };
            let distance = |puzzle: &Puzzle| puzzle.rating.abs_diff(rating).max(25);
            let chosen = shelf.near(rating, themes, wanted, random).unwrap();
            assert!(chosen.iter().all(wanted));
            assert_eq!(
                chosen.as_ref().map(distance),
                all.iter().filter(|it| wanted(it)).map(distance).min()
            );
        }
    }
    let draw = |_| shelf.near(1500, Themes::NONE, |_| true, random).unwrap().unwrap().id;
    assert!((0..30).map(draw).collect::<HashSet<_>>().len() > 20);
    assert!(shelf.themes().unwrap().contains(Theme::SmotheredMate));
}

fn import(shelf: &Shelf, built_in: &[PuzzleId], filter: Filter, file: &str) -> Counts {
    let mut importer =
        Importer::new(shelf, built_in.to_vec(), filter, NonZeroUsize::new(2).unwrap()).unwrap();
    let check_stored = |reports: &[Report], _| {
        for puzzle in reports.iter().filter_map(|report| report.puzzle()) {
            assert_eq!(shelf.get(puzzle.id).unwrap().as_ref(), Some(puzzle));
        }
        ControlFlow::Continue(())
    };
    importer.import(file.as_bytes(), None, check_stored).unwrap();
    importer.counts()
}

#[test]
fn duplicates_are_found_in_the_file_on_the_shelf_and_among_the_built_in() {
    let folder = TempDir::new().unwrap();
    let (shelf, built_in) = (open(&folder), [vet(&entry(MATE_IN_2)).unwrap().puzzle.id]);
    let file = format!("{BACK_RANK}\n{MATE_IN_2}\noops\n{}", BACK_RANK.replace("0 1", "7 40"));
    let counts = |imported, duplicate| Counts { imported, duplicate, skipped: 1, unwanted: 0 };
    assert_eq!(import(&shelf, &built_in, Filter::default(), &file), counts(1, 2));
    assert_eq!(import(&shelf, &built_in, Filter::default(), &file), counts(0, 3));
    assert_eq!(import(&shelf, &[], Filter::default(), ROW).duplicate, 1);
}

#[test]
fn a_filtered_import_adds_nothing_the_second_time() {
    let folder = TempDir::new().unwrap();
    let shelf = open(&folder);
    let file = format!("{MATE_IN_2}\n{BACK_RANK}\n{}", BACK_RANK.replace("R3K3", "R4K2"));
    let filter = Filter::new(Theme::MateIn1.into(), None, None, Some(1));
    let counts = |imported, duplicate| Counts { imported, duplicate, skipped: 0, unwanted: 1 };
    assert_eq!(import(&shelf, &[], filter.clone(), &file), counts(1, 0));
    assert_eq!(import(&shelf, &[], filter, &file), counts(0, 1));
    assert_eq!(
        import(&shelf, &[], Filter::new(Themes::NONE, Some(1104), None, None), ROW),
        counts(0, 0)
    );
}
