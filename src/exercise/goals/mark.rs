//! Marking a set of squares that the engine works out.

use serde::{Deserialize, Serialize};

use super::{Task, budget};
use crate::exercise::{Answer, Flaw, Input, Judgement, Miss, Run, Unjudged};
use crate::rules::{Color, Flight, Move, Piece, Position, Role, Square, Squares, reach};
use crate::search::exchange;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mark {
    #[serde(default)]
    pub what: What,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub of: Option<Square>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub piece: Option<Role>,
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::EnumIter,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum What {
    #[default]
    Moves,
    Captures,
    Attacks,
    Attackers,
    Defenders,
    Square,
    File,
    Rank,
    Diagonals,
    Pieces,
    Checkers,
    Guarded,
    Pinned,
    Hanging,
}

impl Mark {
    pub fn wanted(&self, position: &Position) -> Result<Squares, Flaw> {
        let square = || self.of.ok_or(Flaw::Missing("of"));
        let piece = || {
            square().and_then(|at| Ok((at, position.piece_at(at).ok_or(Flaw::NoPiece(at))?.color)))
        };
        let pinned = |color| position.pins(color).map(|pin| pin.front);
        Ok(match self.what {
            What::Moves => position.targets_of(piece()?.0),
            What::Captures => {
                piece().map(|(at, color)| captures(&position.with_turn(color), at))?
            }
            What::Attacks => position.attacks_from(piece()?.0),
            What::Attackers => piece().map(|(at, color)| position.attackers(at, !color))?,
            What::Defenders => piece().map(|(at, color)| position.attackers(at, color))?,
            What::Square => square()?.into(),
            What::File => Squares::file(square()?.file()),
            What::Rank => Squares::rank(square()?.rank()),
            What::Diagonals => {
                reach(Piece::new(Color::White, Role::Bishop), square()?, Squares::NONE)
            }
            What::Pieces => position.all(self.piece.ok_or(Flaw::Missing("piece"))?),
            What::Checkers => position.checkers(),
            What::Guarded => {
                let flights = position.check_report().into_iter().flat_map(|report| report.flights);
                flights
                    .filter(|(_, flight)| matches!(flight, Flight::Guarded { .. }))
                    .map(|(square, _)| square)
                    .collect()
            }
            What::Pinned => Color::BOTH.into_iter().flat_map(pinned).collect(),
            What::Hanging => hanging(&position.pass())?,
        })
    }

    /// For a marked square that the piece cannot go to, the referee knows why.
    fn excess(&self, run: &Run, extra: Squares) -> Miss {
        let refusal = self
            .of
            .zip(extra.first())
            .filter(|_| matches!(self.what, What::Moves | What::Captures))
            .and_then(|(from, to)| {
                let position = run.position().with_turn(run.position().piece_at(from)?.color);
                let mv = Move::new(from, to);
                position
                    .judge(Move { promotion: position.promotes(mv).then_some(Role::Queen), ..mv })
                    .err()
            });
        refusal
            .filter(|refusal| refusal.tried.from != refusal.tried.to)
            .map_or(Miss::ExtraSquares(extra), Miss::Refused)
    }
}

fn captures(position: &Position, from: Square) -> Squares {
    position.targets_of(from).iter().map(|to| position.victim(Move::new(from, to))).collect()
}

/// The pieces that the side to move wins material by capturing.
fn hanging(position: &Position) -> Result<Squares, Flaw> {
    let budget = &mut budget();
    let mut hanging = Squares::NONE;
    for mv in position.legal_moves().into_iter().filter(|&mv| position.victim(mv).is_some()) {
        if exchange::settled_gain(position, mv, budget).map_err(|_| Flaw::OutOfBudget)? > 0 {
            hanging |= position.victim(mv);
        }
    }
    Ok(hanging)
}

/// Solved when exactly the `wanted` squares are marked.
pub(super) fn compare(marked: Squares, wanted: Squares) -> Option<Miss> {
    if (marked - wanted).any() {
        Some(Miss::ExtraSquares(marked - wanted))
    } else {
        (marked != wanted).then(|| Miss::MissedSquares((wanted - marked).len()))
    }
}

impl Task for Mark {
    fn judge(&self, run: &Run, answer: &Answer) -> Result<Judgement, Unjudged> {
        let wanted = self.wanted(run.position()).map_err(|_| Unjudged::OutOfBudget)?;
        Ok(match compare(answer.as_squares()?, wanted) {
            Some(Miss::ExtraSquares(extra)) => self.excess(run, extra).into(),
            Some(miss) => miss.into(),
            None => Judgement::Solved,
        })
    }

    fn best(&self, run: &Run) -> Result<Option<Answer>, Unjudged> {
        Ok(self.wanted(run.position()).ok().map(Answer::Squares))
    }

    fn inspect(&self, run: &Run) -> Result<(), Flaw> {
        if self.wanted(run.position())?.is_empty() { Err(Flaw::StartsSolved) } else { Ok(()) }
    }

    fn input(&self, _: &Run) -> Input {
        Input::Squares
    }

    /// A square, file or rank is to be found by its name.
    fn focus(&self, _: &Run) -> Squares {
        self.of.filter(|_| !matches!(self.what, What::Square | What::File | What::Rank)).into()
    }

    fn may_search(&self) -> bool {
        self.what == What::Hanging
    }
}
