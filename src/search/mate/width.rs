//! How many of the attacker's moves a pass looks at.

/// A narrow pass still meets every defence, so a mate that it finds is proved. Only `Full` can
/// disprove one.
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
    const WIDENING: [Self; Self::COUNT] = [Self::Checks, Self::OneQuiet, Self::Full];

    /// What is left for the rest of a line after a quiet move, if one is allowed.
    pub fn after_quiet(self) -> Option<Self> {
        match self {
            Self::Checks => None,
            Self::OneQuiet => Some(Self::Checks),
            Self::Full => Some(Self::Full),
        }
    }
}

/// The order of passes in a search for any mate: the width that has cost least so far goes two
/// moves deeper.
pub struct Passes {
    within: u8,
    failures: [u8; Width::COUNT],
    nodes: [u64; Width::COUNT],
}

impl Passes {
    pub fn up_to(within: u8) -> Self {
        Self { within, failures: [0; Width::COUNT], nodes: [0; Width::COUNT] }
    }

    /// None once a full pass has failed at the greatest depth.
    pub fn next_pass(&self) -> Option<(Width, u8)> {
        self.depth(Width::Full)?;
        let open =
            Width::WIDENING.into_iter().filter_map(|width| Some((width, self.depth(width)?)));
        // A narrower pass may cost four times as much before the wider has its turn.
        open.min_by_key(|&(width, _)| {
            (self.nodes[width as usize] + HEAD_START) << (2 * width as u32)
        })
    }

    pub fn failed(&mut self, width: Width, nodes: u64) {
        self.failures[width as usize] += 1;
        self.nodes[width as usize] += nodes;
    }

    /// Skipping the last depth but one saves its refutation, which often costs more than the mate.
    fn depth(&self, width: Width) -> Option<u8> {
        (2 - self.within % 2..=self.within).step_by(2).nth(self.failures[width as usize].into())
    }
}

/// Nodes counted against every pass, so that the narrow ones go first.
const HEAD_START: u64 = 100;
