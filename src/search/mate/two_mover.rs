//! The last two moves, where nearly all of a proof's time goes.

use super::checks::Checks;
use super::evasion::is_mate;
use super::last_move::mate_in_one;
use super::moves::Moves;
use super::node::Node;
use super::order::{Agenda, list_defences};
use super::proof::{MATED, Mate, Proved};
use super::squares::{ATTACKER, DEFENDER};
use super::standing::Doubts;
use super::step::Step;
use super::width::Width;
use crate::search::Budget;

/// With fewer quiet moves than this, playing each is cheaper than working out the doubts.
const FEWEST_TO_SIFT: u32 = 7;

/// Remembers what worked in neighbouring positions, to try it before any move is generated.
pub struct TwoMover {
    agenda: Agenda,
    /// The defence that last held against a quiet move.
    killer: Step,
    /// The defence that last refuted quiet moves in bulk.
    standing: Step,
    /// For each move of the attacker, the defence that last held.
    counters: [Step; Step::ARRIVALS],
    /// The move that last mated.
    threat: Step,
}

/// The attack holds the mate, or this reply refutes it: `Step::NONE` for stalemate.
type Tried = Result<Mate, Step>;

impl TwoMover {
    pub fn new() -> Self {
        Self {
            agenda: Agenda::default(),
            killer: Step::NONE,
            standing: Step::NONE,
            counters: [Step::NONE; Step::ARRIVALS],
            threat: Step::NONE,
        }
    }

    /// A mate within two moves.
    pub fn attack(&mut self, node: &Node, width: Width, budget: &mut Budget) -> Proved {
        let checks = Checks::by(ATTACKER, node);
        let mut moves = Moves::of::<ATTACKER>(node);
        budget.spend(1)?;
        for reach in moves.pieces() {
            for step in reach.steps(checks.targets(reach.piece, reach.from)) {
                budget.spend(1)?;
                if let Ok(rest) = self.defend(&node.after(ATTACKER, step), step) {
                    return Ok(Some(rest.led_by(step)));
                }
            }
        }
        if width == Width::Checks {
            return Ok(None);
        }
        moves.restrict(|reach| !checks.targets(reach.piece, reach.from));
        self.try_quiet_moves(node, &mut moves, budget)
    }

    fn try_quiet_moves(&mut self, node: &Node, moves: &mut Moves, budget: &mut Budget) -> Proved {
        // Sifts with the standing defence, and once more with the first other one that holds.
        let mut sifted = self.standing;
        let mut may_sift = node.checkers(ATTACKER) == 0 && self.sift(node, moves, sifted);
        while let Some(step) = moves.pop() {
            budget.spend(1)?;
            let next = node.after(ATTACKER, step);
            if !holds(&next, self.killer) {
                match self.defend(&next, step) {
                    Ok(rest) => return Ok(Some(rest.led_by(step))),
                    Err(defence) => self.killer = defence,
                }
            }
            if may_sift && self.killer != sifted {
                sifted = self.killer;
                self.sift(node, moves, sifted);
                may_sift = false;
            }
        }
        Ok(None)
    }

    /// Drops the quiet moves that `defence` is sure to refute. False if too few were left to
    /// bother.
    fn sift(&mut self, node: &Node, moves: &mut Moves, defence: Step) -> bool {
        let worthwhile = moves.count() >= FEWEST_TO_SIFT;
        if worthwhile && let Some(doubts) = Doubts::left_by(defence, node) {
            moves.restrict(|reach| doubts.targets(reach));
            (self.standing, self.killer) = (defence, defence);
        }
        worthwhile
    }

    /// A mate in one against every defence to `attack`, which has just been played.
    pub fn defend(&mut self, node: &Node, attack: Step) -> Tried {
        let counter = self.counters[attack.arrival()];
        if holds(node, counter) {
            return Err(counter);
        }
        self.try_all(node).inspect_err(|&defence| self.counters[attack.arrival()] = defence)
    }

    fn try_all(&mut self, node: &Node) -> Tried {
        let replies = Moves::of::<DEFENDER>(node);
        if replies.is_empty() {
            return if node.checkers(DEFENDER) != 0 { Ok(MATED) } else { Err(Step::NONE) };
        }
        self.agenda.close(0);
        list_defences(node, &replies, &mut self.agenda, |_| 0);
        let mut last = Step::NONE;
        while let Some(step) = self.agenda.take_best(0) {
            let next = node.after(DEFENDER, step);
            if !next.after_borrowed(ATTACKER, self.threat).is_some_and(|end| is_mate(&end)) {
                self.threat = mate_in_one(&next).ok_or(step)?;
            }
            last = step;
        }
        Ok(Mate { moves: 1, step: last })
    }
}

#[inline(always)]
fn holds(node: &Node, defence: Step) -> bool {
    node.after_borrowed(DEFENDER, defence).is_some_and(|next| mate_in_one(&next).is_none())
}
