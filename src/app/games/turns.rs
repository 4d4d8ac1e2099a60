//! A player's request, carried out exactly once.

use super::{load, no_such_game, topic};
use crate::accounts::UserId;
use crate::app::board::{MOST_MOVES, read_move};
use crate::app::{App, Caller, Kind, Result};
use crate::notation::Letters;
use crate::play::{Action, GameId, Numbered, Table, stored};
use crate::rules::{Color, Move, Refusal};

/// What a player asks for. A move comes as typed, since only the position can make sense of it.
#[derive(Clone, Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Request {
    Move(String, Letters),
    Claim(Option<String>, Letters),
    TakeBack,
    Resign,
    OfferDraw,
    AnswerDraw { accept: bool },
}

/// What came of a request.
pub struct Turn {
    pub table: Table,
    /// How many moves it found on the board. Any after those are its move and the computer's reply.
    pub ply: usize,
    pub refusal: Option<Refusal>,
}

impl Request {
    fn action(&self, table: &Table) -> Result<Action> {
        let read = |text, letters| read_move(table.game.now(), text, letters);
        Ok(match self {
            Self::Move(..) if table.game.ply() >= MOST_MOVES => {
                return Err(Kind::TooLarge.error("game-too-long").with("most", MOST_MOVES / 2));
            }
            Self::Move(text, letters) => Action::Move(read(text, *letters)?),
            Self::Claim(text, letters) => {
                Action::Claim(text.as_deref().map(|text| read(text, *letters)).transpose()?)
            }
            Self::TakeBack => Action::TakeBack,
            Self::Resign => Action::Resign,
            Self::OfferDraw => Action::OfferDraw,
            &Self::AnswerDraw { accept } => Action::AnswerDraw { accept },
        })
    }
}

impl App {
    /// A repeated `seq` changes nothing, and gets the game as the first request left it.
    pub async fn act_in_game(
        &self,
        user: UserId,
        id: GameId,
        seq: Option<u64>,
        request: Request,
    ) -> Result<Turn> {
        let numbered = seq.map(|seq| Numbered { user, seq, kind: (&request).into() });
        // The computer thinks outside the writer, so another request may get in first; then this one starts anew.
        loop {
            let (mut table, side) = self.seated(user, id)?;
            if let Some((table, ply)) =
                numbered.map(|numbered| table.repeat(numbered)).transpose()?.flatten()
            {
                self.store.settle().await?;
                return Ok(Turn { table, ply, refusal: None });
            }
            let ply = table.game.ply();
            if let refusal @ Some(_) = table.act(side, request.action(&table)?)? {
                return Ok(Turn { table, ply, refusal });
            }
            let mut table = self.think(Caller::User(user), table).await?;
            table.version += 1;
            if let Some(numbered) = numbered {
                table.sign(numbered, ply);
            }
            let saved = self.store.write(move |batch| {
                stored::save(batch, &table).map(|saved| saved.then_some(table))
            });
            if let Some(table) = saved.await? {
                self.hub.notify(&topic(id));
                self.wake_teachers(user);
                return Ok(Turn { table, ply, refusal: None });
            }
        }
    }

    /// The game, and a good move in it for the user.
    pub async fn hint_in_game(&self, user: UserId, id: GameId) -> Result<(Table, Move)> {
        let (table, side) = self.seated(user, id)?;
        Ok(self
            .thinking
            .run(Caller::User(user), move || table.hint(side).map(|mv| (table, mv)))
            .await??)
    }

    fn seated(&self, user: UserId, id: GameId) -> Result<(Table, Color)> {
        let table = load(&self.store, id)?;
        let side = table.side_of(user).ok_or_else(no_such_game)?;
        Ok((table, side))
    }
}
