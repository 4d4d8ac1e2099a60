//! The kinds of move that an exercise can ask for by name.

use serde::{Deserialize, Serialize};

use crate::rules::{Ending, Move, Pin, Position, Remark, Role, Square, Squares, Wing};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr, strum::EnumIter,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    Move,
    Capture,
    DoubleStep,
    EnPassant,
    Castle,
    CastleShort,
    CastleLong,
    Promote,
    PromoteQueen,
    PromoteRook,
    PromoteBishop,
    PromoteKnight,
    Check,
    DiscoveredCheck,
    DoubleCheck,
    Checkmate,
    Stalemate,
    InsufficientMaterial,
    Attack,
    Defend,
    Fork,
    Pin,
    Skewer,
}

impl Kind {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub(super) fn describes(self, before: &Position, mv: Move, target: Option<Square>) -> bool {
        let after = before.play(mv);
        let wanted = target.map_or(Squares::ALL, Squares::from);
        let wing = before.castle_of(mv).map(|castle| castle.wing);
        let is_kind = match self {
            Self::Capture => return (wanted & before.victim(mv)).any(),
            Self::Attack | Self::Defend => return (wanted & self.victims(before, mv)).any(),
            Self::Move => true,
            Self::DoubleStep => before.remarks(mv).contains(&Remark::DoubleStep),
            Self::EnPassant => before.is_en_passant(mv),
            Self::Castle => wing.is_some(),
            Self::CastleShort => wing == Some(Wing::Short),
            Self::CastleLong => wing == Some(Wing::Long),
            Self::Promote => mv.promotion.is_some(),
            Self::PromoteQueen => mv.promotion == Some(Role::Queen),
            Self::PromoteRook => mv.promotion == Some(Role::Rook),
            Self::PromoteBishop => mv.promotion == Some(Role::Bishop),
            Self::PromoteKnight => mv.promotion == Some(Role::Knight),
            Self::Check => after.in_check(),
            Self::DiscoveredCheck => (after.checkers() & (before.occupied() - mv.to)).any(),
            Self::DoubleCheck => after.checkers().len() > 1,
            Self::Checkmate => after.is_checkmate(),
            Self::Stalemate => after.mate_or_stalemate() == Some(Ending::Stalemate),
            Self::InsufficientMaterial => after.has_insufficient_material(),
            Self::Fork | Self::Pin | Self::Skewer => self.victims(before, mv).len() > 1,
        };
        is_kind && wanted.contains(mv.to)
    }

    /// The pieces that a move of this kind works on; none for the kinds that have no victims.
    pub fn victims(self, before: &Position, mv: Move) -> Squares {
        let after = before.play(mv);
        let (ours, theirs) = (after.side(before.turn()), after.side(after.turn()));
        let worth = |square| {
            after
                .role_at(square)
                .map_or(0, |role| if role == Role::King { 100 } else { role.value() })
        };
        let worth_taking = |square| {
            worth(square) > worth(mv.to) || after.attackers(square, after.turn()).is_empty()
        };
        let lined_up = |keep: &dyn Fn(&Pin) -> bool| {
            let pins = theirs.iter().flat_map(|behind| after.shields(behind, after.turn()));
            let ours = pins.filter(|pin| pin.attacker == mv.to && keep(pin));
            ours.map(|pin| Squares::from(pin.front) | pin.behind).collect()
        };
        match self {
            Self::Attack => after.attacks_from(mv.to) & theirs,
            Self::Defend => ours.filter(|square| after.attackers(square, before.turn()).any()),
            Self::Fork => (after.attacks_from(mv.to) & theirs)
                .filter(|square| worth(square) == 100 || worth_taking(square)),
            Self::Pin => lined_up(&|pin| worth(pin.behind) > worth(pin.front)),
            Self::Skewer => {
                lined_up(&|pin| worth(pin.front) >= worth(pin.behind) && worth_taking(pin.behind))
            }
            _ => Squares::NONE,
        }
    }

    pub(super) fn is_given_away_by_dots(self) -> bool {
        matches!(
            self,
            Self::Move
                | Self::Capture
                | Self::DoubleStep
                | Self::EnPassant
                | Self::Castle
                | Self::CastleShort
                | Self::CastleLong
        )
    }
}
