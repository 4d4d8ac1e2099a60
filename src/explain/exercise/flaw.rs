//! Words for an exercise that is unfit to set. Each message has a twin, `…-remedy`.

use crate::exercise::Flaw;
use crate::explain::unsearchable;
use crate::i18n::Phrase;
use crate::phrase;

pub fn flaw(flaw: Flaw) -> Phrase {
    match flaw {
        Flaw::LeadIn(index) => phrase!("flaw-lead-in", number = index + 1),
        Flaw::GameOver => phrase!("flaw-game-over"),
        Flaw::StartsSolved => phrase!("flaw-starts-solved"),
        Flaw::Unsolvable => phrase!("flaw-unsolvable"),
        Flaw::OutOfBudget => phrase!("flaw-out-of-budget"),
        Flaw::ShorterMate(moves) => phrase!("flaw-shorter-mate", moves = moves),
        Flaw::NoPiece(square) => phrase!("flaw-no-piece", square = square),
        Flaw::Missing(key) => phrase!("flaw-missing", key = key),
        Flaw::Range { key, most } => phrase!("flaw-range", key = key, most = most),
        Flaw::IllegalMove => phrase!("flaw-illegal-move"),
        Flaw::NotInCheck => phrase!("flaw-not-in-check"),
        Flaw::NoThreat => phrase!("flaw-no-threat"),
        Flaw::NotAtHome => phrase!("flaw-not-at-home"),
        Flaw::NoTable => phrase!("flaw-no-table"),
        Flaw::Unsearchable(cause) => phrase!("flaw-unsearchable", cause = unsearchable(cause)),
    }
}
