//! How a weak level errs: it thinks sensibly, but some moves never occur to it.

use super::level::Style;
use super::table::mix;
use crate::rules::{Color, Move};

/// What the computer notices on one turn. A move that it misses, it misses in every line.
pub(super) struct Sight {
    us: Color,
    style: Style,
    seed: u64,
}

impl Sight {
    pub fn new(us: Color, style: Style, seed: u64) -> Self {
        Self { us, style, seed }
    }

    /// Beginners miss long and backward moves most, and the opponent's moves more than their own.
    pub fn overlooks(&self, mover: Color, mv: Move) -> bool {
        if self.style.overlooks == 0 {
            return false;
        }
        let backward = mover.rank(mv.to.rank()) < mover.rank(mv.from.rank());
        let length = u64::from(mv.from.distance(mv.to).min(4));
        let tenths = 6 + length + 2 * u64::from(backward) + 2 * u64::from(mover != self.us);
        self.roll(mv, 0) % 1000 < self.style.overlooks * tenths
    }

    /// A small liking for a move, so that no two games are the same.
    pub fn whim(&self, mv: Move) -> i32 {
        (self.roll(mv, 1) % (self.style.whim + 1)) as i32
    }

    fn roll(&self, mv: Move, purpose: u64) -> u64 {
        let path = (mv.from.index() * 64 + mv.to.index()) as u64;
        mix(mix(self.seed, path), purpose)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn times_overlooked(mover: Color, mv: &str) -> usize {
        let style = Style { overlooks: 40, ..Style::ADVISER };
        let sights = (0..2000).map(|seed| Sight::new(Color::White, style, seed));
        sights.filter(|sight| sight.overlooks(mover, mv.parse().unwrap())).count()
    }

    #[test]
    fn a_long_backward_move_is_missed_more_often_than_a_step_forward() {
        assert!(
            times_overlooked(Color::White, "h7b1") > times_overlooked(Color::White, "e4d5") + 200
        );
    }

    #[test]
    fn a_threat_is_missed_more_often_than_a_chance() {
        assert!(
            times_overlooked(Color::Black, "d5e4") > times_overlooked(Color::White, "e4d5") + 80
        );
    }
}
