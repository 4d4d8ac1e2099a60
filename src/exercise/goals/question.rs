//! Questions whose answer the engine decides.

use serde::{Deserialize, Serialize};

use super::{Task, budget};
use crate::exercise::{Answer, Choice, Flaw, Input, Judgement, Miss, Run, Unjudged};
use crate::notation::san;
use crate::rules::{Castle, Color, Ending, Move, Position, Role, Square, Squares, Wing};
use crate::search::exchange;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Question {
    pub ask: Ask,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub of: Option<Square>,
    #[serde(default, rename = "move", skip_serializing_if = "Option::is_none")]
    pub mv: Option<Move>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub event: Option<Event>,
    /// Choices to leave out, because they name what has not been taught yet.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hide: Vec<String>,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr, strum::EnumIter,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Ask {
    SquareName,
    SquareColour,
    Piece,
    Turn,
    StartPosition,
    Legal,
    CastleShort,
    CastleLong,
    EnPassant,
    Attacked,
    Defended,
    Pinned,
    Status,
    Draw,
    Result,
    Notation,
    Value,
    Ahead,
    Trade,
}

/// What the players do, besides moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Event {
    WhiteResigns,
    BlackResigns,
    DrawAccepted,
    DrawDeclined,
}

impl Question {
    pub fn new(ask: Ask) -> Self {
        Self { ask, of: None, mv: None, event: None, hide: Vec::new() }
    }

    /// The move whose legality is in question, if that is what is asked.
    pub fn doubtful_move(&self, run: &Run) -> Option<Move> {
        match self.ask {
            Ask::Legal => self.mv,
            Ask::EnPassant => en_passant_try(run),
            _ => self.castle(run).map(Castle::king_move),
        }
    }

    fn castle(&self, run: &Run) -> Option<Castle> {
        let wing = [(Ask::CastleShort, Wing::Short), (Ask::CastleLong, Wing::Long)]
            .into_iter()
            .find(|&(ask, _)| ask == self.ask)?
            .1;
        Some(Castle { color: run.learner(), wing })
    }

    /// Every choice that is true: castling can fail for two reasons at once.
    pub fn truths(&self, run: &Run) -> Result<Vec<Choice>, Flaw> {
        let Some(castle) = self.castle(run) else { return Ok(vec![self.truth(run)?]) };
        let king = castle.king_move().from;
        if run.position().king(castle.color) != Some(king) {
            return Err(Flaw::NoPiece(king));
        }
        let obstacles: Vec<_> = castle
            .obstacles(run.position())
            .map(|(reason, _)| Choice::Word(reason.code()))
            .collect();
        Ok(if obstacles.is_empty() { vec![yes_or_no(true)] } else { obstacles })
    }

    fn truth(&self, run: &Run) -> Result<Choice, Flaw> {
        let (history, position) = (run.history(), run.position());
        let square = || self.of.ok_or(Flaw::Missing("of"));
        let piece =
            || square().and_then(|at| Ok((at, position.piece_at(at).ok_or(Flaw::NoPiece(at))?)));
        let mv = || self.mv.ok_or(Flaw::Missing("move"));
        let legal = || history.judge(mv()?).map_err(|_| Flaw::IllegalMove);
        let by_sign = |number: i32, words: [&'static str; 3]| {
            Choice::Word(words[(number.signum() + 1) as usize])
        };
        Ok(match self.ask {
            Ask::SquareName => Choice::Square(square()?),
            Ask::SquareColour => Choice::Word(if square()?.is_light() { "light" } else { "dark" }),
            Ask::Piece => Choice::Word(piece()?.1.role.name()),
            Ask::Turn => Choice::Word(position.turn().name()),
            Ask::StartPosition => yes_or_no(super::SetUp::misplaced(position).is_empty()),
            Ask::Legal => yes_or_no(history.judge(mv()?).is_ok()),
            Ask::CastleShort | Ask::CastleLong | Ask::EnPassant => {
                yes_or_no(self.doubtful_move(run).is_some_and(|mv| history.judge(mv).is_ok()))
            }
            Ask::Attacked => {
                piece().map(|(at, piece)| yes_or_no(position.attackers(at, !piece.color).any()))?
            }
            Ask::Defended => {
                piece().map(|(at, piece)| yes_or_no(position.attackers(at, piece.color).any()))?
            }
            Ask::Pinned => piece().map(|(at, piece)| {
                yes_or_no(position.pins(piece.color).any(|pin| pin.front == at))
            })?,
            Ask::Status => {
                let playing = if position.in_check() { "check" } else { "no-check" };
                Choice::Word(position.mate_or_stalemate().map_or(playing, Ending::code))
            }
            Ask::Draw => Choice::Word(draw(run)?),
            Ask::Result => Choice::Word(self.result(run)),
            Ask::Notation => Choice::Written(san::write(position, legal()?)),
            Ask::Value => Choice::Number(piece()?.1.role.value()),
            Ask::Ahead => by_sign(position.lead(Color::White), ["black", "equal", "white"]),
            Ask::Trade => {
                by_sign(trade(position, legal()?)?, ["bad-trade", "even-trade", "good-trade"])
            }
        })
    }

    fn result(&self, run: &Run) -> &'static str {
        let wins = |color| if color == Color::White { "white-wins" } else { "black-wins" };
        match (run.history().outcome(), self.event) {
            (Some(Ending::Checkmate), _) => wins(!run.position().turn()),
            (Some(_), _) | (None, Some(Event::DrawAccepted)) => "draw",
            (None, Some(Event::WhiteResigns)) => wins(Color::Black),
            (None, Some(Event::BlackResigns)) => wins(Color::White),
            (None, _) => "play-on",
        }
    }
}

fn yes_or_no(truth: bool) -> Choice {
    Choice::Word(if truth { "yes" } else { "no" })
}

fn trade(position: &Position, mv: Move) -> Result<i32, Flaw> {
    exchange::settled_gain(position, mv, &mut budget()).map_err(|_| Flaw::OutOfBudget)
}

fn draw(run: &Run) -> Result<&'static str, Flaw> {
    Ok(match run.history().outcome().or(run.history().claims().first().copied()) {
        None => "play-on",
        Some(Ending::Checkmate) => return Err(Flaw::GameOver),
        Some(Ending::FivefoldRepetition) => Ending::ThreefoldRepetition.code(),
        Some(Ending::SeventyFiveMoves) => Ending::FiftyMoves.code(),
        Some(ending) => ending.code(),
    })
}

/// A legal en passant capture, or else the step behind a neighbouring pawn that comes nearest to one.
fn en_passant_try(run: &Run) -> Option<Move> {
    let (position, color) = (run.position(), run.learner());
    let tries = position.pieces(color, Role::Pawn).iter().flat_map(|from| {
        [-1, 1].into_iter().filter_map(move |side| {
            let to = from
                .offset(side, color.forward())
                .filter(|&to| !position.occupied().contains(to))?;
            position
                .pieces(!color, Role::Pawn)
                .contains(from.offset(side, 0)?)
                .then_some(Move::new(from, to))
        })
    });
    tries.max_by_key(|&mv| {
        (position.judge(mv).is_ok(), position.is_en_passant(mv), mv.from.rank() == color.rank(4))
    })
}

impl Task for Question {
    fn judge(&self, run: &Run, answer: &Answer) -> Result<Judgement, Unjudged> {
        let choice = answer.among(self.choices(run))?;
        if self.truths(run).map_err(|_| Unjudged::OutOfBudget)?.contains(&choice) {
            return Ok(Judgement::Solved);
        }
        // Approving an illegal move is the same mistake as trying it.
        let approved = self.doubtful_move(run).filter(|_| choice == yes_or_no(true));
        Ok(approved
            .and_then(|mv| run.history().judge(mv).err())
            .map_or(Miss::WrongChoice, Miss::Refused)
            .into())
    }

    fn inspect(&self, run: &Run) -> Result<(), Flaw> {
        self.truths(run).map(drop)
    }

    fn input(&self, _: &Run) -> Input {
        Input::Choice
    }

    fn choices(&self, run: &Run) -> Vec<Choice> {
        self.offered(run)
    }

    fn focus(&self, _: &Run) -> Squares {
        self.mv.map_or(self.of.into(), Move::squares)
    }

    fn clue(&self, run: &Run) -> Squares {
        let king = run.position().king(run.learner()).filter(|_| self.ask == Ask::Status);
        self.doubtful_move(run).map_or(self.focus(run), Move::squares) | king
    }

    fn may_search(&self) -> bool {
        self.ask == Ask::Trade
    }
}
