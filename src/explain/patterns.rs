//! Words for the patterns that a solution shows.

use crate::exercise::Run;
use crate::i18n::Phrase;
use crate::phrase;
use crate::puzzles::{Kind, Theme, themes_of};

/// As a heading, such as "Back-rank mate". Only [`Theme::patterns`] have one.
pub fn pattern_name(pattern: Theme) -> Phrase {
    phrase!(format!("pattern-{pattern}"))
}

/// A sentence that names the pattern and says what it is.
pub fn pattern(pattern: Theme) -> Phrase {
    phrase!(format!("pattern-{pattern}-shown"))
}

/// The main pattern in the moves that were played, which need not be the puzzle's own line.
pub fn pattern_shown(run: &Run) -> Option<Phrase> {
    let played: Vec<_> = run.played().collect();
    themes_of(run.first_position(), &played, Kind::Tactic).patterns().next().map(pattern)
}
