//! How hard a puzzle is, on the rating scale of Lichess: a weighted sum of signs that its solution shows.
//!
//! `cargo bench --bench puzzles -- FILE --fit` fits the weights and prints `weights.tsv`.

mod signs;

use std::sync::LazyLock;

use strum::VariantArray;

use self::signs::{Sight, Sign};
use super::Puzzle;
use super::line::turns;

const EASIEST: f32 = 400.0;
const HARDEST: f32 = 3000.0;

/// Each length up to this has a weight of its own.
const LENGTHS: usize = 5;

/// A row a feature: its weight in a mate, and in any other tactic.
static WEIGHTS: LazyLock<Vec<[f32; 2]>> = LazyLock::new(|| {
    let weights = |row: &str| {
        let mut cells = row.split('\t').skip(1).map(|cell| cell.parse().ok());
        Some([cells.next()??, cells.next()??])
    };
    include_str!("weights.tsv").lines().filter_map(weights).collect()
});

/// The rating at which a player solves the puzzle half the time.
pub fn estimate(puzzle: &Puzzle) -> u16 {
    let column = usize::from(puzzle.mate_in().is_none());
    let terms = features(puzzle).into_iter().zip(WEIGHTS.iter());
    let rating: f32 = terms.map(|(feature, weights)| feature * weights[column]).sum();
    rating.clamp(EASIEST, HARDEST).round() as u16
}

/// The solution's length; then each sign in its first move, in all its moves, and in its last.
pub fn features(puzzle: &Puzzle) -> Vec<f32> {
    let turns = turns(&puzzle.position(), &puzzle.line);
    let sights: Vec<_> =
        (0..turns.len()).map(|index| Sight::new(&turns, index, puzzle.lead_in)).collect();
    let length = turns.len().max(1);
    let mut features: Vec<f32> =
        (1..=LENGTHS).map(|moves| f32::from(length.min(LENGTHS) == moves)).collect();
    features.push(length as f32);
    for &sign in Sign::VARIANTS {
        let strength = |sight: &Sight| sight.strength(sign);
        // Moves grow harder together, but by less than their sum.
        let all = sights.iter().map(strength).sum::<f32>() / (length as f32).sqrt();
        let [first, last] = [sights.first(), sights.last()].map(|it| it.map_or(0.0, strength));
        features.extend([first, all, last]);
    }
    features
}

/// In the order of [`features`].
pub fn feature_names() -> Vec<String> {
    let lengths = (1..=LENGTHS).map(|moves| format!("length-{moves}")).chain(["length".into()]);
    let scopes = |sign| ["first", "all", "last"].map(|scope| format!("{sign}.{scope}"));
    lengths.chain(Sign::VARIANTS.iter().flat_map(scopes)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_weights_were_fitted_to_these_features() {
        let rows = include_str!("weights.tsv").lines().skip(1);
        let fitted: Vec<_> = rows.filter_map(|row| row.split('\t').next()).collect();
        assert_eq!(fitted, feature_names());
        assert_eq!(WEIGHTS.len(), fitted.len());
    }
}
