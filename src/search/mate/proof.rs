//! The AND/OR search: the attacker needs one move that mates, the defender one that does not lose.

use super::checks::Checks;
use super::evasion::is_mate;
use super::last_move::mate_in_one;
use super::moves::Moves;
use super::node::Node;
use super::order::{Agenda, Record, attack_score, list_defences};
use super::squares::{ALL, ATTACKER, DEFENDER};
use super::step::Step;
use super::table::{Key, Table};
use super::two_mover::TwoMover;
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

impl Mate {
    /// The same mate, seen from before the attacker's `key`.
    pub fn led_by(self, key: Step) -> Self {
        Self { moves: self.moves + 1, step: key }
    }
}

pub const MATED: Mate = Mate { moves: 0, step: Step::NONE };

pub type Proved = Result<Option<Mate>, OutOfBudget>;

/// One question's search. It starts from nothing, so that no answer or cost depends on an earlier
/// question.
pub struct Proof<'a> {
    table: &'a mut Table,
    budget: &'a mut Budget,
    agenda: Agenda,
    two_mover: TwoMover,
    record: Record,
    /// For each number of moves left, the defence that last held.
    killers: [Step; 256],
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
            two_mover: TwoMover::new(),
            record: Record::new(),
            killers: [Step::NONE; 256],
            threats: [Step::NONE; 256],
        }
    }

    pub fn spent(&self) -> u64 {
        self.budget.spent()
    }

    /// A mate within `moves`, with the attacker to move.
    pub fn attack(&mut self, node: &Node, moves: u8, width: Width) -> Proved {
        match moves {
            0 => Ok(None),
            1 => Ok(mate_in_one(node).map(|key| MATED.led_by(key))),
            _ => self.remembered(Key::of(node, ATTACKER), moves, width, |proof, _| match moves {
                2 => proof.two_mover.attack(node, width, proof.budget),
                _ => proof.try_attacks(node, moves, width),
            }),
        }
    }

    /// A mate within `moves` against every defence, with the defender to move.
    pub fn defend(&mut self, node: &Node, moves: u8, width: Width) -> Proved {
        self.budget.spend(1)?;
        match moves {
            0 => Ok(is_mate(node).then_some(MATED)),
            1 => Ok(self.two_mover.defend(node, Step::NONE).ok()),
            _ => self.remembered(Key::of(node, DEFENDER), moves, width, |proof, held| {
                proof.try_defences(node, moves, width, held)
            }),
        }
    }

    /// The table's answer, or else that of `search`, which may read and change the move kept for
    /// the position.
    #[inline(always)]
    fn remembered(
        &mut self,
        key: Key,
        moves: u8,
        width: Width,
        search: impl FnOnce(&mut Self, &mut Step) -> Proved,
    ) -> Proved {
        let mut known = self.table.get(key);
        if known.mates_within(moves) {
            return Ok(Some(Mate { moves: known.mate_in, step: known.step }));
        }
        if known.safe_for(width) >= moves {
            return Ok(None);
        }
        let mut held = known.step;
        let mate = search(self, &mut held)?;
        match mate {
            // The table cannot say "mate in no moves", and need not.
            Some(Mate { moves: 0, .. }) => return Ok(mate),
            Some(mate) => (known.mate_in, known.step) = (mate.moves, mate.step),
            None => known.note_safe(moves, width, held),
        }
        self.table.put(key, known);
        Ok(mate)
    }

    fn try_attacks(&mut self, node: &Node, moves: u8, width: Width) -> Proved {
        if let Some(key) = mate_in_one(node) {
            return Ok(Some(MATED.led_by(key)));
        }
        let mark = self.agenda.open();
        self.list_attacks(node, self.threats[usize::from(moves)], width);
        while let Some(step) = self.agenda.take_best(mark) {
            let next = node.after(ATTACKER, step);
            let rest = if next.checkers(DEFENDER) != 0 { Some(width) } else { width.after_quiet() };
            if let Some(rest) = rest
                && let Some(mate) = self.defend(&next, moves - 1, rest)?
            {
                self.agenda.close(mark);
                self.threats[usize::from(moves)] = step;
                return Ok(Some(mate.led_by(step)));
            }
        }
        Ok(None)
    }

    fn list_attacks(&mut self, node: &Node, threat: Step, width: Width) {
        let checks = Checks::by(ATTACKER, node);
        for reach in Moves::of::<ATTACKER>(node).pieces() {
            let allowed =
                if width == Width::Checks { checks.targets(reach.piece, reach.from) } else { ALL };
            for step in reach.steps(allowed) {
                self.agenda.add(step, if step == threat { 1000 } else { attack_score(node, step) });
            }
        }
    }

    /// `held` is the defence that held in a shorter or narrower search, and becomes the one that
    /// holds now.
    fn try_defences(&mut self, node: &Node, moves: u8, width: Width, held: &mut Step) -> Proved {
        let replies = Moves::of::<DEFENDER>(node);
        if replies.is_empty() {
            return Ok((node.checkers(DEFENDER) != 0).then_some(MATED));
        }
        let (mark, killer) = (self.agenda.open(), self.killers[usize::from(moves)]);
        list_defences(node, &replies, &mut self.agenda, |step| {
            self.record.score(step) + 15 * i32::from(step == killer) + 20 * i32::from(step == *held)
        });
        let mut longest = MATED;
        while let Some(step) = self.agenda.take_best(mark) {
            let mate = self.attack(&node.after(DEFENDER, step), moves, width)?;
            self.record.note(step, mate.is_none());
            match mate {
                Some(mate) if mate.moves > longest.moves => longest = Mate { step, ..mate },
                Some(_) => {}
                None => {
                    self.agenda.close(mark);
                    (self.killers[usize::from(moves)], *held) = (step, step);
                    return Ok(None);
                }
            }
        }
        Ok(Some(longest))
    }
}
