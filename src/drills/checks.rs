//! Getting out of check, and telling check, mate and stalemate apart.

use super::dice::Dice;
use super::scene::{RIM, Scene, around, ranks};
use super::story::{Story, lands_safely};
use crate::exercise::Goal;
use crate::exercise::goals::{Ask, Escape, Question};
use crate::rules::{CheckAnswer, Color, Position, Role, Squares};

/// Only one of the three answers to check works, and the learner has to find which.
pub fn escape(dice: &mut Dice) -> (Story, Goal) {
    let side = dice.color();
    let way = dice.pick([CheckAnswer::Capture, CheckAnswer::MoveAway, CheckAnswer::Block]);
    let is_only_way = |after: &Position| {
        let answers = after.legal_moves();
        (1..=3).contains(&answers.len()) && answers.iter().all(|&mv| after.check_answer(mv) == way)
    };
    let story = dice.until(|dice| {
        raid(dice, side)?.then_any(dice, |_, after| after.in_check() && is_only_way(after))
    });
    (story, Goal::Escape(Escape::default()))
}

/// The king is always short of squares, so that all four answers look possible.
pub fn status(dice: &mut Dice) -> (Story, Goal) {
    let (side, in_check, stuck) =
        (dice.color(), dice.pick([true, false]), dice.pick([true, false]));
    let setting = if in_check { dice.pick([raid, hunt, hunt]) } else { hunt };
    let story = dice.until(|dice| {
        setting(dice, side)?.then_any(dice, |mv, after| {
            let moves = if stuck { 0..=0 } else { 1..=2 };
            after.in_check() == in_check
                && (in_check || lands_safely(mv, after))
                && moves.contains(&after.legal_moves().len())
        })
    });
    (story, Goal::Question(Question::new(Ask::Status)))
}

/// The king of `side` sits behind its pawns, with enemy pieces close by and to move.
fn raid(dice: &mut Dice, side: Color) -> Option<Story> {
    let mut scene = Scene::new(dice);
    scene.furnish(3, 0)?;
    let raiders = scene.dice.pick([
        [Role::Queen, Role::Knight],
        [Role::Queen, Role::Bishop],
        [Role::Rook, Role::Knight],
        [Role::Rook, Role::Bishop],
    ]);
    for role in raiders {
        scene.settle(!side, role, ranks(side, 2..=5))?;
    }
    scene.furnish(4, 2)?;
    scene.begin(!side, &[])
}

/// An ending: the king of `side` is at the edge with a few pawns, mostly blocked. The enemy is to move.
fn hunt(dice: &mut Dice, side: Color) -> Option<Story> {
    let mut scene = Scene::new(dice);
    let king = scene.put(side, Role::King, (RIM | Squares::END_RANKS) & ranks(side, 0..=4))?;
    let near: Squares = around(king).iter().map(around).collect();
    let nearby: Squares = near.iter().map(around).collect();
    scene.put(!side, Role::King, nearby - around(king))?;
    for _ in 0..scene.dice.below(3) {
        let pawn = scene.put(side, Role::Pawn, ranks(side, 1..=4))?;
        scene.keep_clear(Squares::file(pawn.file()) - around(pawn));
        if scene.dice.pick([true, true, true, false]) {
            scene.put(!side, Role::Pawn, pawn.offset(0, side.forward()))?;
        }
    }
    let hunters: [&[Role]; 4] =
        [&[Role::Queen], &[Role::Rook], &[Role::Rook, Role::Knight], &[Role::Rook, Role::Bishop]];
    for &role in scene.dice.pick(hunters) {
        scene.settle(!side, role, Squares::ALL - Squares::END_RANKS)?;
    }
    scene.begin(!side, &[])
}
