//! The themes that follow from a position and its solution.

use super::line::{Turn, turns};
use super::{Kind, Theme, Themes, named_mate};
use crate::rules::{Move, Position, Role};

/// The least loss, in pawns, that counts as a sacrifice.
const SACRIFICE: i32 = 2;

/// The caller has found `line` legal from `position`, where the solver moves.
pub fn themes_of(position: &Position, line: &[Move], kind: Kind) -> Themes {
    let turns = turns(position, line);
    let length = match turns.len() {
        0 | 1 => Theme::OneMove,
        2 => Theme::Short,
        3 => Theme::Long,
        _ => Theme::VeryLong,
    };
    let mut themes = Themes::from(length) | is_sacrifice(&turns).then_some(Theme::Sacrifice);
    if let Some(moves) = kind.mate_in() {
        themes = themes | Theme::Mate | Theme::mate_in(moves);
    }
    if let Some(last) = turns.last() {
        themes = themes | named_mate(&last.after, last.mv);
    }
    turns.iter().fold(themes, |themes, turn| themes | ideas(turn))
}

fn ideas(turn: &Turn) -> Themes {
    let Turn { before, mv, after, .. } = turn;
    let underpromotes = match mv.promotion {
        None | Some(Role::Queen) => false,
        // Where a rook or a bishop mates, a queen would too.
        Some(role) => role == Role::Knight || !after.is_checkmate(),
    };
    [
        (Theme::DoubleCheck, after.checkers().len() > 1),
        (Theme::DiscoveredCheck, turn.discovers_check()),
        (Theme::QuietMove, turn.reply.is_some() && is_quiet(turn)),
        (Theme::Promotion, mv.promotion.is_some()),
        (Theme::UnderPromotion, underpromotes),
        (Theme::Castling, before.castle_of(*mv).is_some()),
        (Theme::EnPassant, before.is_en_passant(*mv)),
    ]
    .into_iter()
    .filter_map(|(theme, shown)| shown.then_some(theme))
    .collect()
}

/// The solver is still down on the start after a later move of its own, and not through a promotion.
fn is_sacrifice(turns: &[Turn]) -> bool {
    let Some((first, later)) = turns.split_first() else { return false };
    let solver = first.before.turn();
    let lead = first.before.lead(solver);
    later.iter().any(|turn| turn.after.lead(solver) <= lead - SACRIFICE)
        && turns.iter().filter_map(|turn| turn.reply).all(|reply| reply.promotion.is_none())
}

/// No check given or answered, nothing taken or attacked, and no king's step or pawn about to promote.
fn is_quiet(turn: &Turn) -> bool {
    let Turn { before, mv, after, .. } = turn;
    let solver = before.turn();
    let runs = before.all(Role::Pawn).contains(mv.from) && solver.rank(mv.to.rank()) >= 5;
    let threatens = (after.attacks_from(mv.to) & after.side(!solver)).any();
    let forcing = before.in_check() || turn.checks() || turn.captures() || threatens;
    !forcing && !runs && turn.role() != Some(Role::King)
}
