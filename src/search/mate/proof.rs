//! The AND/OR search: the attacker needs one move that mates, the defender one that does not lose.

use super::checks::Checks;
use super::last_move::{is_mate, mate_in_one};
use super::moves::Moves;
use super::node::Node;
use super::order::{Agenda, attack_score, list_defences};
use super::squares::{ALL, ATTACKER, DEFENDER};
use super::step::Step;
use super::table::{Key, Known, Table};
use super::width::Width;
use crate::search::{Budget, OutOfBudget};

/// A proved mate, though perhaps not the shortest.
#[derive(Clone, Copy, Debug)]
pub struct Mate {
    /// The attacker's moves still to be played, at most.
    pub moves: u8,
    /// The key, or with the defender to move the reply whose proof is longest.
    pub step: Step,
}

pub type Proved = Result<Option<Mate>, OutOfBudget>;

const MATED: Mate = Mate { moves: 0, step: Step::NONE };

/// One question's search. It starts from nothing, so that no answer or cost depends on an earlier question.
pub struct Proof<'a> {
    table: &'a mut Table,
    budget: &'a mut Budget,
    agenda: Agenda,
    /// For each number of moves left, the defence that last held.
    killers: [Step; 256],
    /// For each move of the attacker, the defence that last held just before the mating move.
    counters: [Step; Step::ARRIVALS],
    /// For each number of moves left, the key that last mated.
    threats: [Step; 256],
}

impl<'a> Proof<'a> {
    pub fn new(table: &'a mut Table, budget: &'a mut Budget) -> Self {
        table.clear();
        Self {
            table,
            budget,
            agenda: Agenda::default(),
            killers: [Step::NONE; 256],
            counters: [Step::NONE; Step::ARRIVALS],
            threats: [Step::NONE; 256],
        }
    }

    /// A mate within `moves`, with the attacker to move.
    pub fn attack(&mut self, node: &Node, moves: u8, width: Width) -> Proved {
        if moves <= 1 {
            return Ok(mate_in_one(node).filter(|_| moves == 1).map(|step| Mate { moves, step }));
        }
        let key = Key::of(node, ATTACKER);
        let mut known = self.table.get(key);
        if known.mates_within(moves) {
            return Ok(Some(Mate { moves: known.mate_in, step: known.step }));
        }
        if known.safe_for(width) >= moves {
            return Ok(None);
        }
        let mut mate = None;
        if known.safe_for(Width::Checks) == 0 {
            mate = self.attack(node, 1, width)?;
        }
        if width != Width::Checks && moves > 2 && mate.is_none() {
            mate = self.attack(node, moves, Width::Checks)?;
            if mate.is_none() {
                mate = self.attack(node, moves - 1, width)?;
            }
        }
        if mate.is_none() {
            mate = if moves == 2 {
                self.mate_in_two(node, width)?
            } else {
                self.try_attacks(node, moves, width)?
            };
        }
        self.record(key, &mut known, mate, moves, width);
        Ok(mate)
    }

    fn record(&mut self, key: Key, known: &mut Known, mate: Option<Mate>, moves: u8, width: Width) {
        match mate {
            Some(mate) => (known.mate_in, known.step) = (mate.moves, mate.step),
            None => known.note_safe(moves, width),
        }
        self.table.put(key, *known);
    }

    fn try_attacks(&mut self, node: &Node, moves: u8, width: Width) -> Proved {
        let checks = Checks::by(ATTACKER, node);
        let mark = self.agenda.open();
        for reach in Moves::of::<ATTACKER>(node).pieces() {
            let mask =
                if width == Width::Checks { checks.targets(reach.piece, reach.from) } else { ALL };
            for step in reach.steps(mask) {
                let bonus = 1000 * i32::from(step == self.threats[usize::from(moves)]);
                self.agenda
                    .add(step, bonus + attack_score(node, step, &node.after(ATTACKER, step)));
            }
        }
        while let Some(step) = self.agenda.take_best(mark) {
            let next = node.after(ATTACKER, step);
            let rest = if next.checkers(DEFENDER) != 0 { Some(width) } else { width.after_quiet() };
            if let Some(rest) = rest
                && let Some(mate) = self.defend(&next, moves - 1, rest)?
            {
                self.agenda.close(mark);
                self.threats[usize::from(moves)] = step;
                return Ok(Some(Mate { moves: mate.moves + 1, step }));
            }
        }
        Ok(None)
    }

    /// A mate within `moves` against every defence, with the defender to move.
    pub fn defend(&mut self, node: &Node, moves: u8, width: Width) -> Proved {
        self.budget.spend(1)?;
        match moves {
            0 => return Ok(is_mate(node).then_some(MATED)),
            1 => return Ok(self.last_defence(node, Step::NONE)),
            _ => {}
        }
        let key = Key::of(node, DEFENDER);
        let mut known = self.table.get(key);
        if known.mates_within(moves) {
            return Ok(Some(Mate { moves: known.mate_in, step: known.step }));
        }
        if known.safe_for(width) >= moves {
            return Ok(None);
        }
        let replies = Moves::of::<DEFENDER>(node);
        if replies.is_empty() {
            return Ok((node.checkers(DEFENDER) != 0).then_some(MATED));
        }
        let mark = self.agenda.open();
        list_defences(
            node,
            &replies,
            [self.killers[usize::from(moves)], known.step],
            &mut self.agenda,
        );
        let mut longest = Some(MATED);
        while let Some(step) = self.agenda.take_best(mark) {
            let Some(mate) = self.attack(&node.after(DEFENDER, step), moves, width)? else {
                self.killers[usize::from(moves)] = step;
                if known.mate_in == 0 {
                    known.step = step;
                }
                longest = None;
                break;
            };
            longest = longest
                .filter(|longest| longest.moves >= mate.moves)
                .or(Some(Mate { step, ..mate }));
        }
        self.agenda.close(mark);
        self.record(key, &mut known, longest, moves, width);
        Ok(longest)
    }

    fn mate_in_two(&mut self, node: &Node, width: Width) -> Proved {
        let checks = Checks::by(ATTACKER, node);
        let moves = Moves::of::<ATTACKER>(node);
        let mut tried = 1;
        let mut key = None;
        'passes: for flip in [0, ALL] {
            for reach in moves.pieces() {
                for step in reach.steps(checks.targets(reach.piece, reach.from) ^ flip) {
                    tried += 1;
                    if self.last_defence(&node.after(ATTACKER, step), step).is_some() {
                        key = Some(Mate { moves: 2, step });
                        break 'passes;
                    }
                }
            }
            if width == Width::Checks {
                break;
            }
        }
        self.budget.spend(tried)?;
        Ok(key)
    }

    /// A mate in one against every defence to `attack`. What held before is tried before any move is generated.
    fn last_defence(&mut self, node: &Node, attack: Step) -> Option<Mate> {
        let (killer, counter) = (self.killers[1], self.counters[attack.arrival()]);
        let holds = |step| {
            node.after_borrowed(DEFENDER, step).is_some_and(|next| mate_in_one(&next).is_none())
        };
        if holds(killer) || counter != killer && holds(counter) {
            return None;
        }
        let replies = Moves::of::<DEFENDER>(node);
        if replies.is_empty() {
            return (node.checkers(DEFENDER) != 0).then_some(MATED);
        }
        let mark = self.agenda.open();
        list_defences(node, &replies, [Step::NONE; 2], &mut self.agenda);
        let mut lost = None;
        while let Some(step) = self.agenda.take_best(mark) {
            let next = node.after(DEFENDER, step);
            if !next.after_borrowed(ATTACKER, self.threats[1]).is_some_and(|end| is_mate(&end)) {
                let Some(mate) = mate_in_one(&next) else {
                    self.agenda.close(mark);
                    (self.killers[1], self.counters[attack.arrival()]) = (step, step);
                    return None;
                };
                self.threats[1] = mate;
            }
            lost = lost.or(Some(Mate { moves: 1, step }));
        }
        lost
    }
}
