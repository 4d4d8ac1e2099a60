//! Setting up the board: for each kind of piece that is missing, mark where it starts.

use serde::{Deserialize, Serialize};

use super::{Task, mark};
use crate::exercise::{Answer, Flaw, Input, Judgement, Run, Unjudged};
use crate::rules::{Color, Piece, Position, Role, Squares};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SetUp {}

/// From the corners inwards, as children are taught.
const ORDER: [Role; 6] =
    [Role::Rook, Role::Knight, Role::Bishop, Role::Queen, Role::King, Role::Pawn];

impl SetUp {
    /// The squares that differ from the start position.
    pub fn misplaced(position: &Position) -> Squares {
        Squares::ALL.filter(|square| position.piece_at(square) != Position::START.piece_at(square))
    }

    /// Each kind of piece that is still missing, with its empty home squares.
    pub fn missing(position: &Position) -> impl Iterator<Item = (Piece, Squares)> {
        let pieces =
            Color::BOTH.into_iter().flat_map(|color| ORDER.map(|role| Piece::new(color, role)));
        let homes = pieces.map(|piece| {
            (piece, Position::START.pieces(piece.color, piece.role) - position.occupied())
        });
        homes.filter(|(_, empty)| empty.any())
    }

    fn next_homes(run: &Run) -> Squares {
        Self::missing(run.position()).next().map_or(Squares::NONE, |(_, homes)| homes)
    }
}

impl Task for SetUp {
    fn judge(&self, run: &Run, answer: &Answer) -> Result<Judgement, Unjudged> {
        Ok(match mark::compare(answer.as_squares()?, Self::next_homes(run)) {
            Some(miss) => miss.into(),
            None if Self::missing(run.position()).count() > 1 => {
                Judgement::Continue { reply: None }
            }
            None => Judgement::Solved,
        })
    }

    fn best(&self, run: &Run) -> Result<Option<Answer>, Unjudged> {
        Ok(Some(Answer::Squares(Self::next_homes(run))))
    }

    fn inspect(&self, run: &Run) -> Result<(), Flaw> {
        let misplaced = Self::misplaced(run.position());
        if (misplaced & run.position().occupied()).any() || !run.exercise().lead_in.is_empty() {
            return Err(Flaw::NotAtHome);
        }
        if misplaced.is_empty() { Err(Flaw::StartsSolved) } else { Ok(()) }
    }

    fn input(&self, _: &Run) -> Input {
        Input::Squares
    }

    fn may_search(&self) -> bool {
        false
    }

    fn position_after_marks(&self, run: &Run) -> Option<Position> {
        Some(Position::START.without(!(run.position().occupied() | Self::next_homes(run))))
    }
}
