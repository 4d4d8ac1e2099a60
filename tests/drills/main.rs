//! The drill generators, judged from outside: by the engine's own solutions to their exercises.

mod balance;
mod ids;
mod positions;

use ratsu::drills::Drill;
use ratsu::exercise::Exercise;

const SEEDS: u64 = 400;

fn sample(drill: Drill) -> impl Iterator<Item = Exercise> {
    (0..SEEDS).map(move |seed| drill.exercise(seed))
}
