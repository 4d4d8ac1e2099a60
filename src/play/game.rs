//! One game on the board: moves, offers, claims and the end. It does not know who plays.

use serde::{Deserialize, Serialize};

use super::{Cause, Outcome};
use crate::rules::{Color, Ending, History, Move, Play, Position, Reason, Refusal, Squares};
use crate::search::bot::Terms;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Chess,
    /// The terms are kept with the game, so that editing a mini-game changes no old result.
    Mini {
        id: String,
        terms: Terms,
    },
}

impl Kind {
    pub fn terms(&self) -> &Terms {
        static CHESS: Terms = Terms::CHESS;
        match self {
            Self::Chess => &CHESS,
            Self::Mini { terms, .. } => terms,
        }
    }

    pub fn minigame(&self) -> Option<&str> {
        match self {
            Self::Chess => None,
            Self::Mini { id, .. } => Some(id),
        }
    }
}

/// Why something other than a move cannot be done now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumIter)]
#[strum(serialize_all = "kebab-case")]
pub enum Denied {
    GameOver,
    NotYourTurn,
    SeatTaken,
    NoOpponentYet,
    NoOffer,
    /// Offers would otherwise be a way to pester.
    AlreadyOffered,
    NothingToClaim,
    NothingToTakeBack,
    /// No hints or take-backs against another person's device.
    NoHelp,
    /// A request was sent again after its move had been taken back.
    GameChanged,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    kind: Kind,
    history: History,
    pub(super) outcome: Option<Outcome>,
    pub(super) offer: Option<Offer>,
}

/// The latest offer of a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Offer {
    by: Color,
    /// How many moves had been played.
    ply: usize,
    open: bool,
}

impl Game {
    pub fn new(kind: Kind, start: Position) -> Self {
        // A mini-game with bare kings may still be won, so its draws are not the history's to call.
        let history =
            History::new(start, if kind == Kind::Chess { Play::Game } else { Play::Free });
        let outcome = Outcome::on_board(&history, kind.terms());
        Self { kind, history, outcome, offer: None }
    }

    pub fn kind(&self) -> &Kind {
        &self.kind
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn now(&self) -> &Position {
        self.history.now()
    }

    /// How many moves have been played, counting both sides'.
    pub fn ply(&self) -> usize {
        self.history.steps().len()
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.history.steps().iter().map(|&(_, mv)| mv)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The side whose offer of a draw awaits an answer.
    pub fn draw_offer(&self) -> Option<Color> {
        self.offer.filter(|offer| offer.open && self.outcome.is_none()).map(|offer| offer.by)
    }

    pub fn ensure_going_on(&self) -> Result<(), Denied> {
        if self.outcome.is_some() { Err(Denied::GameOver) } else { Ok(()) }
    }

    /// Castling comes back as the king's two-square step.
    pub fn judge(&self, mv: Move) -> Result<Move, Refusal> {
        match self.outcome.map(|outcome| outcome.cause) {
            None => self.history.judge(mv),
            Some(Cause::Ending(ending)) => Err(Refusal::game_over(mv, ending)),
            Some(_) => Err(Refusal {
                tried: mv,
                reason: Reason::GameOver,
                squares: Squares::NONE,
                attacked: None,
                lost: None,
                ending: None,
            }),
        }
    }

    /// Moving declines the other side's offer.
    pub fn play(&mut self, mv: Move) -> Result<Move, Refusal> {
        let mv = self.judge(mv)?;
        if let Some(offer) =
            self.offer.as_mut().filter(|offer| offer.by != self.history.now().turn())
        {
            offer.open = false;
        }
        self.history.push(mv);
        self.outcome = Outcome::on_board(&self.history, self.kind.terms());
        Ok(mv)
    }

    /// The game as it stood after its first `ply` moves, before anything was offered or declared.
    #[must_use]
    pub fn rewound(&self, ply: usize) -> Self {
        let mut history = self.history.clone();
        history.truncate(ply);
        let outcome = Outcome::on_board(&history, self.kind.terms());
        Self { kind: self.kind.clone(), history, outcome, offer: None }
    }

    pub fn resign(&mut self, side: Color) -> Result<(), Denied> {
        self.ensure_going_on()?;
        self.outcome =
            Some(Outcome { cause: Cause::Ending(Ending::Resignation), winner: Some(!side) });
        Ok(())
    }

    /// An offer that crosses the other side's accepts it.
    pub fn offer_draw(&mut self, side: Color) -> Result<(), Denied> {
        self.ensure_going_on()?;
        if self.draw_offer() == Some(!side) {
            return self.answer_draw(side, true);
        }
        if !self.may_offer_draw(side) {
            return Err(Denied::AlreadyOffered);
        }
        self.offer = Some(Offer { by: side, ply: self.ply(), open: true });
        Ok(())
    }

    /// After an offer, both sides move before the same side offers again.
    pub fn may_offer_draw(&self, side: Color) -> bool {
        let recent = |offer: Offer| offer.by == side && self.ply() < offer.ply + 2;
        self.outcome.is_none() && !self.offer.is_some_and(recent)
    }

    /// The side whose offer has just been declined, with no move since.
    pub fn declined_offer(&self) -> Option<Color> {
        let declined = |offer: &Offer| !offer.open && offer.ply == self.ply();
        self.offer.filter(declined).filter(|_| self.outcome.is_none()).map(|offer| offer.by)
    }

    pub fn answer_draw(&mut self, side: Color, accept: bool) -> Result<(), Denied> {
        self.ensure_going_on()?;
        if self.draw_offer() != Some(!side) {
            return Err(Denied::NoOffer);
        }
        self.offer = Some(Offer { by: !side, ply: self.ply(), open: false });
        self.outcome = accept.then_some(Outcome::draw(Ending::Agreement));
        Ok(())
    }

    /// The draws that may be claimed as the board stands.
    pub fn claims(&self) -> Vec<Ending> {
        if self.outcome.is_some() { Vec::new() } else { self.history.claims() }
    }

    /// The moves that would bring about a draw to claim.
    pub fn claiming_moves(&self) -> Vec<(Move, Ending)> {
        // A third occurrence takes eight quiet half-moves, which spares most positions the search.
        if self.outcome.is_some() || self.now().halfmoves() < 7 {
            return Vec::new();
        }
        let claim_after = |mv| {
            let mut next = self.clone();
            next.play(mv).ok()?;
            Some((mv, *next.claims().first()?))
        };
        self.now().legal_moves().into_iter().filter_map(claim_after).collect()
    }

    /// Claims a draw as the board stands, or with the move that brings it about. A claim that
    /// fails plays nothing.
    pub fn claim(&mut self, with: Option<Move>) -> Result<(), Denied> {
        self.ensure_going_on()?;
        let mut claimed = self.clone();
        if let Some(mv) = with {
            claimed.play(mv).map_err(|_| Denied::NothingToClaim)?;
        }
        let ending = *claimed.claims().first().ok_or(Denied::NothingToClaim)?;
        *self = Self { outcome: Some(Outcome::draw(ending)), ..claimed };
        Ok(())
    }
}
