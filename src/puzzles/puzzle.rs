//! One puzzle: a position, its solution, and what is known about both.

use super::{PuzzleId, Theme, Themes, difficulty, themes_of};
use crate::exercise::goals::{Line, Mate};
use crate::exercise::{Exercise, Goal};
use crate::rules::{Move, Position};

/// What the solver is asked for, and so how a move is judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A proved mate in so many moves and no fewer. Every move that keeps it in time is right.
    Mate(u8),
    /// A mate too long to prove, judged by its line.
    UnprovedMate(u8),
    /// Any other tactic, judged by its line.
    Tactic,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub id: PuzzleId,
    /// The position before the lead-in; with none, where the solver moves.
    pub start: Position,
    /// The opponent's last move, which the page plays first.
    pub lead_in: Option<Move>,
    /// Both sides' moves, from the solver's first.
    pub line: Vec<Move>,
    /// Other first moves that its file calls best, where the line is what judges.
    pub other_keys: Vec<Move>,
    pub kind: Kind,
    /// How many first moves solve it.
    pub keys: u8,
    pub themes: Themes,
    pub rating: u16,
}

impl Puzzle {
    /// The most pieces, kings and pawns included, in a puzzle that is gentle to look at.
    pub const GENTLE_PIECES: usize = 7;

    /// A puzzle with one key, whose themes and rating are computed. The caller has found its moves legal.
    pub fn new(start: Position, lead_in: Option<Move>, line: Vec<Move>, kind: Kind) -> Self {
        let mut puzzle = Self::rated(start, lead_in, line, kind, 0);
        puzzle.rating = difficulty::estimate(&puzzle);
        puzzle
    }

    /// As [`Self::new`], for a puzzle whose rating is known.
    pub fn rated(
        start: Position,
        lead_in: Option<Move>,
        line: Vec<Move>,
        kind: Kind,
        rating: u16,
    ) -> Self {
        let position = after_lead_in(start, lead_in);
        let (id, themes) = (PuzzleId::of(&position), themes_of(&position, &line, kind));
        Self { id, start, lead_in, line, other_keys: Vec::new(), kind, keys: 1, themes, rating }
    }

    /// Adds the themes that a file claims, but for its word on the mate's length, which may be wrong.
    pub fn add_themes(&mut self, claimed: Themes) {
        let lengths: Themes = (1..=5).map(Theme::mate_in).collect();
        self.themes = self.themes | (claimed - lengths - Theme::Mate);
    }

    /// Where the solver moves.
    pub fn position(&self) -> Position {
        after_lead_in(self.start, self.lead_in)
    }

    /// Proved or not.
    pub fn mate_in(&self) -> Option<u8> {
        self.kind.mate_in()
    }

    /// What the judge is handed.
    pub fn exercise(&self) -> Exercise {
        let goal = match self.kind {
            Kind::Mate(mate_in) => Goal::Mate(Mate { mate_in }),
            _ => {
                let others = self.other_keys.iter().map(|&key| vec![key]);
                Goal::Line(Line { lines: [self.line.clone()].into_iter().chain(others).collect() })
            }
        };
        let lead_in = self.lead_in.into_iter().collect();
        Exercise { id: self.id.exercise(), fen: self.start, lead_in, goal }
    }

    pub fn is_gentle(&self) -> bool {
        self.position().occupied().len() <= Self::GENTLE_PIECES
    }
}

impl Kind {
    pub fn mate_in(self) -> Option<u8> {
        match self {
            Self::Mate(moves) | Self::UnprovedMate(moves) => Some(moves),
            Self::Tactic => None,
        }
    }
}

fn after_lead_in(start: Position, lead_in: Option<Move>) -> Position {
    lead_in.map_or(start, |mv| start.play(mv))
}
