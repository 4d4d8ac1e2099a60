//! A rating's history as the coordinates of an SVG, in percent of its width and height.

use serde::Serialize;

use crate::progress::training::trainee::Point;

const MOST_GRID_LINES: u32 = 5;

#[derive(Serialize)]
pub struct Chart {
    /// For a `polyline`.
    points: String,
    /// From the top, evenly spaced.
    grid: Vec<u32>,
    first: u16,
    last: u16,
    tried: u32,
}

impl Chart {
    /// None until a puzzle has been rated. The line runs over puzzles, not time, so that holidays leave no gap.
    pub fn of(history: &[Point]) -> Option<Self> {
        let (first, last) = (history.first()?, history.last()?);
        let ratings = history.iter().map(|point| u32::from(point.rating));
        let (lowest, highest) = (ratings.clone().min()?, ratings.max()?);
        let step = 50 * (highest - lowest + 1).div_ceil(50 * (MOST_GRID_LINES - 1));
        let (bottom, top) = (lowest / step, highest / step + 1);
        let place = |point: &Point| {
            let x = 100.0 * f64::from(point.tried) / f64::from(last.tried.max(1));
            let below_top = f64::from(top * step) - f64::from(point.rating);
            format!("{x:.1},{:.1}", 100.0 * below_top / f64::from((top - bottom) * step))
        };
        Some(Self {
            points: history.iter().map(place).collect::<Vec<_>>().join(" "),
            grid: (bottom..=top).rev().map(|line| line * step).collect(),
            first: first.rating,
            last: last.rating,
            tried: last.tried,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_line_lies_between_round_ratings() {
        let point = |(tried, rating)| Point { at: 0, tried, rating };
        let chart = Chart::of(&[(0, 750), (1, 700), (4, 950)].map(point)).unwrap();
        assert_eq!(chart.grid, [1000, 900, 800, 700]);
        assert_eq!(chart.points, "0.0,83.3 25.0,100.0 100.0,16.7");
    }
}
