//! Which numbered requests a game has carried out, so that one sent twice counts once.

use std::collections::VecDeque;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Denied, Seat, Table};
use crate::accounts::UserId;
use crate::rules::Color;

/// More than a long game needs; only take-backs can pile up more.
const MOST: usize = 500;

/// A client's number for a request. Each user counts for themselves, and for each kind of request.
#[derive(Clone, Copy, Debug)]
pub struct Numbered {
    pub user: UserId,
    pub seq: u64,
    pub kind: &'static str,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Receipt {
    /// By seat, so that erasing a user leaves no trace here.
    side: Color,
    seq: u64,
    kind: String,
    /// The game's version afterwards.
    version: u64,
    /// The moves that it added; none once they have been taken back.
    plies: Option<Range<usize>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Receipts(VecDeque<Receipt>);

impl Receipts {
    pub fn void_after(&mut self, ply: usize) {
        for receipt in &mut self.0 {
            receipt.plies.take_if(|plies| plies.end > ply);
        }
    }
}

impl Table {
    /// Notes a request that has just been carried out, and that found `ply` moves on the board.
    pub fn sign(&mut self, request: Numbered, ply: usize) {
        let Some(side) = self.signer(request.user) else { return };
        let plies = Some(ply.min(self.game.ply())..self.game.ply());
        let receipts = &mut self.receipts.0;
        receipts.push_front(Receipt {
            side,
            seq: request.seq,
            kind: request.kind.into(),
            version: self.version,
            plies,
        });
        receipts.truncate(MOST);
    }

    /// If the request was carried out before: the game as that left it, and how many moves it found.
    pub fn repeat(&self, request: Numbered) -> Result<Option<(Self, usize)>, Denied> {
        let wanted = (self.signer(request.user), request.seq, request.kind);
        let same =
            |receipt: &&Receipt| (Some(receipt.side), receipt.seq, receipt.kind.as_str()) == wanted;
        let Some(receipt) = self.receipts.0.iter().find(same) else { return Ok(None) };
        let plies = receipt.plies.clone().ok_or(Denied::GameChanged)?;
        let mut then = self.clone();
        if receipt.version != self.version {
            then = Self {
                game: self.game.rewound(plies.end),
                version: receipt.version,
                review: None,
                ..then
            };
        }
        Ok(Some((then, plies.start)))
    }

    fn signer(&self, user: UserId) -> Option<Color> {
        Color::BOTH.into_iter().find(|&side| self.seat(side) == Seat::User(user))
    }
}
