//! Words for a record of a file that cannot be read.

use super::{fen_faults, san_error};
use crate::i18n::Phrase;
use crate::notation::pgn::{MAX_DEPTH, MAX_GAME_BYTES};
use crate::notation::san::SanError;
use crate::notation::{Cause, MAX_LINE_BYTES, MOST_GROWTH};
use crate::phrase;

/// Without the line number, which each caller shows in its own way.
pub fn file_fault(cause: &Cause) -> Vec<Phrase> {
    vec![match cause.clone() {
        Cause::Unreadable(text) => phrase!("file-unreadable", text = text),
        Cause::Overpacked => phrase!("file-overpacked", times = MOST_GROWTH),
        Cause::UnknownFormat => phrase!("file-unknown-format"),
        Cause::LineTooLong => phrase!("file-line-too-long", megabytes = MAX_LINE_BYTES >> 20),
        Cause::NoPosition(text) => phrase!("file-no-position", text = text),
        Cause::Fen(faults) => return fen_faults(&faults),
        Cause::Variant(text) => phrase!("file-variant", text = text),
        Cause::BadTag(text) => phrase!("file-bad-tag", text = text),
        Cause::UnclosedComment => phrase!("file-unclosed-comment"),
        Cause::UnclosedVariation => phrase!("file-unclosed-variation"),
        Cause::StrayBracket(sign) => phrase!("file-stray-bracket", text = sign.to_string()),
        Cause::TooDeep => phrase!("file-too-deep", most = MAX_DEPTH),
        Cause::GameTooLong => phrase!("file-game-too-long", megabytes = MAX_GAME_BYTES >> 20),
        Cause::Move { text, error: SanError::Unreadable, .. } => {
            phrase!("file-not-a-move", text = text)
        }
        Cause::Move { text, position, error } => {
            let why = san_error(&position, &text, &error);
            let which = phrase!(
                "file-illegal-move",
                text = text,
                side = position.turn(),
                number = position.fullmoves()
            );
            return [vec![which], why].concat();
        }
        Cause::AmbiguousLetters => phrase!("file-ambiguous-letters"),
        Cause::MateLength(text) => phrase!("file-mate-length", text = text),
        Cause::Rating(text) => phrase!("file-rating", text = text),
        Cause::UnpairedMoves => phrase!("file-unpaired-moves"),
    }]
}
