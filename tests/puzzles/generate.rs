use ratsu::puzzles::generate::{Quotas, Seen, Sort, generate};
use ratsu::puzzles::{Kind, Puzzle};
use ratsu::search::Budget;
use ratsu::search::mate::Prover;

use crate::mate;

fn generated(seed: u64, threads: usize) -> Vec<Puzzle> {
    let sort = |moves, gentle| (Sort::Mate { moves, gentle, by_queen: true }, 4);
    let mut quotas = Quotas::new([sort(1, true), sort(1, false), sort(2, false)]);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    pool.install(|| generate(seed, Vec::new(), &mut quotas, 8, |_, _| ()))
}

#[test]
fn a_seed_gives_the_same_sound_puzzles_on_any_number_of_threads() {
    let puzzles = generated(7, 1);
    assert!(puzzles.len() >= 3);
    assert_eq!(puzzles, generated(7, 3));
    assert_ne!(puzzles, generated(8, 3));
    for puzzle in puzzles {
        let found = Prover::new().solve(&puzzle.position(), 2, &mut Budget::unlimited());
        let solution = found.unwrap().unwrap();
        assert_eq!(
            (Kind::Mate(solution.mate_in), &solution.keys[..]),
            (puzzle.kind, &puzzle.line[..1])
        );
    }
}

#[test]
fn mirrors_sequels_and_the_same_moves_are_not_new() {
    let mut seen = Seen::default();
    seen.add(&mate("6k1/3r1ppp/8/8/8/8/8/R3K3 w", "Ra8+ Rd8 Rxd8#"));
    for (why, position, moves) in [
        ("side to side", "1k6/ppp1r3/8/8/8/8/8/3K3R w", "Rh8+ Re8 Rxe8#"),
        ("other colour", "r3k3/8/8/8/8/8/3R1PPP/6K1 b", "Ra1+ Rd1 Rxd1#"),
        ("its next move", "R2r2k1/5ppp/8/8/8/8/8/4K3 w", "Rxd8#"),
        ("other bystanders", "6k1/3r1ppp/8/8/8/8/8/R4K2 w", "Ra8+ Rd8 Rxd8#"),
    ] {
        assert!(!seen.is_new(&mate(position, moves)), "{why}");
    }
    assert!(seen.is_new(&mate("6k1/3r1ppp/8/8/8/8/8/1R2K3 w", "Rb8+ Rd8 Rxd8#")));
}
