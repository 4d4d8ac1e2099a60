//! Makes a library from the computer's games against itself.
//!
//! Games are played in rounds. Each depends only on the seed, its number and what earlier rounds found, and
//! gives one puzzle at most, so the result is the same on any number of threads.

mod habit;
mod likeness;
mod quota;
mod scout;
mod selfplay;
mod staging;
mod taste;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

pub use self::likeness::Seen;
pub use self::quota::{Quota, Quotas, Sort};
use super::Puzzle;

const GAMES_A_ROUND: u64 = 64;

/// Adds to `puzzles` until every quota is met or `most_games` are played, and reports after each round.
pub fn generate(
    seed: u64,
    mut puzzles: Vec<Puzzle>,
    quotas: &mut Quotas,
    most_games: u64,
    mut report: impl FnMut(u64, &Quotas),
) -> Vec<Puzzle> {
    let (mut seen, mut played) = (Seen::default(), 0);
    for puzzle in &puzzles {
        quotas.count(puzzle);
        seen.add(puzzle);
    }
    while played < most_games && quotas.missing() > 0 {
        let round = played..most_games.min(played + GAMES_A_ROUND);
        played = round.end;
        let play = |number| {
            let mut rng = ChaCha8Rng::seed_from_u64(seed);
            rng.set_stream(number);
            let game = selfplay::play(quotas.choose(&mut rng)?, &mut rng)?;
            scout::best_puzzle(&game, quotas, &seen, &mut rng)
        };
        let found: Vec<_> = round.into_par_iter().filter_map(play).collect();
        for puzzle in found {
            if quotas.need(&puzzle).is_some() && seen.is_new(&puzzle) {
                quotas.count(&puzzle);
                seen.add(&puzzle);
                puzzles.push(puzzle);
            }
        }
        report(played, quotas);
    }
    puzzles.sort_by_key(|puzzle| (puzzle.mate_in(), puzzle.rating, puzzle.id));
    puzzles
}
