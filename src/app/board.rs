//! The free board: reading a position and its moves, and looking for a mate.

use super::{App, Caller, Kind, Result};
use crate::explain;
use crate::notation::{Letters, fen, san};
use crate::rules::{History, Move, Play, Position};
use crate::search::Budget;
use crate::search::mate::{self, Solution, with_prover};

/// Half-moves in one request; the longest tournament game had 538.
pub const MOST_MOVES: usize = 2000;
/// For "find a mate", which a child waits for.
const MATE_NODES: u64 = 500_000;
pub const LONGEST_MATE: u8 = 8;

pub enum MateSearch {
    Found(Solution),
    /// There is no mate in this many moves. A longer one is neither found nor ruled out.
    NoneWithin(u8),
}

pub fn read_position(text: &str) -> Result<Position> {
    fen::parse(text)
        .map_err(|faults| Kind::Invalid.explained("bad-position", explain::fen_faults(&faults)))
}

/// The move that was meant, legal or not.
pub fn read_move(position: &Position, text: &str, letters: Letters) -> Result<Move> {
    san::intended(position, text, letters).map_err(|error| {
        Kind::Invalid.explained("unreadable-move", explain::san_error(position, text, &error))
    })
}

pub fn read_history(fen: &str, moves: &[String], letters: Letters) -> Result<History> {
    if moves.len() > MOST_MOVES {
        return Err(Kind::TooLarge.error("too-many-moves").with("most", MOST_MOVES));
    }
    let mut history = History::new(read_position(fen)?, Play::Free);
    for (index, text) in moves.iter().enumerate() {
        let mv = read_move(history.now(), text, letters)?;
        history.play(mv).map_err(|refusal| {
            let mut error = Kind::Invalid.error("illegal-earlier-move").with("number", index + 1);
            error.sentences.extend(explain::refusal(history.now(), &refusal).sentences);
            error
        })?;
    }
    Ok(history)
}

impl App {
    pub async fn find_mate(&self, caller: Caller, position: Position) -> Result<MateSearch> {
        position.check_searchable().map_err(|cause| {
            Kind::Invalid.explained("bad-position", vec![explain::unsearchable(cause)])
        })?;
        self.thinking.run(caller, move || deepen(&position)).await
    }
}

/// One length at a time, so that running out of budget still says how far there is no mate.
fn deepen(position: &Position) -> MateSearch {
    let budget = &mut Budget::nodes(MATE_NODES);
    for moves in 1..=LONGEST_MATE {
        match with_prover(|prover| prover.solve(position, moves, budget)) {
            Ok(Some(solution)) => return MateSearch::Found(solution),
            Ok(None) => {}
            Err(mate::Error::OutOfBudget | mate::Error::Unsearchable(_)) => {
                return MateSearch::NoneWithin(moves - 1);
            }
        }
    }
    MateSearch::NoneWithin(LONGEST_MATE)
}
