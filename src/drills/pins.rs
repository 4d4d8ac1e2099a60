//! Is this piece pinned to its king? Three pieces always stand in a line, so a no takes a second look.

use super::dice::Dice;
use super::scene::{OFFICERS, RIM, Scene, ranks};
use super::story::Story;
use crate::exercise::Goal;
use crate::exercise::goals::{Ask, Question};
use crate::rules::{Role, between};

#[derive(Clone, Copy, PartialEq)]
enum Case {
    Pinned,
    /// Another piece stands on the line too.
    SecondShield,
    /// A rook on the diagonal, or a bishop on the file.
    WrongLine,
    NoKingBehind,
}

pub fn question(dice: &mut Dice) -> (Story, Goal) {
    let free = dice.pick([Case::SecondShield, Case::WrongLine, Case::NoKingBehind]);
    let (side, case) = (dice.color(), dice.pick([Case::Pinned, free]));
    let (slider, other) = dice.pick([(Role::Rook, Role::Bishop), (Role::Bishop, Role::Rook)]);
    let enemy =
        if case == Case::WrongLine { other } else { dice.pick([slider, slider, Role::Queen]) };
    let back = if case == Case::NoKingBehind { Role::Queen } else { Role::King };
    dice.until(|dice| {
        // A piece that could simply take the pinner would distract from the question.
        let role = dice.find([&OFFICERS[1..], &[Role::Pawn]].concat(), |&role| role != slider)?;
        let mut scene = Scene::new(dice);
        let front = scene.put(side, role, ranks(side, 1..=4) - RIM)?;
        let line = scene.line_up(side, front, slider, [back, enemy])?;
        let gaps = between(line.behind, line.attacker);
        if case == Case::SecondShield {
            let owner = scene.dice.color();
            scene.put(owner, Role::Pawn, gaps & ranks(owner, 1..=4))?;
        }
        scene.keep_clear(gaps);
        scene.furnish(3, 2)?;
        let story = scene.begin(side, &[])?;
        let is_pinned = story.now.pins(side).any(|pin| pin.front == front);
        let goal = Goal::Question(Question { of: Some(front), ..Question::new(Ask::Pinned) });
        (is_pinned == (case == Case::Pinned)).then_some((story, goal))
    })
}
