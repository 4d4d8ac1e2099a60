use std::collections::HashSet;

use ratsu::drills::{self, Drill};
use ratsu::rules::{Color, Role, Squares};

use crate::{SEEDS, sample};

fn with_pieces() -> impl Iterator<Item = Drill> {
    Drill::all().filter(|&drill| drill != Drill::SquareNames)
}

#[test]
fn every_exercise_is_proved() {
    let mut count = 0;
    for (exercise, proof) in drills::prove_sample(SEEDS) {
        assert_eq!(proof.map(|solution| solution.len()), Ok(1), "{}", exercise.id);
        count += 1;
    }
    assert_eq!(count, SEEDS as usize * Drill::all().count());
}

#[test]
fn a_position_is_uncluttered_and_needs_no_promoted_piece() {
    for exercise in with_pieces().flat_map(sample) {
        let (position, id) = (exercise.fen, &exercise.id);
        assert_eq!(position.check_searchable(), Ok(()), "{id}");
        assert!(position.occupied().len() <= 18, "{id}");
        for color in Color::BOTH {
            let bishops = position.pieces(color, Role::Bishop);
            assert!(position.pieces(color, Role::Queen).len() <= 1, "{id}");
            assert!((bishops & Squares::LIGHT).len() <= 1, "{id}");
            assert!((bishops - Squares::LIGHT).len() <= 1, "{id}");
        }
    }
}

#[test]
fn neighbouring_seeds_give_different_positions() {
    for drill in with_pieces() {
        let distinct: HashSet<_> = sample(drill).map(|exercise| exercise.fen.key()).collect();
        assert!(distinct.len() as u64 >= SEEDS - 2, "{drill:?}: {}", distinct.len());
    }
}
