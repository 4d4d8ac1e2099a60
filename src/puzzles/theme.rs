//! What a puzzle is about, under the names of the Lichess puzzle database.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use serde_with::{DeserializeFromStr, SerializeDisplay};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// A theme's place in this list is its bit in stored puzzles: add new ones at the end.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
    SerializeDisplay,
    DeserializeFromStr,
)]
#[strum(serialize_all = "camelCase")]
pub enum Theme {
    AdvancedPawn,
    Advantage,
    AnastasiaMate,
    ArabianMate,
    #[strum(serialize = "attackingF2F7")]
    AttackingF2F7,
    Attraction,
    BackRankMate,
    BalestraMate,
    BishopEndgame,
    BlindSwineMate,
    BodenMate,
    CapturingDefender,
    Castling,
    Clearance,
    CollinearMove,
    CornerMate,
    Crushing,
    DefensiveMove,
    Deflection,
    DiscoveredAttack,
    DiscoveredCheck,
    DoubleBishopMate,
    DoubleCheck,
    DovetailMate,
    Endgame,
    EnPassant,
    EpauletteMate,
    Equality,
    ExposedKing,
    Fork,
    HangingPiece,
    HookMate,
    Interference,
    Intermezzo,
    KillBoxMate,
    KingsideAttack,
    KnightEndgame,
    Long,
    Master,
    MasterVsMaster,
    Mate,
    MateIn1,
    MateIn2,
    MateIn3,
    MateIn4,
    /// Five moves or more.
    MateIn5,
    Middlegame,
    MorphysMate,
    OneMove,
    Opening,
    OperaMate,
    PawnEndgame,
    PillsburysMate,
    Pin,
    Promotion,
    QueenEndgame,
    QueenRookEndgame,
    QueensideAttack,
    QuietMove,
    RookEndgame,
    Sacrifice,
    Short,
    Skewer,
    SmotheredMate,
    #[strum(serialize = "superGM")]
    SuperGM,
    SwallowstailMate,
    TrappedPiece,
    TriangleMate,
    UnderPromotion,
    VeryLong,
    VukovicMate,
    XRayAttack,
    Zugzwang,
}

impl Theme {
    /// The mates that [`named_mate`](super::named_mate) knows.
    pub const NAMED_MATES: [Self; 8] = [
        Self::BackRankMate,
        Self::SmotheredMate,
        Self::ArabianMate,
        Self::AnastasiaMate,
        Self::HookMate,
        Self::BodenMate,
        Self::DoubleBishopMate,
        Self::DovetailMate,
    ];

    /// The ideas that [`themes_of`](super::themes_of) finds in the moves of a solution.
    pub const IDEAS: [Self; 8] = [
        Self::Sacrifice,
        Self::DoubleCheck,
        Self::DiscoveredCheck,
        Self::QuietMove,
        Self::Promotion,
        Self::UnderPromotion,
        Self::Castling,
        Self::EnPassant,
    ];

    /// The themes that the trainer names, explains and offers for practice.
    pub fn patterns() -> impl Iterator<Item = Self> + Clone {
        Self::NAMED_MATES.into_iter().chain(Self::IDEAS)
    }

    pub const fn mate_in(moves: u8) -> Self {
        match moves {
            0 | 1 => Self::MateIn1,
            2 => Self::MateIn2,
            3 => Self::MateIn3,
            4 => Self::MateIn4,
            _ => Self::MateIn5,
        }
    }

    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// A set of themes, one bit each.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Themes(pub u128);

impl Themes {
    pub const NONE: Self = Self(0);

    /// Reads names between spaces, leaving out those that it does not know.
    pub fn from_names(names: &str) -> Self {
        names.split_whitespace().filter_map(|name| name.parse::<Theme>().ok()).collect()
    }

    pub const fn contains(self, theme: Theme) -> bool {
        self.0 >> theme as u32 & 1 == 1
    }

    pub const fn contains_all(self, themes: Self) -> bool {
        self.0 & themes.0 == themes.0
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Theme> {
        Theme::VARIANTS.iter().copied().filter(move |&theme| self.contains(theme))
    }

    /// Those among [`Theme::patterns`], a named mate first.
    pub fn patterns(self) -> impl Iterator<Item = Theme> {
        Theme::patterns().filter(move |&theme| self.contains(theme))
    }
}

/// The names between spaces, as in the Lichess CSV.
impl fmt::Display for Themes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.iter().map(Theme::name).collect::<Vec<_>>().join(" "))
    }
}

impl fmt::Debug for Themes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

/// A list of names.
impl serde::Serialize for Themes {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl From<Theme> for Themes {
    fn from(theme: Theme) -> Self {
        Self(1 << theme as u32)
    }
}

impl From<Option<Theme>> for Themes {
    fn from(theme: Option<Theme>) -> Self {
        theme.map_or(Self::NONE, Self::from)
    }
}

impl FromIterator<Theme> for Themes {
    fn from_iter<I: IntoIterator<Item = Theme>>(themes: I) -> Self {
        themes.into_iter().fold(Self::NONE, |all, theme| all | theme)
    }
}

impl<T: Into<Themes>> BitOr<T> for Themes {
    type Output = Self;
    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<T: Into<Themes>> BitAnd<T> for Themes {
    type Output = Self;
    fn bitand(self, other: T) -> Self {
        Self(self.0 & other.into().0)
    }
}

impl<T: Into<Themes>> Sub<T> for Themes {
    type Output = Self;
    fn sub(self, other: T) -> Self {
        Self(self.0 & !other.into().0)
    }
}
