//! What makes one move of a solution easy or hard for a person to find.

use crate::puzzles::line::Turn;
use crate::rules::{Move, Role, Square, Squares};

#[derive(Clone, Copy, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Sign {
    // What else tempts the solver.
    Moves,
    Checks,
    OtherSafeChecks,
    OtherCapturingChecks,
    SamePieceChecksElsewhere,
    OtherLoot,
    // What the move looks like.
    Quiet,
    Loot,
    ByKnight,
    ByRook,
    NewPiece,
    TakesLastMover,
    ToHomeRank,
    NextToKing,
    DiagonalCheck,
    Defended,
    Invested,
    // What must be foreseen.
    Replies,
    Taken,
    Blocked,
    OtherGuards,
    KingsRoom,
    KingOnEdge,
    KingAdvanced,
    Defenders,
}

/// What the solver sees at one move of the solution.
pub struct Sight<'a> {
    turn: &'a Turn,
    earlier: &'a [Turn],
    last_move: Option<Move>,
    king: Square,
    moves: Vec<Move>,
    /// The other moves that give check, and whether each checking piece is out of reach.
    other_checks: Vec<(Move, bool)>,
}

impl<'a> Sight<'a> {
    pub fn new(turns: &'a [Turn], index: usize, lead_in: Option<Move>) -> Self {
        let (turn, earlier) = (&turns[index], &turns[..index]);
        let moves = turn.before.legal_moves();
        let check = |&mv: &Move| {
            let after = turn.before.play(mv);
            let safe = || after.legal_targets().all(|(_, targets)| !targets.contains(mv.to));
            (mv != turn.mv && after.in_check()).then(|| (mv, safe()))
        };
        Self {
            turn,
            earlier,
            last_move: earlier.last().map_or(lead_in, |turn| turn.reply),
            // With no king to hunt, the signs about it are measured from the move's own square.
            king: turn.after.king(turn.after.turn()).unwrap_or(turn.mv.to),
            other_checks: moves.iter().filter_map(check).collect(),
            moves,
        }
    }

    pub fn strength(&self, sign: Sign) -> f32 {
        let Turn { before, mv, after, reply } = self.turn;
        let (solver, defender, king) = (before.turn(), after.turn(), self.king);
        let checks = || self.other_checks.iter();
        let room = || after.attacks_from(king) - after.side(defender);
        match sign {
            Sign::Moves => few(self.moves.len()),
            Sign::Checks => few(checks().count() + usize::from(self.turn.checks())),
            Sign::OtherSafeChecks => few(checks().filter(|(_, safe)| *safe).count()),
            Sign::OtherCapturingChecks => few(checks().filter(|it| self.loot(it.0) > 0).count()),
            Sign::SamePieceChecksElsewhere => checks().any(|it| it.0.from == mv.from).into(),
            Sign::OtherLoot => {
                let others = self.moves.iter().filter(|&other| other != mv);
                others.map(|&other| self.loot(other)).max().unwrap_or(0) as f32
            }
            Sign::Quiet => (!self.turn.checks()).into(),
            Sign::Loot => self.loot(*mv) as f32,
            Sign::ByKnight => (self.turn.role() == Some(Role::Knight)).into(),
            Sign::ByRook => (self.turn.role() == Some(Role::Rook)).into(),
            Sign::NewPiece => self.earlier.iter().all(|turn| turn.mv.to != mv.from).into(),
            Sign::TakesLastMover => self.last_move.is_some_and(|last| last.to == mv.to).into(),
            Sign::ToHomeRank => (mv.to.rank() == defender.rank(0)).into(),
            Sign::NextToKing => (king.distance(mv.to) == 1).into(),
            Sign::DiagonalCheck => {
                let straight = king.file() == mv.to.file() || king.rank() == mv.to.rank();
                (self.turn.checks() && !straight).into()
            }
            Sign::Defended => after.attackers(mv.to, solver).any().into(),
            Sign::Invested => {
                let first = self.earlier.first().unwrap_or(self.turn);
                (after.lead(solver) < first.before.lead(solver) - 1).into()
            }
            Sign::Replies => few(after.legal_targets().map(|(_, targets)| targets.len()).sum()),
            Sign::Taken => reply.is_some_and(|reply| reply.to == mv.to).into(),
            Sign::Blocked => {
                reply.is_some_and(|it| it.from != king && after.victim(it).is_none()).into()
            }
            Sign::OtherGuards => {
                let guards = room().iter().map(|square| after.attackers(square, solver));
                guards.filter(|guards| !guards.contains(mv.to)).collect::<Squares>().len() as f32
            }
            Sign::KingsRoom => room().len() as f32,
            Sign::KingOnEdge => (after.attacks_from(king).len() < 8).into(),
            Sign::KingAdvanced => defender.rank(king.rank()).into(),
            Sign::Defenders => (after.side(defender) - after.all(Role::Pawn)).len() as f32,
        }
    }

    /// The worth of what a move takes.
    fn loot(&self, mv: Move) -> i32 {
        let before = &self.turn.before;
        before.victim(mv).and_then(|square| before.role_at(square)).map_or(0, Role::value)
    }
}

/// A count, where the first few matter most.
fn few(count: usize) -> f32 {
    (count as f32).ln_1p()
}
