//! The search behind the goals in which the learner keeps the move.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::{budget, defend};
use crate::exercise::{Answer, Judgement, Miss, Run, Unjudged};
use crate::rules::{Castle, Move, Position, Role, Squares};
use crate::search::{Budget, OutOfBudget};

pub struct Quest<'a> {
    /// The stars or pieces that are left. A move gets at most one of them.
    pub targets: Squares,
    /// The targets after a move, or none once it completes the goal.
    pub advance: &'a dyn Fn(&Position, Move, Squares) -> Option<Squares>,
    /// No move may let the other side win material or mate.
    pub safe: bool,
    pub moves_left: Option<u8>,
}

#[derive(Clone, Copy)]
enum Want {
    Shortest,
    /// Heads for the nearest target, which proves far sooner that a way exists.
    Any,
}

struct Node {
    position: Position,
    targets: Squares,
    moves: usize,
    came_by: Option<(usize, Move)>,
}

impl Quest<'_> {
    pub fn judge(&self, run: &Run, mv: Move) -> Result<Judgement, Unjudged> {
        let position = run.position();
        let targets = (self.advance)(position, mv, self.targets);
        let last_move = self.moves_left == Some(1);
        if targets.is_some() && last_move && run.accepted() == 0 {
            return Ok(Miss::OtherMove.into());
        }
        if let Some(judgement) = self.punishment(position, mv, &mut budget())? {
            return Ok(judgement);
        }
        let Some(targets) = targets else { return Ok(Judgement::Solved) };
        let rest = Quest {
            targets,
            moves_left: self.moves_left.map(|left| left.saturating_sub(1)),
            ..*self
        };
        // A search that runs out of budget has proved nothing against the move.
        if self.can_be_taken_back(position, mv)
            || rest.search(&position.play(mv).pass(), Want::Any) != Ok(None)
        {
            return Ok(Judgement::Continue { reply: None });
        }
        // A move that could be taken back costs at most two.
        let unhurried = Quest { moves_left: rest.moves_left.map(|left| left + 2), ..rest };
        let only_late = self.moves_left.is_some()
            && unhurried.search(&position.play(mv).pass(), Want::Any) != Ok(None);
        Ok(if only_late { Miss::TooSlow } else { Miss::OutOfReach(targets) }.into())
    }

    pub fn is_plain(&self, position: &Position, mv: Move) -> bool {
        let completes = (self.advance)(position, mv, self.targets).is_none();
        !self.safe && completes || self.can_be_taken_back(position, mv)
    }

    /// A shortest way, or any way if that is too hard to find after the learner has wandered off.
    pub fn way(&self, run: &Run) -> Result<Option<Vec<Move>>, OutOfBudget> {
        match self.search(run.position(), Want::Shortest) {
            Err(OutOfBudget) if run.accepted() > 0 => self.search(run.position(), Want::Any),
            found => found,
        }
    }

    pub fn best(&self, run: &Run) -> Result<Option<Answer>, Unjudged> {
        Ok(self.way(run)?.and_then(|way| way.first().copied()).map(Answer::Move))
    }

    pub fn par(&self, run: &Run) -> Option<usize> {
        self.way(run).ok().flatten().map(|way| way.len())
    }

    /// The target that a shortest way gets first.
    pub fn next_target(&self, run: &Run) -> Squares {
        let way = self.way(run).ok().flatten().unwrap_or_default();
        way.into_iter().map(|mv| mv.to).find(|&to| self.targets.contains(to)).into()
    }

    fn punishment(
        &self,
        position: &Position,
        mv: Move,
        budget: &mut Budget,
    ) -> Result<Option<Judgement>, OutOfBudget> {
        if self.safe { defend::punishment(&position.play(mv), 0, budget) } else { Ok(None) }
    }

    fn can_be_taken_back(&self, position: &Position, mv: Move) -> bool {
        !self.safe
            && self.moves_left.is_none()
            && position.role_at(mv.from) != Some(Role::Pawn)
            && position.victim(mv).is_none()
            && position.en_passant().is_none()
            && !position.in_check()
            && !Castle::both(position.turn()).into_iter().any(|castle| position.has_right(castle))
    }

    /// A*, with the number of targets left as the estimate.
    fn search(&self, start: &Position, want: Want) -> Result<Option<Vec<Move>>, OutOfBudget> {
        let budget = &mut budget();
        let limit = self.moves_left.map_or(usize::MAX, usize::from);
        let at_least = |node: &Node| node.moves + node.targets.len().max(1);
        let mut nodes =
            vec![Node { position: *start, targets: self.targets, moves: 0, came_by: None }];
        let mut open = BinaryHeap::from([Reverse((0, 0, 0))]);
        let mut fewest_moves = FxHashMap::default();
        while let Some(Reverse((_, _, index))) = open.pop() {
            let Node { position, targets, moves, .. } = nodes[index];
            for mv in position.legal_moves().into_iter().filter(|_| moves < limit) {
                budget.spend(1)?;
                if self.punishment(&position, mv, budget)?.is_some() {
                    continue;
                }
                let Some(targets) = (self.advance)(&position, mv, targets) else {
                    let earlier = std::iter::successors(nodes[index].came_by, |&(parent, _)| {
                        nodes[parent].came_by
                    });
                    let mut way: Vec<_> =
                        [mv].into_iter().chain(earlier.map(|(_, mv)| mv)).collect();
                    way.reverse();
                    return Ok(Some(way));
                };
                let node = Node {
                    position: position.play(mv).pass(),
                    targets,
                    moves: moves + 1,
                    came_by: Some((index, mv)),
                };
                let known =
                    fewest_moves.entry((node.position.key(), targets)).or_insert(usize::MAX);
                if node.moves < *known && at_least(&node) <= limit {
                    *known = node.moves;
                    open.push(Reverse(match want {
                        Want::Shortest => (at_least(&node), targets.len(), nodes.len()),
                        Want::Any => (targets.len(), node.moves, nodes.len()),
                    }));
                    nodes.push(node);
                }
            }
        }
        Ok(None)
    }
}
