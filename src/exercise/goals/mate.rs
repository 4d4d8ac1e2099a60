//! Mate in N: every move that keeps the mate in time is accepted, and the defence is the longest.

use serde::{Deserialize, Serialize};

use super::{Task, in_range, mate_in_one, one};
use crate::exercise::{Answer, Flaw, Judgement, Miss, Run, Unjudged};
use crate::rules::{CheckAnswer, Ending, Move, Position, Squares};
use crate::search::mate::{self, Defence, with_prover};
use crate::search::{Budget, exchange};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Mate {
    #[serde(default = "one")]
    pub mate_in: u8,
}

impl Mate {
    pub const LONGEST: u8 = 30;
    /// For one verdict or hint. Past it there is no verdict, rather than a wrong one.
    pub const VERDICT_NODES: u64 = 20_000_000;
    /// Telling a slower mate from none only words the verdict, so it must not keep a child waiting.
    const SLOWER_MATE_NODES: u64 = 50_000;
}

/// A mate in one is found on any teaching board; a longer one needs the prover, and so a real position.
pub(super) fn check_provable(position: &Position, moves: u8) -> Result<(), Flaw> {
    if moves == 1 { Ok(()) } else { position.check_searchable().map_err(Flaw::Unsearchable) }
}

/// The shortest mate within `moves` for the side to move, with the longest defence.
pub(super) fn forced_line(position: &Position, moves: u8) -> Result<Option<Vec<Move>>, Unjudged> {
    if moves <= 1 {
        return Ok(mate_in_one(position).map(|mate| vec![mate]));
    }
    let solution = with_prover(|prover| {
        prover.solve(position, moves, &mut Budget::nodes(Mate::VERDICT_NODES))
    })?;
    Ok(solution.map(|solution| solution.line))
}

fn defence(after: &Position, moves_left: u8, nodes: u64) -> Result<Defence, mate::Error> {
    with_prover(|prover| prover.defence(after, moves_left, &mut Budget::nodes(nodes)))
}

/// Why the last move allowed is no mate.
fn last_move_miss(after: &Position) -> Judgement {
    let clearest = |&reply: &Move| (after.check_answer(reply), -exchange::gain(after, reply));
    let Some(reply) =
        after.legal_moves().into_iter().filter(|_| after.in_check()).min_by_key(clearest)
    else {
        return Miss::NotCheck.into();
    };
    let miss = match after.check_answer(reply) {
        CheckAnswer::Capture => Miss::CheckerCaptured,
        CheckAnswer::MoveAway => Miss::KingEscapes,
        CheckAnswer::Block => Miss::CheckBlocked,
    };
    miss.shown_by([reply])
}

impl Task for Mate {
    fn judge(&self, run: &Run, answer: &Answer) -> Result<Judgement, Unjudged> {
        let after = run.position().play(answer.as_move()?);
        let moves_left = run.moves_left(self.mate_in).saturating_sub(1);
        Ok(match after.mate_or_stalemate() {
            Some(Ending::Checkmate) => Judgement::Solved,
            Some(_) => Miss::Stalemate.into(),
            None if moves_left == 0 => last_move_miss(&after),
            None => match defence(&after, moves_left, Self::VERDICT_NODES)? {
                Defence::Longest { reply, .. } => Judgement::Continue { reply: Some(reply) },
                Defence::Refutes(reply) => {
                    match defence(&after, moves_left + 1, Self::SLOWER_MATE_NODES) {
                        Ok(Defence::Longest { reply, .. }) => Miss::SlowerMate.shown_by([reply]),
                        Ok(Defence::Refutes(lasting)) => Miss::Defended.shown_by([lasting]),
                        _ => Miss::Defended.shown_by([reply]),
                    }
                }
                Defence::Mated => Judgement::Solved,
                Defence::Stalemate => Miss::Stalemate.into(),
            },
        })
    }

    fn best(&self, run: &Run) -> Result<Option<Answer>, Unjudged> {
        let line = forced_line(run.position(), run.moves_left(self.mate_in))?;
        Ok(line.and_then(|line| line.first().copied()).map(Answer::Move))
    }

    fn inspect(&self, run: &Run) -> Result<(), Flaw> {
        in_range("mate-in", self.mate_in, Self::LONGEST)?;
        check_provable(run.position(), self.mate_in)
    }

    /// The king, and the squares that it could still run to.
    fn clue(&self, run: &Run) -> Squares {
        let king = run.position().king(!run.learner());
        king.map_or(Squares::NONE, |king| run.position().targets_of(king) | king)
    }

    fn is_plain(&self, run: &Run, _: Move) -> bool {
        run.moves_left(self.mate_in) <= 1
    }

    fn may_search(&self) -> bool {
        self.mate_in > 1
    }
}

/// An exercise that passed [`Task::inspect`] stays searchable, so only the budget can run out.
impl From<mate::Error> for Unjudged {
    fn from(_: mate::Error) -> Self {
        Self::OutOfBudget
    }
}
