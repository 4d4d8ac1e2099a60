//! Alpha-beta search, deepened until its nodes run out.

use super::evaluate::evaluate;
use super::level::Style;
use super::order::Order;
use super::sight::Sight;
use super::table::{Entry, Table, fingerprint};
use super::{Stuck, Terms};
use crate::rules::{History, Move, Position, Role};
use crate::search::exchange::gain;
use crate::search::{Budget, OutOfBudget};

/// A win on the board. Each half-move of delay costs one, so that the quickest win scores best.
const WIN: i32 = 30_000;
const MAX_PLY: i32 = 60;
/// Scores beyond this are forced wins.
const DECIDED: i32 = WIN - 2 * MAX_PLY;
/// More than a move is likely to add to the score, besides what it captures.
const QUIET_SWING: i32 = 150;

type Score = Result<i32, OutOfBudget>;

/// Only scores strictly between the two matter to the caller.
#[derive(Clone, Copy)]
struct Window {
    alpha: i32,
    beta: i32,
}

impl Window {
    fn just_above(alpha: i32) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    fn for_opponent(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}

pub(super) struct Lookahead<'a> {
    root: Position,
    terms: &'a Terms,
    max_depth: i32,
    budget: Budget,
    order: Order,
    table: Table,
    /// The fingerprints of the game so far, then of the line being searched.
    path: Vec<u64>,
    /// Half-moves from the root.
    ply: i32,
}

impl<'a> Lookahead<'a> {
    pub fn new(game: &History, terms: &'a Terms, style: Style, seed: u64) -> Self {
        let root = *game.now();
        let earlier = game.steps().iter().map(|(position, _)| position);
        Self {
            root,
            terms,
            max_depth: style.depth,
            budget: Budget::nodes(style.nodes),
            order: Order::new(Sight::new(root.turn(), style, seed)),
            table: Table::for_nodes(style.nodes),
            path: earlier.chain([&root]).map(fingerprint).collect(),
            ply: 0,
        }
    }

    pub fn best_move(mut self) -> Option<Move> {
        let mut best = self.order.moves(&self.root, None).first()?.mv;
        for depth in 1..=self.max_depth {
            match self.improve(&mut best, depth) {
                Ok(score) if WIN - score.abs() > depth => {}
                _ => break,
            }
        }
        Some(best)
    }

    /// `best` is tried first, so a round that is cut short can only have improved it.
    fn improve(&mut self, best: &mut Move, depth: i32) -> Score {
        let root = self.root;
        let mut top = -WIN;
        for candidate in self.order.moves(&root, Some(*best)) {
            let whim = self.order.sight.whim(candidate.mv);
            let alpha = if top.abs() < DECIDED { top - whim } else { top };
            let score = self.try_move(&root, candidate.mv, depth, Window { alpha, beta: WIN })?;
            if score > alpha {
                top = if score.abs() < DECIDED { score + whim } else { score };
                *best = candidate.mv;
            }
        }
        Ok(top)
    }

    /// The worth of `mv` to the side that plays it.
    fn try_move(&mut self, position: &Position, mv: Move, depth: i32, window: Window) -> Score {
        self.budget.spend(1)?;
        let after = position.play(mv);
        if self.terms.won_by(position, mv, &after).is_some() {
            return Ok(WIN - self.ply - 1);
        }
        self.descend(&after, depth - 1, window)
    }

    fn descend(&mut self, after: &Position, depth: i32, window: Window) -> Score {
        let print = fingerprint(after);
        if self.is_drawn(after, print) {
            return Ok(0);
        }
        self.path.push(print);
        self.ply += 1;
        let score = self.search(after, print, depth, window.for_opponent());
        self.ply -= 1;
        self.path.pop();
        Ok(-score?)
    }

    /// One repetition counts as the draw that it leads to, so that a winning side makes progress.
    fn is_drawn(&self, position: &Position, print: u64) -> bool {
        let mut reversible = self.path.iter().rev().take(position.halfmoves().into());
        reversible.any(|&earlier| earlier == print)
            || position.halfmoves() >= 100.max(self.root.halfmoves().saturating_add(12)).min(150)
                && !position.is_checkmate()
            || self.terms.is_chess() && position.has_insufficient_material()
    }

    fn search(&mut self, position: &Position, print: u64, depth: i32, window: Window) -> Score {
        let in_check = position.in_check();
        if self.ply >= MAX_PLY {
            return Ok(evaluate(position, self.terms));
        }
        if depth <= 0 && !in_check {
            return self.settle(position, window);
        }
        let depth = depth.max(0) + i32::from(in_check);
        let known = self.table.get(print);
        if let Some(score) = known.and_then(|entry| self.recall(entry, depth, window)) {
            return Ok(score);
        }
        let candidates = self.order.moves(position, known.and_then(|entry| entry.best));
        if candidates.is_empty() {
            return Ok(self.stuck_score(in_check));
        }
        if !in_check && self.wins_even_passing(position, depth, window.beta)? {
            return Ok(window.beta);
        }
        let (mut alpha, mut best) = (window.alpha, None);
        for (index, candidate) in candidates.into_iter().enumerate() {
            let mv = candidate.mv;
            // A late move must first show, in a cheaper search, that it might be better.
            let unlikely = index >= 4 && depth >= 3 && candidate.is_quiet() && !in_check;
            let trial = depth - i32::from(unlikely);
            if index > 0
                && (unlikely || window.beta > alpha + 1)
                && self.try_move(position, mv, trial, Window::just_above(alpha))? <= alpha
            {
                continue;
            }
            let score = self.try_move(position, mv, depth, Window { alpha, ..window })?;
            if score > alpha {
                (alpha, best) = (score, Some(mv));
            }
            if alpha >= window.beta {
                self.order.reward(mv, depth);
                break;
            }
        }
        self.remember(print, best, depth, alpha, window);
        Ok(alpha)
    }

    /// Plays out the captures, so that no position is judged in the middle of an exchange.
    fn settle(&mut self, position: &Position, window: Window) -> Score {
        if !position.can_move() {
            return Ok(self.stuck_score(false));
        }
        let standing = evaluate(position, self.terms);
        let mut alpha = window.alpha.max(standing);
        if alpha >= window.beta {
            return Ok(alpha);
        }
        for mv in self.order.forcing_moves(position).into_iter().map(|candidate| candidate.mv) {
            if self.terms.is_chess() && standing + 100 * gain(position, mv) + QUIET_SWING < alpha {
                continue;
            }
            alpha = alpha.max(self.try_move(position, mv, 0, Window { alpha, ..window })?);
            if alpha >= window.beta {
                break;
            }
        }
        Ok(alpha)
    }

    /// Only in a full game with pieces about: elsewhere, having to move is often what loses.
    fn wins_even_passing(
        &mut self,
        position: &Position,
        depth: i32,
        beta: i32,
    ) -> Result<bool, OutOfBudget> {
        let pieces = position.side(position.turn()) - position.all(Role::Pawn);
        let applies =
            depth >= 3 && pieces.len() >= 3 && beta.abs() < DECIDED && self.terms.is_chess();
        if !applies || evaluate(position, self.terms) < beta {
            return Ok(false);
        }
        Ok(self.descend(&position.pass(), depth - 3, Window::just_above(beta - 1))? >= beta)
    }

    fn stuck_score(&self, in_check: bool) -> i32 {
        if in_check || self.terms.stuck == Stuck::Loss { self.ply - WIN } else { 0 }
    }

    fn recall(&self, entry: Entry, depth: i32, window: Window) -> Option<i32> {
        let [at_least, at_most] =
            [entry.at_least, entry.at_most].map(|score| shift_win(score.into(), -self.ply));
        if i32::from(entry.depth) < depth {
            None
        } else if at_least >= window.beta || at_least == at_most {
            Some(at_least)
        } else {
            (at_most <= window.alpha).then_some(at_most)
        }
    }

    fn remember(
        &mut self,
        fingerprint: u64,
        best: Option<Move>,
        depth: i32,
        score: i32,
        window: Window,
    ) {
        let stored = shift_win(score, self.ply) as i16;
        let at_least = if score > window.alpha { stored } else { -i16::MAX };
        let at_most = if score < window.beta { stored } else { i16::MAX };
        self.table.put(Entry { fingerprint, best, depth: depth as i8, at_least, at_most });
    }
}

/// The table counts the distance to a win from its own position, the search from the root.
fn shift_win(score: i32, plies: i32) -> i32 {
    if score.abs() > DECIDED { score + score.signum() * plies } else { score }
}
