//! Each named mate at its plainest, within the top right quarter of a board.

use crate::notation::fen;
use crate::puzzles::Theme;
use crate::rules::Position;

/// None for a pattern that is no named mate.
pub fn sample(theme: Theme) -> Option<Position> {
    let top_half = match theme {
        Theme::BackRankMate => "4R1k1/5ppp/8/8",
        Theme::SmotheredMate => "6rk/5Npp/8/8",
        Theme::ArabianMate => "7k/7R/5N2/8",
        Theme::AnastasiaMate => "8/4N1pk/8/7R",
        Theme::HookMate => "5R2/5kp1/6N1/5P2",
        Theme::BodenMate => "4rk2/4p3/4B2B/8",
        Theme::DoubleBishopMate => "7k/7p/4BB2/8",
        Theme::DovetailMate => "5r2/4pk2/6Q1/7P",
        _ => return None,
    };
    fen::parse(&format!("{top_half}/8/8/8/8 b")).ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles::named_mate;
    use crate::rules::Move;

    #[test]
    fn each_sample_is_the_mate_that_it_stands_for() {
        for theme in Theme::NAMED_MATES {
            let position = sample(theme).unwrap();
            let checker = position.checkers().first().unwrap();
            assert_eq!(named_mate(&position, Move::new(checker, checker)), Some(theme));
        }
    }
}
