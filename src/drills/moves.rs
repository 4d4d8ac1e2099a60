//! Square names, and where a piece, a king or a pawn may go.

use super::dice::Dice;
use super::scene::{OFFICERS, Scene, around, ranks};
use super::story::Story;
use crate::exercise::Goal;
use crate::exercise::goals::{Ask, Mark, Question, What};
use crate::rules::{Color, Move, Piece, Position, Reason, Role, Square, Squares, reach};

/// More squares than this are a chore to tap.
const MOST_MARKS: usize = 14;

fn mark(what: What, of: Square) -> Goal {
    Goal::Mark(Mark { what, of: Some(of), piece: None })
}

fn is_it_legal(mv: Move) -> Goal {
    Goal::Question(Question { mv: Some(mv), ..Question::new(Ask::Legal) })
}

/// Finding a square by its name, or naming it; now and then from Black's side.
pub fn square_name(dice: &mut Dice) -> (Story, Goal) {
    let side = dice.pick([Color::White, Color::White, Color::White, Color::Black]);
    let square = dice.until(|dice| dice.square(Squares::ALL));
    let goal = if dice.pick([true, false]) {
        mark(What::Square, square)
    } else {
        Goal::Question(Question { of: Some(square), ..Question::new(Ask::SquareName) })
    };
    (Story::new(Position::EMPTY.with_turn(side)), goal)
}

/// The piece meets both a friend and an enemy, and no pin holds it back.
pub fn piece(dice: &mut Dice) -> (Story, Goal) {
    let (side, role) = (dice.color(), dice.pick(OFFICERS));
    dice.until(|dice| {
        let mut scene = Scene::new(dice);
        let from = scene.put(side, role, ranks(side, 1..=5))?;
        let lines = reach(Piece::new(side, role), from, Squares::NONE);
        for owner in Color::BOTH {
            scene.put(owner, Role::Pawn, lines & ranks(owner, 1..=3))?;
        }
        scene.furnish(4, 1)?;
        let story = scene.begin(side, &[])?;
        let (reached, friends) = (story.now.attacks_from(from), story.now.side(side));
        let targets = story.now.targets_of(from);
        let fits = targets == reached - friends
            && (3..=MOST_MARKS).contains(&targets.len())
            && (reached & friends).any()
            && (reached & story.now.side(!side)).any();
        fits.then(|| (story, mark(What::Moves, from)))
    })
}

#[derive(Clone, Copy)]
enum KingCase {
    MarkAll,
    One { captures: bool, legal: bool },
}

/// The enemy always guards some square next to the king, and leaves it another.
pub fn king(dice: &mut Dice) -> (Story, Goal) {
    let one = KingCase::One {
        captures: dice.pick([true, false, false]),
        legal: dice.pick([true, false]),
    };
    let (side, case) = (dice.color(), dice.pick([KingCase::MarkAll, one, one]));
    dice.until(|dice| {
        let mut scene = Scene::new(dice);
        let king = scene.put(side, Role::King, ranks(side, 1..=4))?;
        scene.settle(!side, Role::King, ranks(!side, 0..=3))?;
        if matches!(case, KingCase::One { captures: true, .. }) {
            let role = scene.dice.pick([Role::Pawn, Role::Knight, Role::Bishop, Role::Rook]);
            scene.put(!side, role, around(king) & ranks(side, 2..=6))?;
        }
        scene.furnish(2, 2)?;
        let story = scene.begin(side, &[])?;
        let free = story.now.targets_of(king);
        let guarded = around(king) - story.now.side(side) - free;
        let goal = match case {
            KingCase::MarkAll => mark(What::Moves, king),
            KingCase::One { captures, legal } => {
                let steps = if legal { free } else { guarded };
                let steps = steps.filter(|to| story.now.occupied().contains(to) == captures);
                is_it_legal(Move::new(king, dice.square(steps)?))
            }
        };
        (free.any() && guarded.any()).then_some((story, goal))
    })
}

/// Files sideways and ranks forwards.
type Step = (i8, i8);

/// Each way that a pawn may move, and each way that learners think it may.
const PAWN_CASES: [(Step, Option<Reason>); 12] = [
    ((0, 1), None),
    ((0, 1), None),
    ((0, 2), None),
    ((0, 2), None),
    ((1, 1), None),
    ((1, 1), None),
    ((0, -1), Some(Reason::PawnBackward)),
    ((1, 0), Some(Reason::PawnBackward)),
    ((0, 2), Some(Reason::PawnDoubleStep)),
    ((0, 1), Some(Reason::PawnBlocked)),
    ((0, 2), Some(Reason::PawnBlocked)),
    ((1, 1), Some(Reason::PawnNoCapture)),
];

pub fn pawn(dice: &mut Dice) -> (Story, Goal) {
    let (side, ((sideways, forwards), refusal)) = (dice.color(), dice.pick(PAWN_CASES));
    dice.until(|dice| {
        let mut scene = Scene::new(dice);
        let from = scene.put(side, Role::Pawn, ranks(side, 1..=4))?;
        let to = from.offset(sideways * scene.dice.pick([-1, 1]), forwards * side.forward())?;
        // An enemy close by makes every case a real question.
        let neighbour = scene.dice.pick([Role::Pawn, Role::Pawn, Role::Knight, Role::Bishop]);
        scene.put(!side, neighbour, around(from) & ranks(side, 2..=6))?;
        scene.furnish(4, 1)?;
        let (story, mv) = (scene.begin(side, &[])?, Move::new(from, to));
        let found = story.now.judge(mv).err().map(|refusal| refusal.reason);
        (found == refusal).then(|| (story, is_it_legal(mv)))
    })
}
