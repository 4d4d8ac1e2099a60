//! Words for what an import did with a record.

use super::{file_fault, unsearchable, written};
use crate::i18n::Phrase;
use crate::phrase;
use crate::puzzles::transfer::{Counts, MAX_PLIES, Outcome, Remark, Skip, Vetted};

/// Nothing, for a record that simply went as expected.
pub fn outcome(outcome: &Outcome) -> Vec<Phrase> {
    match outcome {
        Outcome::Imported(Vetted { puzzle, remarks }) => {
            remarks.iter().map(|&it| remark(&puzzle.position(), it)).collect()
        }
        Outcome::Duplicate(_) => Vec::new(),
        Outcome::Skipped(cause) => skip(cause),
    }
}

pub fn counts(Counts { imported, duplicate, skipped, unwanted }: Counts) -> Vec<Phrase> {
    let others = [
        ("import-duplicates", duplicate),
        ("import-skipped", skipped),
        ("import-filtered", unwanted),
    ];
    let told = [("import-added", imported)]
        .into_iter()
        .chain(others.into_iter().filter(|&(_, count)| count > 0));
    told.map(|(id, count)| phrase!(id, count = count)).collect()
}

pub fn skip(skip: &Skip) -> Vec<Phrase> {
    vec![match skip {
        Skip::Unreadable(cause) => return file_fault(cause),
        Skip::Unsearchable(cause) => unsearchable(*cause),
        Skip::WholeGame => phrase!("import-whole-game"),
        Skip::Empty => phrase!("import-empty-game"),
        Skip::GameOver => phrase!("import-game-over"),
        Skip::NullMove => phrase!("import-null-move"),
        Skip::LineTooLong => phrase!("import-line-too-long", most = MAX_PLIES.div_ceil(2)),
        Skip::NoMate(moves) => phrase!("import-no-mate", moves = *moves),
        Skip::Unproved => phrase!("import-no-mate-found"),
        Skip::Unwanted => phrase!("import-unwanted"),
    }]
}

/// `position` is where the solver moves.
pub fn remark(position: &crate::rules::Position, remark: Remark) -> Phrase {
    match remark {
        Remark::Misstated { stated, found } => {
            phrase!("import-misstated", stated = stated, found = found)
        }
        Remark::OtherKey(mv) => phrase!("import-other-key", played = written(position, mv)),
        Remark::SeveralKeys(count) => phrase!("import-several-keys", count = count),
        Remark::Unproved => phrase!("import-unproved"),
        Remark::NotForced(moves) => phrase!("import-not-forced", moves = moves),
    }
}
