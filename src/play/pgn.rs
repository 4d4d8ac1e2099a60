//! A game as PGN for other programs.

use jiff::civil::Date;

use super::{Cause, Game, Outcome};
use crate::notation::pgn::{self, Note};
use crate::rules::{Color, Ending};

/// What the tags say besides the moves and the result.
pub struct Heading<'a> {
    pub event: &'a str,
    pub date: Date,
    pub white: &'a str,
    pub black: &'a str,
}

impl Game {
    /// The seven standard tags, then the moves. An ending that the board does not show is named in a comment.
    pub fn to_pgn(&self, heading: &Heading) -> String {
        let result = match self.outcome().map(|outcome| outcome.winner) {
            None => "*",
            Some(None) => "1/2-1/2",
            Some(Some(Color::White)) => "1-0",
            Some(Some(Color::Black)) => "0-1",
        };
        let mut game = pgn::Game::new(*self.history().start(), self.moves())
            .with_tag("Event", heading.event)
            .with_tag("Site", "Ratsu")
            .with_tag("Date", heading.date.strftime("%Y.%m.%d").to_string())
            .with_tag("Round", "-")
            .with_tag("White", heading.white)
            .with_tag("Black", heading.black)
            .with_tag("Result", result);
        let worth_a_note = |outcome: &Outcome| outcome.cause != Cause::Ending(Ending::Checkmate);
        if let Some(outcome) = self.outcome().filter(worth_a_note) {
            let note = game.main.plies.last_mut().map_or(&mut game.main.intro, |ply| &mut ply.note);
            *note = Note { text: outcome.cause.code().replace('-', " "), ..Note::default() };
        }
        pgn::write(&game)
    }
}
