//! How many of the attacker's moves a pass looks at.

/// A narrow pass still meets every defence, so a mate that it finds is proved. Only `Full` can disprove one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Width {
    /// Checks only.
    Checks,
    /// Checks, and one quiet move in each line.
    OneQuiet,
    Full,
}

impl Width {
    pub const COUNT: usize = 3;
    pub const WIDENING: [Self; Self::COUNT] = [Self::Checks, Self::OneQuiet, Self::Full];

    /// What is left for the rest of a line after a quiet move, if one is allowed.
    pub fn after_quiet(self) -> Option<Self> {
        match self {
            Self::Checks => None,
            Self::OneQuiet => Some(Self::Checks),
            Self::Full => Some(Self::Full),
        }
    }
}
