//! A game as the API shows it.

use schemars::JsonSchema;
use serde::Serialize;

use super::summary::{Reader, Summary};
use crate::app::{Error, Result};
use crate::explain::{self, Explanation, Marks};
use crate::i18n::Language;
use crate::notation::san;
use crate::phrase;
use crate::play::{Opponent, Table};
use crate::rules::{Color, Ending, History, Move, Play, Position, Squares};
use crate::web::shown::BoardState;

#[derive(Serialize, JsonSchema)]
pub struct State {
    #[serde(flatten)]
    summary: Summary,
    #[serde(flatten)]
    board: BoardState,
    /// Grows with every change, so a page may send it as its next write's `seq`.
    seq: u64,
    turn: Color,
    seat_free: bool,
    /// The first position, then the one after each move.
    line: Vec<Step>,
    moves: Moves,
    message: String,
    squares: Squares,
    marks: Marks,
    claims: Vec<Ending>,
    claim_moves: Vec<ClaimMove>,
    repetitions: usize,
    /// By each side, since the last capture or pawn move.
    quiet_moves: u16,
    draw_offer: Option<Color>,
    can_offer_draw: bool,
    can_take_back: bool,
    review: Option<Vec<Reviewed>>,
}

#[derive(Serialize, JsonSchema)]
struct Step {
    #[serde(flatten)]
    board: BoardState,
    /// How many pawns' worth White is ahead.
    lead: i32,
}

/// The move list, in the reader's piece letters.
#[derive(Serialize, JsonSchema)]
struct Moves {
    start: Position,
    end: Position,
    notations: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
struct ClaimMove {
    #[serde(rename = "move")]
    mv: Move,
    notation: String,
    claim: Ending,
}

#[derive(Serialize, JsonSchema)]
struct Reviewed {
    exercise: String,
    kind: &'static str,
    ply: usize,
    message: String,
}

#[derive(Serialize)]
pub struct Played {
    legal: bool,
    #[serde(rename = "move")]
    mv: Move,
    san: String,
    reply: Option<Move>,
    #[serde(flatten)]
    state: State,
}

impl State {
    pub fn of(table: &Table, reader: Reader) -> Result<Self> {
        let (game, language) = (&table.game, reader.language);
        let side = reader.user.and_then(|user| table.side_of(user));
        let to_move = game.outcome().is_none() && side == Some(game.now().turn());
        let explanation = commentary(table, reader);
        let claim_move = |(mv, claim)| ClaimMove {
            mv,
            claim,
            notation: language.respell(&san::write(game.now(), mv)),
        };
        Ok(Self {
            summary: Summary::of(table, reader)?,
            board: BoardState::of(game.history(), to_move),
            seq: table.version,
            turn: game.now().turn(),
            seat_free: table.has_free_seat(),
            line: line(game.history()),
            moves: Moves::of(game.history(), language),
            message: explanation.words(language),
            squares: explain::game::deciding_pieces(game),
            marks: explanation.marks,
            claims: game.claims(),
            claim_moves: game
                .claiming_moves()
                .into_iter()
                .filter(|_| to_move)
                .map(claim_move)
                .collect(),
            repetitions: game.history().repetitions(),
            quiet_moves: game.now().halfmoves() / 2,
            draw_offer: game.draw_offer(),
            can_offer_draw: side.is_some_and(|side| game.may_offer_draw(side)),
            can_take_back: side.is_some_and(|side| table.take_back_to(side).is_ok()),
            review: review(table, reader).filter(|_| side.is_some()),
        })
    }
}

impl Played {
    /// `ply` counts the moves before the user's.
    pub fn of(table: &Table, ply: usize, reader: Reader) -> Result<Self> {
        let steps = table.game.history().steps();
        let &(before, mv) =
            steps.get(ply).ok_or_else(|| Error::internal("a played move is missing"))?;
        let reply = steps.get(ply + 1).map(|&(_, reply)| reply);
        Ok(Self {
            legal: true,
            mv,
            san: san::write(&before, mv),
            reply,
            state: State::of(table, reader)?,
        })
    }
}

fn line(history: &History) -> Vec<Step> {
    let mut so_far = History::new(*history.start(), Play::Free);
    let step = |so_far: &History| Step {
        board: BoardState::of(so_far, false),
        lead: so_far.now().lead(Color::White),
    };
    let mut line = vec![step(&so_far)];
    for &(_, mv) in history.steps() {
        so_far.push(mv);
        line.push(step(&so_far));
    }
    line
}

impl Moves {
    fn of(history: &History, language: Language) -> Self {
        let (start, steps) = (*history.start(), history.steps());
        // Not the present position, in which a side with no pieces left has passed.
        let end = steps.last().map_or(start, |(before, mv)| before.play(*mv));
        let notations =
            steps.iter().map(|(before, mv)| language.respell(&san::write(before, *mv))).collect();
        Self { start, end, notations }
    }
}

/// The state of the board, any talk of a draw, and in a mini-game how the reader wins.
fn commentary(table: &Table, reader: Reader) -> Explanation {
    let game = &table.game;
    let mut explanation = explain::game::situation(game);
    if let Some(side) = game.draw_offer() {
        explanation.say(phrase!("game-draw-offered", side = side));
    } else if game.declined_offer().is_some() {
        let by_bot = table.opponent() == Opponent::Bot;
        explanation.say(phrase!(if by_bot {
            "game-draw-declined-by-bot"
        } else {
            "game-draw-declined"
        }));
    }
    if game.outcome().is_none() && explanation.sentences.is_empty() {
        let side = reader.only_side(table).unwrap_or(game.now().turn());
        explanation.sentences = explain::game::goal(game.kind().terms(), side);
    }
    explanation
}

fn review(table: &Table, reader: Reader) -> Option<Vec<Reviewed>> {
    let moments =
        table.review_for(table.review.as_ref().and(reader.user)?).map(|(moment, exercise)| {
            Reviewed {
                exercise: exercise.id,
                kind: moment.slip.into(),
                ply: moment.ply,
                message: reader.language.say(&explain::game::moment(table.game.history(), moment)),
            }
        });
    Some(moments.collect())
}
