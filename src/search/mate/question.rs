//! The searches that make up one answer, which share a table.

use chess::{BitBoard, ChessMove, Color, Square};

use super::moves::Moves;
use super::node::Node;
use super::proof::{Mate, Proof};
use super::replies::most_instructive_first;
use super::squares::{ATTACKER, DEFENDER};
use super::step::Step;
use super::width::{Passes, Width};
use crate::rules::Move;
use crate::search::OutOfBudget;

pub struct Question<'a> {
    pub proof: Proof<'a>,
    pub attacker: Color,
}

impl Question<'_> {
    pub fn shortest(&mut self, node: &Node, within: u8) -> Result<Option<Mate>, OutOfBudget> {
        (1..=within)
            .find_map(|moves| self.proof.attack(node, moves, Width::Full).transpose())
            .transpose()
    }

    /// Deepens a search of each width in turn, so that neither a generous `within` nor a wrong
    /// width costs much.
    pub fn any(&mut self, node: &Node, within: u8) -> Result<Option<Mate>, OutOfBudget> {
        let mut passes = Passes::up_to(within);
        while let Some((width, moves)) = passes.next_pass() {
            let before = self.proof.spent();
            if let Some(mate) = self.proof.attack(node, moves, width)? {
                return Ok(Some(mate));
            }
            passes.failed(width, self.proof.spent() - before);
        }
        Ok(None)
    }

    pub fn keys(&mut self, node: &Node, within: u8) -> Result<Vec<Step>, OutOfBudget> {
        let mut keys = Vec::new();
        for step in Moves::of::<ATTACKER>(node).steps() {
            if within > 0
                && self
                    .proof
                    .defend(&node.after(ATTACKER, step), within - 1, Width::Full)?
                    .is_some()
            {
                keys.push(step);
            }
        }
        keys.sort_by_cached_key(|&key| self.on_board(key).to_string());
        Ok(keys)
    }

    /// Plays out `mate`, which is the shortest, against the defence that puts it off longest.
    pub fn longest_line(
        &mut self,
        mut node: Node,
        mut mate: Mate,
    ) -> Result<Vec<Step>, OutOfBudget> {
        let mut line = vec![mate.step];
        'line: while mate.moves > 1 {
            let attacked = node.after(ATTACKER, mate.step);
            for reply in most_instructive_first(&attacked) {
                node = attacked.after(DEFENDER, reply);
                if self.proof.attack(&node, mate.moves - 2, Width::Full)?.is_none()
                    && let Some(rest) = self.proof.attack(&node, mate.moves - 1, Width::Full)?
                {
                    line.extend([reply, rest.step]);
                    mate = rest;
                    continue 'line;
                }
            }
            unreachable!("some defence holds out as long as the shortest mate");
        }
        Ok(line)
    }

    /// Plays out `mate` along its proof, nearly all of which is still in the table.
    pub fn moves_of_proof(
        &mut self,
        mut node: Node,
        mut mate: Mate,
    ) -> Result<Vec<Move>, OutOfBudget> {
        let (mut line, mut side) = (Vec::new(), ATTACKER);
        while mate.moves > 0 {
            line.push(mate.step);
            (node, side) = (node.after(side, mate.step), !side);
            let rest = match side {
                ATTACKER => self.proof.attack(&node, mate.moves, Width::Full)?,
                DEFENDER => self.proof.defend(&node, mate.moves - 1, Width::Full)?,
            };
            mate = rest.expect("every line of a proved mate is a mate");
        }
        Ok(self.moves(&line))
    }

    pub fn moves(&self, steps: &[Step]) -> Vec<Move> {
        steps.iter().map(|&step| self.on_board(step).into()).collect()
    }

    /// Undoes the mirroring of `Node::new`.
    pub fn on_board(&self, step: Step) -> ChessMove {
        let real = |square: Square| match self.attacker {
            Color::White => square,
            Color::Black => BitBoard::from_square(square).reverse_colors().to_square(),
        };
        ChessMove::new(real(step.from()), real(step.to()), step.promotes().then(|| step.placed()))
    }
}
