//! Can I take en passant? The lead-in decides, so its length must not give the answer away.

use super::dice::Dice;
use super::scene::{Scene, ranks};
use super::story::Story;
use crate::exercise::Goal;
use crate::exercise::goals::{Ask, Question};
use crate::rules::{Color, Move, Role, Square, Squares, between};

#[derive(Clone, Copy, PartialEq)]
enum Case {
    Allowed,
    TooLate,
    /// The enemy pawn came alongside by one square.
    SingleStep,
    /// It landed two files away.
    NotBeside,
    Pinned,
}

pub fn question(dice: &mut Dice) -> (Story, Goal) {
    use Case::*;
    let refused = dice.pick([TooLate, TooLate, SingleStep, SingleStep, NotBeside, Pinned]);
    let (side, case) = (dice.color(), dice.pick([Allowed, refused]));
    (dice.until(|dice| draft(dice, side, case)), Goal::Question(Question::new(Ask::EnPassant)))
}

fn draft(dice: &mut Dice, side: Color, case: Case) -> Option<Story> {
    let mut scene = Scene::new(dice);
    let taker = scene.put(side, Role::Pawn, ranks(side, 4..=4))?;
    let gap = if case == Case::NotBeside { 2 } else { 1 };
    let beside = taker.offset(gap * scene.dice.pick([-1, 1]), 0)?;
    let from = Square::at(beside.file(), side.rank(if case == Case::SingleStep { 5 } else { 6 }));
    scene.put(!side, Role::Pawn, from)?;
    scene.keep_clear(Squares::file(beside.file()) & ranks(side, 4..=6));
    if case == Case::Pinned {
        let slider = scene.dice.pick([Role::Rook, Role::Bishop]);
        let line = scene.line_up(side, taker, slider, [Role::King, slider])?;
        scene.keep_clear(between(line.behind, line.attacker));
    }
    scene.furnish(4, 1)?;

    let (story, step) = (scene.begin(!side, &[])?, Move::new(from, beside));
    let story = if case == Case::TooLate {
        story.then(step)?.then_wait(dice)?.then_wait(dice)?
    } else if dice.pick([true, false]) {
        story.then_wait(dice)?.then_wait(dice)?.then(step)?
    } else {
        story.then(step)?
    };
    let can_take = story.now.en_passant_captures().next().is_some();
    (can_take == (case == Case::Allowed) && !story.now.in_check()).then_some(story)
}
