//! The questions that the prover answers.

use std::cell::RefCell;

use super::node::Node;
use super::proof::{Mate, Proof};
use super::question::Question;
use super::replies::most_instructive_first;
use super::squares::{ATTACKER, DEFENDER};
use super::table::Table;
use super::width::Width;
use super::{Defence, Error, Solution};
use crate::rules::{Move, Position};
use crate::search::Budget;

/// Proves and disproves mates. Reusing one saves only allocation: no answer or cost depends on an
/// earlier call.
pub struct Prover {
    table: Table,
}

/// Lends this thread's prover, or a fresh one to a nested call.
pub fn with_prover<T>(work: impl FnOnce(&mut Prover) -> T) -> T {
    thread_local!(static PROVER: RefCell<Prover> = RefCell::default());
    let mut prover = PROVER.take();
    let result = work(&mut prover);
    PROVER.set(prover);
    result
}

impl Default for Prover {
    fn default() -> Self {
        Self::new()
    }
}

impl Prover {
    /// A prover whose table grows as needed, to 64 MB at most.
    pub fn new() -> Self {
        Self::with_table_bytes(64 << 20)
    }

    /// A prover whose table grows to `bytes` at most. A small table costs time, never exactness.
    pub fn with_table_bytes(bytes: usize) -> Self {
        Self { table: Table::new(bytes) }
    }

    /// The fewest moves, up to `within`, in which the side to move forces mate.
    pub fn shortest(
        &mut self,
        position: &Position,
        within: u8,
        budget: &mut Budget,
    ) -> Result<Option<u8>, Error> {
        let (mut question, root) = self.ask(position, ATTACKER, budget)?;
        Ok(question.shortest(&root, within)?.map(|mate| mate.moves))
    }

    /// Every move that mates in `within` moves or fewer, in the order of their UCI names.
    pub fn keys(
        &mut self,
        position: &Position,
        within: u8,
        budget: &mut Budget,
    ) -> Result<Vec<Move>, Error> {
        let (mut question, root) = self.ask(position, ATTACKER, budget)?;
        let keys = question.keys(&root, within)?;
        Ok(question.moves(&keys))
    }

    /// The shortest mate up to `within` moves, with all its keys and the longest defence to the
    /// first.
    pub fn solve(
        &mut self,
        position: &Position,
        within: u8,
        budget: &mut Budget,
    ) -> Result<Option<Solution>, Error> {
        let (mut question, root) = self.ask(position, ATTACKER, budget)?;
        let Some(Mate { moves, .. }) = question.shortest(&root, within)? else {
            return Ok(None);
        };
        let keys = question.keys(&root, moves)?;
        let line = question.longest_line(root, Mate { moves, step: keys[0] })?;
        Ok(Some(Solution {
            mate_in: moves,
            keys: question.moves(&keys),
            line: question.moves(&line),
        }))
    }

    /// Some mate up to `within` moves, as fast as possible.
    ///
    /// The one key mates in `mate_in` moves *at most*: a shorter mate may exist. The line is legal
    /// and ends in mate, but its defence need not be the longest, so it may end sooner.
    pub fn any(
        &mut self,
        position: &Position,
        within: u8,
        budget: &mut Budget,
    ) -> Result<Option<Solution>, Error> {
        let (mut question, root) = self.ask(position, ATTACKER, budget)?;
        let Some(mate) = question.any(&root, within)? else {
            return Ok(None);
        };
        let line = question.moves_of_proof(root, mate)?;
        Ok(Some(Solution { mate_in: mate.moves, keys: vec![line[0]], line }))
    }

    /// How the side to move best meets a mate that must come within `moves_left` more moves of its
    /// opponent.
    ///
    /// To judge a move in a mate in N, pass the position after it and N - 1.
    pub fn defence(
        &mut self,
        position: &Position,
        moves_left: u8,
        budget: &mut Budget,
    ) -> Result<Defence, Error> {
        let (mut question, root) = self.ask(position, DEFENDER, budget)?;
        let replies = most_instructive_first(&root);
        let Some(&(mut longest)) = replies.first() else {
            return Ok(if root.checkers(DEFENDER) != 0 {
                Defence::Mated
            } else {
                Defence::Stalemate
            });
        };
        let mut mate_in = 0;
        for reply in replies {
            let next = root.after(DEFENDER, reply);
            if question.proof.attack(&next, mate_in, Width::Full)?.is_some() {
                continue;
            }
            match question.shortest(&next, moves_left)? {
                Some(mate) => (longest, mate_in) = (reply, mate.moves),
                None => return Ok(Defence::Refutes(question.on_board(reply).into())),
            }
        }
        Ok(Defence::Longest { reply: question.on_board(longest).into(), mate_in })
    }

    fn ask<'a>(
        &'a mut self,
        position: &Position,
        to_move: bool,
        budget: &'a mut Budget,
    ) -> Result<(Question<'a>, Node), Error> {
        let board = position.to_board()?;
        let attacker =
            if to_move == ATTACKER { board.side_to_move() } else { !board.side_to_move() };
        Ok((
            Question { proof: Proof::new(&mut self.table, budget), attacker },
            Node::new(&board, attacker),
        ))
    }
}
