//! The forced mates in a game, whether the player saw them or not.

use super::vet::{Vetted, proved};
use crate::notation::Entry;
use crate::notation::pgn::Game;
use crate::search::Budget;
use crate::search::mate::with_prover;

/// For each position. Most have no mate, which takes far less to show.
const NODES: u64 = 500_000;
/// Of one game, since an import can be stopped only between games. The longest tournament game had 538.
const MOST_PLIES: usize = 1000;

#[derive(Clone, Copy, Debug)]
pub struct Mining {
    pub within: u8,
    /// Leaves out the mates that were played.
    pub only_missed: bool,
}

impl Mining {
    pub const USUAL_MOVES: u8 = 3;

    /// While one side has a mate move after move, only the first gives a puzzle: the rest are its endings.
    pub fn mates_in(self, game: &Game) -> Vec<Vetted> {
        let played = game.main.plies.iter().map(|ply| ply.mv).chain([None]);
        let positions = game.main.steps(game.start).map(|(position, _)| position);
        let mut mates = Vec::new();
        let (mut lead_in, mut taken) = (None, [false; 2]);
        let positions = positions.chain([game.main.end(game.start)]).take(MOST_PLIES);
        for (position, played) in positions.zip(played) {
            let found = with_prover(|prover| {
                prover.solve(&position, self.within, &mut Budget::nodes(NODES))
            });
            let taken = &mut taken[position.turn() as usize];
            match found {
                Ok(Some(solution)) => {
                    let missed = played.is_some_and(|mv| !solution.keys.contains(&mv));
                    if !*taken && (missed || !self.only_missed) {
                        mates.push(proved(
                            &Entry { lead_in, ..Entry::new(game.line, position) },
                            solution,
                        ));
                        *taken = true;
                    }
                }
                _ => *taken = false,
            }
            lead_in = played.map(|mv| (position, mv));
        }
        mates
    }
}
