//! May I castle? A no has exactly one reason, and a yes often has something that looks like one.

use super::dice::Dice;
use super::scene::{Scene, around};
use super::story::{Story, lands_safely};
use crate::exercise::Goal;
use crate::exercise::goals::{Ask, Question};
use crate::rules::{Castle, Move, Position, Reason, Role, Square, Squares, Wing, between};

#[derive(Clone, Copy, PartialEq)]
enum Case {
    Plain,
    OtherRookMoved,
    EarlierCheck,
    RookAttacked,
    /// Only the rook crosses the b-file.
    BFileAttacked,
    KingMoved,
    RookMoved,
    Refused(Reason),
}

impl Case {
    fn draw(dice: &mut Dice) -> Self {
        let lost_right = dice.pick([Self::KingMoved, Self::RookMoved]);
        dice.pick([
            Self::Plain,
            Self::OtherRookMoved,
            Self::EarlierCheck,
            Self::RookAttacked,
            Self::BFileAttacked,
            lost_right,
            Self::Refused(Reason::CastleBlocked),
            Self::Refused(Reason::CastleInCheck),
            Self::Refused(Reason::CastleThroughCheck),
            Self::Refused(Reason::CastleIntoCheck),
        ])
    }

    fn holds(self, castle: Castle, position: &Position) -> bool {
        let reason = match self {
            Self::KingMoved | Self::RookMoved => Some(Reason::CastleRightLost),
            Self::Refused(reason) => Some(reason),
            _ => None,
        };
        let is_attacked = |square| position.attackers(square, !castle.color).any();
        castle.obstacles(position).map(|(reason, _)| reason).eq(reason)
            && match self {
                Self::RookAttacked => is_attacked(castle.rook_from()),
                Self::BFileAttacked => is_attacked(Square::at(1, castle.color.rank(0))),
                _ => true,
            }
    }
}

pub fn question(dice: &mut Dice) -> (Story, Goal) {
    let case = Case::draw(dice);
    // The b-file case adds to long castling, so the others lean towards short.
    let usual = dice.pick([Wing::Short, Wing::Short, Wing::Short, Wing::Long, Wing::Long]);
    let wing = if case == Case::BFileAttacked { Wing::Long } else { usual };
    let castle = Castle { color: dice.color(), wing };
    let ask = if wing == Wing::Short { Ask::CastleShort } else { Ask::CastleLong };
    (dice.until(|dice| draft(dice, castle, case)), Goal::Question(Question::new(ask)))
}

fn draft(dice: &mut Dice, castle: Castle, case: Case) -> Option<Story> {
    let (side, king) = (castle.color, castle.king_move().from);
    let both = Castle::both(side);
    let mut scene = Scene::new(dice);
    scene.put(side, Role::King, king)?;
    for castle in both {
        scene.put(side, Role::Rook, castle.rook_from())?;
    }
    if case == Case::Refused(Reason::CastleBlocked) {
        let home = scene.dice.square(between(king, castle.rook_from()))?;
        scene.put(side, Position::START.role_at(home)?, home)?;
    }
    scene.keep_clear(between(both[0].rook_from(), both[1].rook_from()));
    // An open centre lets the enemy reach the king's path.
    let open = scene.dice.square(around(king))?;
    scene.keep_clear(Squares::file(open.file()));
    scene.furnish(4, 3)?;

    let other_rook = both.into_iter().find(|&other| other != castle)?.rook_from();
    let story = match case {
        Case::KingMoved => there_and_back(scene.begin(side, &both)?, dice, king)?,
        Case::RookMoved => there_and_back(scene.begin(side, &both)?, dice, castle.rook_from())?,
        Case::OtherRookMoved => there_and_back(scene.begin(side, &both)?, dice, other_rook)?,
        Case::EarlierCheck => scene
            .begin(!side, &both)?
            .then_any(dice, |mv, after| after.in_check() && lands_safely(mv, after))?
            .then_any(dice, |mv, after| mv.from != king && after.attackers(mv.to, side).any())?,
        _ => scene.begin(!side, &both)?,
    };
    story.then_any(dice, |mv, after| {
        case.holds(castle, after) && lands_safely(mv, after) && after.can_move()
    })
}

fn there_and_back(story: Story, dice: &mut Dice, home: Square) -> Option<Story> {
    let story = story.then_any(dice, |mv, after| {
        mv.from == home && mv.to.distance(home) == 1 && lands_safely(mv, after)
    })?;
    let away = story.last_move()?.to;
    story.then_wait(dice)?.then(Move::new(away, home))
}
