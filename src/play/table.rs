//! A game with its players: who may do what, the computer's part, and doing each thing once.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Denied, Game, Kind, Moment, review};
use crate::accounts::{Id, UserId};
use crate::clock::Seconds;
use crate::exercise::Exercise;
use crate::rules::{Color, Move, Refusal};
use crate::search::bot::{self, Level};

pub type GameId = Id<'g'>;

/// Before this move, the computer declines a draw: an even game is still worth playing.
const FIRST_DRAWING_MOVE: u16 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    User(UserId),
    Bot(Level),
    /// For whoever first joins by the game's link.
    Free,
    /// Its user was erased.
    Gone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    Bot,
    /// One user has both seats.
    Screen,
    /// Another user, on another device.
    Link,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Move),
    TakeBack,
    Resign,
    OfferDraw,
    AnswerDraw {
        accept: bool,
    },
    /// As the board stands, or with a move.
    Claim(Option<Move>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub id: GameId,
    pub game: Game,
    /// White's, then Black's.
    pub seats: [Seat; 2],
    pub started: Seconds,
    /// Grows with every change.
    pub version: u64,
    /// Made when a full game ends.
    pub review: Option<Vec<Moment>>,
    pub(super) seed: u64,
    pub(super) receipts: super::receipts::Receipts,
}

impl Table {
    /// `seed` fixes the computer's replies.
    pub fn new(id: GameId, game: Game, seats: [Seat; 2], seed: u64, started: Seconds) -> Self {
        Self {
            id,
            game,
            seats,
            started,
            version: 0,
            review: None,
            seed,
            receipts: Default::default(),
        }
    }

    pub fn seat(&self, side: Color) -> Seat {
        self.seats[side as usize]
    }

    /// Each user once.
    pub fn users(&self) -> Vec<UserId> {
        let user = |seat| if let Seat::User(user) = seat { Some(user) } else { None };
        let mut users: Vec<_> = self.seats.into_iter().filter_map(user).collect();
        users.dedup();
        users
    }

    pub fn sides_of(&self, user: UserId) -> Vec<Color> {
        Color::BOTH.into_iter().filter(|&side| self.seat(side) == Seat::User(user)).collect()
    }

    /// The side that a user acts for: at one screen, the side to move.
    pub fn side_of(&self, user: UserId) -> Option<Color> {
        let turn = self.game.now().turn();
        [turn, !turn].into_iter().find(|&side| self.seat(side) == Seat::User(user))
    }

    pub fn level(&self) -> Option<Level> {
        self.seats
            .into_iter()
            .find_map(|seat| if let Seat::Bot(level) = seat { Some(level) } else { None })
    }

    pub fn opponent(&self) -> Opponent {
        match self.seats {
            [Seat::Bot(_), _] | [_, Seat::Bot(_)] => Opponent::Bot,
            [white, black] if white == black => Opponent::Screen,
            _ => Opponent::Link,
        }
    }

    pub fn has_free_seat(&self) -> bool {
        self.seats.contains(&Seat::Free) && self.game.outcome().is_none()
    }

    pub fn join(&mut self, user: UserId) -> Result<(), Denied> {
        self.game.ensure_going_on()?;
        let seat =
            self.seats.iter_mut().find(|seat| **seat == Seat::Free).ok_or(Denied::SeatTaken)?;
        *seat = Seat::User(user);
        Ok(())
    }

    /// A refused move is no failure, and changes nothing. Call [`Self::think`] afterwards.
    pub fn act(&mut self, side: Color, action: Action) -> Result<Option<Refusal>, Denied> {
        if let Action::Move(_) | Action::Claim(Some(_)) = action {
            self.ensure_turn(side)?;
        } else if self.has_free_seat() {
            return Err(Denied::NoOpponentYet);
        }
        match action {
            Action::Move(mv) => return Ok(self.game.play(mv).err()),
            Action::TakeBack => {
                let ply = self.take_back_to(side)?;
                self.game = self.game.rewound(ply);
                self.receipts.void_after(ply);
            }
            Action::Resign => self.game.resign(side)?,
            Action::OfferDraw => self.offer_draw(side)?,
            Action::AnswerDraw { accept } => {
                let answerer = self
                    .game
                    .draw_offer()
                    .map(|by| !by)
                    .filter(|&other| self.seat(other) == self.seat(side));
                self.game.answer_draw(answerer.unwrap_or(side), accept)?;
            }
            Action::Claim(with) => self.game.claim(with)?,
        }
        Ok(None)
    }

    /// How many moves would be left after a take-back, which undoes the user's last move.
    pub fn take_back_to(&self, side: Color) -> Result<usize, Denied> {
        self.game.ensure_going_on()?;
        if self.opponent() == Opponent::Link {
            return Err(Denied::NoHelp);
        }
        let mut steps = self.game.history().steps().iter();
        steps
            .rposition(|(position, _)| self.seat(position.turn()) == self.seat(side))
            .ok_or(Denied::NothingToTakeBack)
    }

    /// Whether the computer has to reply, or the review is still to be made.
    pub fn needs_thought(&self) -> bool {
        self.bot_to_move().is_some() || self.awaits_review()
    }

    /// All the searching that a change calls for, to be run off the async workers.
    pub fn think(&mut self) {
        let reply =
            |level| bot::choose(self.game.history(), self.game.kind().terms(), level, self.seed);
        if let Some(mv) = self.bot_to_move().and_then(reply) {
            self.game.play(mv).expect("the computer's move is legal");
        }
        if self.awaits_review() {
            let people =
                Color::BOTH.into_iter().filter(|&side| matches!(self.seat(side), Seat::User(_)));
            let mut moments: Vec<_> =
                people.flat_map(|side| review(self.game.history(), side)).collect();
            moments.sort_by_key(|moment| moment.ply);
            self.review = Some(moments);
        }
    }

    /// A good move for the user's side. It searches.
    pub fn hint(&self, side: Color) -> Result<Move, Denied> {
        self.game.ensure_going_on()?;
        if self.opponent() == Opponent::Link {
            return Err(Denied::NoHelp);
        }
        self.ensure_turn(side)?;
        bot::advise(self.game.history(), self.game.kind().terms()).ok_or(Denied::GameOver)
    }

    /// The user's own slips, each with its exercise, `game/ID/PLY`.
    pub fn review_for(&self, user: UserId) -> impl Iterator<Item = (Moment, Exercise)> {
        let history = self.game.history();
        let own =
            move |moment: &&Moment| self.seat(history.after(moment.ply).turn()) == Seat::User(user);
        let moments = self.review.iter().flatten().filter(own);
        moments.map(|&moment| {
            (moment, moment.exercise(format!("game/{}/{}", self.id, moment.ply), history))
        })
    }

    fn awaits_review(&self) -> bool {
        self.game.outcome().is_some() && *self.game.kind() == Kind::Chess && self.review.is_none()
    }

    fn bot_to_move(&self) -> Option<Level> {
        let to_move = |&level: &Level| self.seat(self.game.now().turn()) == Seat::Bot(level);
        self.level().filter(to_move).filter(|_| self.game.outcome().is_none())
    }

    /// Once the game is over, the referee has the better answer.
    fn ensure_turn(&self, side: Color) -> Result<(), Denied> {
        let waiting = self.game.outcome().is_none() && self.game.now().turn() != side;
        if waiting { Err(Denied::NotYourTurn) } else { Ok(()) }
    }

    fn offer_draw(&mut self, side: Color) -> Result<(), Denied> {
        self.game.offer_draw(side)?;
        if self.opponent() != Opponent::Bot {
            return Ok(());
        }
        let now = self.game.now();
        let accept = now.fullmoves() >= FIRST_DRAWING_MOVE && now.lead(!side) <= 0;
        self.game.answer_draw(!side, accept)
    }
}
