//! A record becomes a puzzle: what its file claims is proved, corrected or marked as unproved.

use crate::notation::{self, Cause, Entry};
use crate::puzzles::{Kind, Puzzle, Themes};
use crate::rules::{Move, Position, Unsearchable};
use crate::search::Budget;
use crate::search::mate::{Defence, Error, Solution, with_prover};

/// For a record with a line to fall back on.
const NODES_WITH_A_LINE: u64 = 1_000_000;
/// For one without. It is no more than a verdict may spend, so whatever is proved can be judged.
const NODES_WITHOUT_A_LINE: u64 = crate::exercise::goals::Mate::VERDICT_NODES;
const LONGEST_PROVED: u8 = crate::exercise::goals::Mate::LONGEST;
/// How far a mate is sought in a position about which its file says nothing.
const SOUGHT_IN_A_BARE_POSITION: u8 = 10;
/// Both sides' moves. A longer line is a game rather than a puzzle.
pub const MAX_PLIES: usize = 99;

/// Why a record adds no puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Skip {
    Unreadable(Cause),
    Unsearchable(Unsearchable),
    WholeGame,
    /// A game with no position set up and no moves.
    Empty,
    GameOver,
    NullMove,
    LineTooLong,
    /// There is no line, and proved to be no mate within so many moves.
    NoMate(u8),
    /// There is no line, and the search for a mate ran out.
    Unproved,
    /// The user asked for other ratings or themes.
    Unwanted,
}

/// What the owner of the file may want to know about a puzzle that was kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Misstated {
        stated: u8,
        found: u8,
    },
    /// The file's first move is not among the keys.
    OtherKey(Move),
    SeveralKeys(u8),
    Unproved,
    /// The file claims a mate in so many, but the defender can avoid it.
    NotForced(u8),
}

#[derive(Clone, Debug)]
pub struct Vetted {
    pub puzzle: Puzzle,
    pub remarks: Vec<Remark>,
}

pub fn vet(entry: &Entry) -> Result<Vetted, Skip> {
    check_fit(entry)?;
    let has_line = !entry.moves.is_empty() && entry.kind != notation::Kind::Threat;
    let claimed = entry.claimed_mate();
    let within = claimed.unwrap_or_else(|| sought(entry, has_line)).min(LONGEST_PROVED);
    let mut budget = Budget::nodes(if entry.moves.is_empty() {
        NODES_WITHOUT_A_LINE
    } else {
        NODES_WITH_A_LINE
    });
    let mut solve =
        |within| with_prover(|prover| prover.solve(&entry.position, within, &mut budget));
    let first = solve(within);
    let disproved = claimed.filter(|&moves| first == Ok(None) && moves == within);
    // A file may also understate the length.
    let further = (within + 2).max(sought(entry, has_line)).min(LONGEST_PROVED);
    let found = if disproved.is_some() { solve(further) } else { first.clone() };
    match (found, claimed, disproved) {
        (Ok(Some(solution)), ..)
            if claimed.is_some() || !has_line || is_the_point(entry, &solution) =>
        {
            Ok(proved(entry, solution))
        }
        (Err(Error::Unsearchable(cause)), ..) => Err(Skip::Unsearchable(cause)),
        _ if entry.kind == notation::Kind::Threat => Err(Skip::NullMove),
        _ if !has_line => Err(if first.is_ok() { Skip::NoMate(within) } else { Skip::Unproved }),
        (_, Some(moves), None) => {
            Ok(by_its_line(entry, Kind::UnprovedMate(moves), Some(Remark::Unproved)))
        }
        _ => Ok(by_its_line(entry, Kind::Tactic, disproved.map(Remark::NotForced))),
    }
}

fn check_fit(entry: &Entry) -> Result<(), Skip> {
    if entry.kind == notation::Kind::WholeGame {
        return Err(if entry.position == Position::START { Skip::Empty } else { Skip::WholeGame });
    }
    let before = entry.lead_in.map_or(Ok(()), |(start, _)| start.check_searchable());
    before.and(entry.position.check_searchable()).map_err(Skip::Unsearchable)?;
    if !entry.position.can_move() {
        return Err(Skip::GameOver);
    }
    if entry.moves.len() > MAX_PLIES { Err(Skip::LineTooLong) } else { Ok(()) }
}

/// How far to look for a mate that the file does not mention. One that names themes has looked already.
fn sought(entry: &Entry, has_line: bool) -> u8 {
    match (has_line, entry.themes.is_empty()) {
        (false, _) => SOUGHT_IN_A_BARE_POSITION,
        (true, true) => 5,
        (true, false) => 2,
    }
}

/// A lesson in winning a queen is not made into a longer mate that its author never meant.
fn is_the_point(entry: &Entry, solution: &Solution) -> bool {
    solution.keys.contains(&entry.moves[0]) || solution.line.len() <= entry.moves.len()
}

pub(super) fn proved(entry: &Entry, solution: Solution) -> Vetted {
    let Solution { mate_in, keys, line } = solution;
    let keeps_its_line = entry.moves.len() == line.len()
        && keys.contains(&entry.moves[0])
        && (entry.moves == line || is_forced_after_the_key(entry.position, &entry.moves));
    let line = if keeps_its_line { entry.moves.clone() } else { line };
    let count = u8::try_from(keys.len()).unwrap_or(u8::MAX);
    let stated = entry.claimed_mate().filter(|&stated| stated != mate_in);
    let remarks = [
        stated.map(|stated| Remark::Misstated { stated, found: mate_in }),
        entry
            .moves
            .first()
            .filter(|first| !keys.contains(first))
            .map(|&first| Remark::OtherKey(first)),
        (count > 1).then_some(Remark::SeveralKeys(count)),
    ];
    let puzzle = Puzzle { keys: count, ..puzzle(entry, line, Kind::Mate(mate_in)) };
    Vetted { puzzle, remarks: remarks.into_iter().flatten().collect() }
}

/// The author's choice among equally long defences shows the idea best, so it is kept where it is sound.
fn is_forced_after_the_key(mut position: Position, line: &[Move]) -> bool {
    let mut budget = Budget::nodes(NODES_WITH_A_LINE);
    line.iter().enumerate().all(|(index, &mv)| {
        position = position.play(mv);
        let left = ((line.len() - index) / 2) as u8;
        let mut defence = || with_prover(|prover| prover.defence(&position, left, &mut budget));
        index == 0 || index % 2 == 1 || defence().is_ok_and(Defence::keeps_mate)
    })
}

fn by_its_line(entry: &Entry, kind: Kind, remark: Option<Remark>) -> Vetted {
    // The solver moves last.
    let line = entry.moves[..entry.moves.len().div_ceil(2) * 2 - 1].to_vec();
    let other_keys = entry.other_keys.clone();
    let keys = u8::try_from(other_keys.len() + 1).unwrap_or(u8::MAX);
    let remarks =
        remark.into_iter().chain((keys > 1).then_some(Remark::SeveralKeys(keys))).collect();
    Vetted { puzzle: Puzzle { other_keys, keys, ..puzzle(entry, line, kind) }, remarks }
}

/// With the file's rating and themes where it has any. Nothing is proved.
pub fn puzzle(entry: &Entry, line: Vec<Move>, kind: Kind) -> Puzzle {
    let start = entry.lead_in.map_or(entry.position, |(start, _)| start);
    let lead_in = entry.lead_in.map(|(_, mv)| mv);
    let mut puzzle = match entry.rating {
        Some(rating) => Puzzle::rated(start, lead_in, line, kind, rating),
        None => Puzzle::new(start, lead_in, line, kind),
    };
    puzzle.add_themes(claimed_themes(entry));
    puzzle
}

pub(super) fn claimed_themes(entry: &Entry) -> Themes {
    entry.themes.iter().filter_map(|name| name.parse().ok()).collect()
}
