//! An import from end to end: read, prove on every core, store, and only then report.

use std::io::Read;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use rustc_hash::FxHashSet;

use super::{Filter, Mining, Shelf, Skip, Vetted, parallel, vet};
use crate::notation::{Cause, Entry, Fault, pgn, positions};
use crate::puzzles::{Puzzle, PuzzleId};
use crate::store::StoreError;

/// An interruption loses at most this many records, or this much work.
const RECORDS_A_COMMIT: usize = 8192;
const TIME_A_COMMIT: Duration = Duration::from_millis(500);

/// What became of one record.
#[derive(Clone, Debug)]
pub struct Report {
    pub line: usize,
    pub outcome: Outcome,
}

#[derive(Clone, Debug)]
pub enum Outcome {
    Imported(Vetted),
    Duplicate(PuzzleId),
    Skipped(Skip),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Counts {
    pub imported: u64,
    pub duplicate: u64,
    /// Not counting those that the filter left out.
    pub skipped: u64,
    pub unwanted: u64,
}

pub struct Importer<'a> {
    shelf: &'a Shelf,
    /// Every puzzle that was there when the file was begun.
    known: FxHashSet<PuzzleId>,
    filter: Filter,
    threads: NonZeroUsize,
    counts: Counts,
}

enum Stop {
    Enough,
    Failed(StoreError),
}

impl<'a> Importer<'a> {
    /// Only one may work on a shelf at a time. `built_in` are the puzzles that live outside it.
    pub fn new(
        shelf: &'a Shelf,
        built_in: impl IntoIterator<Item = PuzzleId>,
        filter: Filter,
        threads: NonZeroUsize,
    ) -> Result<Self, StoreError> {
        let mut known = shelf.ids()?;
        known.extend(built_in);
        Ok(Self { shelf, known, filter, threads, counts: Counts::default() })
    }

    pub fn counts(&self) -> Counts {
        self.counts
    }

    /// Takes a file's puzzles or, with `mining`, the mates in its games. `tell` gets the reports in order,
    /// each once its puzzle is on disk, with the counts so far; it may end the import.
    pub fn import(
        &mut self,
        bytes: impl Read + Send,
        mining: Option<Mining>,
        tell: impl FnMut(&[Report], Counts) -> ControlFlow<()>,
    ) -> Result<(), StoreError> {
        let Some(mining) = mining else {
            return self.run(positions::read(bytes), examine, tell);
        };
        let games: Box<dyn Iterator<Item = _> + Send> = match positions::open(bytes) {
            Ok(text) => Box::new(pgn::read(text)),
            Err(error) => Box::new([Err(Cause::Unreadable(error.to_string()).at(1))].into_iter()),
        };
        let mine = |game: pgn::Game, filter: &Filter, _: &_| {
            let report = |vetted| Report { line: game.line, outcome: kept(vetted, filter) };
            mining.mates_in(&game).into_iter().map(report).collect()
        };
        self.run(games, mine, tell)
    }

    fn run<Record>(
        &mut self,
        records: impl Iterator<Item = Result<Record, Fault>> + Send,
        examine: impl Fn(Record, &Filter, &FxHashSet<PuzzleId>) -> Vec<Report> + Sync,
        mut tell: impl FnMut(&[Report], Counts) -> ControlFlow<()>,
    ) -> Result<(), StoreError> {
        let Self { shelf, known, filter, threads, counts } = self;
        let work = |record| match record {
            Ok(record) => examine(record, filter, known),
            Err(Fault { line, cause }) => {
                vec![Report { line, outcome: Outcome::Skipped(Skip::Unreadable(cause)) }]
            }
        };
        let mut commit = |reports: Vec<Report>, counts: Counts| {
            shelf.add(reports.iter().filter_map(Report::puzzle)).map_err(Stop::Failed)?;
            tell(&reports, counts).continue_value().ok_or(Stop::Enough)
        };
        let (mut fresh, mut waiting, mut committed) =
            (FxHashSet::default(), Vec::new(), Instant::now());
        let has_room = |counts: &Counts| counts.imported + counts.duplicate < filter.count;
        let ending = parallel::in_order(
            records,
            *threads,
            || &work,
            |reports: Vec<Report>| {
                for mut report in reports {
                    if !has_room(counts) {
                        break;
                    }
                    if let Some(id) = report.puzzle().map(|puzzle| puzzle.id)
                        && (known.contains(&id) || !fresh.insert(id))
                    {
                        report.outcome = Outcome::Duplicate(id);
                    }
                    counts.add(&report.outcome);
                    waiting.push(report);
                }
                if waiting.len() >= RECORDS_A_COMMIT
                    || committed.elapsed() >= TIME_A_COMMIT
                    || !has_room(counts)
                {
                    commit(std::mem::take(&mut waiting), *counts)?;
                    committed = Instant::now();
                }
                has_room(counts).then_some(()).ok_or(Stop::Enough)
            },
        );
        let ending = ending.and_then(|()| commit(waiting, *counts));
        known.extend(fresh);
        match ending {
            Err(Stop::Failed(error)) => Err(error),
            _ => Ok(()),
        }
    }
}

fn examine(entry: Entry, filter: &Filter, known: &FxHashSet<PuzzleId>) -> Vec<Report> {
    let id = || Some(PuzzleId::of(&entry.position)).filter(|id| known.contains(id));
    let outcome = if filter.rules_out(&entry) {
        Outcome::Skipped(Skip::Unwanted)
    } else if let Some(id) = id().filter(|_| filter.is_decided_by(&entry)) {
        Outcome::Duplicate(id)
    } else {
        vet(&entry).map_or_else(Outcome::Skipped, |vetted| kept(vetted, filter))
    };
    vec![Report { line: entry.line, outcome }]
}

fn kept(vetted: Vetted, filter: &Filter) -> Outcome {
    if filter.wants(&vetted.puzzle) {
        Outcome::Imported(vetted)
    } else {
        Outcome::Skipped(Skip::Unwanted)
    }
}

impl Report {
    /// The puzzle that this record added.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        match &self.outcome {
            Outcome::Imported(vetted) => Some(&vetted.puzzle),
            _ => None,
        }
    }
}

impl Counts {
    fn add(&mut self, outcome: &Outcome) {
        *match outcome {
            Outcome::Imported(_) => &mut self.imported,
            Outcome::Duplicate(_) => &mut self.duplicate,
            Outcome::Skipped(Skip::Unwanted) => &mut self.unwanted,
            Outcome::Skipped(_) => &mut self.skipped,
        } += 1;
    }
}
