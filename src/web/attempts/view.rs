//! An attempt as the API shows it. Nothing here gives away more of the solution than was earned.

use schemars::JsonSchema;
use serde::Serialize;

use crate::app::advice::Advice;
use crate::app::attempts::Outcome;
use crate::app::exercises::Authored;
use crate::app::training::is_trained;
use crate::app::{App, Error, Result};
use crate::exercise::goals::Ask;
use crate::exercise::{Answer, Goal, Hint, Input, Judgement, Miss, Run, Verdict};
use crate::explain::patterns::pattern_shown;
use crate::explain::{Marks, exercise as words};
use crate::i18n::Language;
use crate::progress::{Action, Attempt, AttemptId};
use crate::rules::{Color, Move, Position, Squares};
use crate::web::shown::{BoardState, Frame, frames};

#[derive(Serialize, JsonSchema)]
pub struct State {
    id: AttemptId,
    exercise: String,
    goal: &'static str,
    input: Input,
    prompt: String,
    /// The learner's, unless that is the question.
    side: Color,
    #[serde(flatten)]
    board: BoardState,
    lead_in: Option<LeadIn>,
    stars_left: Squares,
    focus: Squares,
    arrows: Vec<Move>,
    choices: Vec<Offered>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mate_in: Option<u8>,
    par: Option<usize>,
    moves_made: usize,
    can_undo: bool,
    hints: u8,
    solved: bool,
    stars: Option<u8>,
    seq: u64,
}

#[derive(Serialize, JsonSchema)]
struct LeadIn {
    fen: Position,
    moves: Vec<Frame>,
}

#[derive(Serialize, JsonSchema)]
struct Offered {
    id: String,
    label: String,
}

/// The state after a step, with what the step came to.
#[derive(Serialize, JsonSchema)]
pub struct Stepped {
    #[serde(flatten)]
    state: State,
    #[serde(flatten)]
    said: Said,
}

#[derive(Default, Serialize, JsonSchema)]
struct Said {
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<Verdict>,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'static str>,
    squares: Squares,
    marks: Marks,
    frames: Vec<Frame>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reply: Option<Move>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    refutation: Vec<Move>,
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<Answer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    advice: Option<Advice>,
}

impl State {
    pub fn of(app: &App, attempt: &Attempt, language: Language) -> Result<Self> {
        let run = attempt.run().map_err(Error::internal)?;
        Ok(Self::new(attempt, &run, app.authored(&attempt.exercise, language), language))
    }

    fn new(attempt: &Attempt, run: &Run, authored: Authored, language: Language) -> Self {
        let exercise = &attempt.exercise;
        let is_fresh = run.accepted() == 0;
        let offer =
            |choice| Offered { label: language.say(&words::choice(&choice)), id: choice.id() };
        // An author's text sets the task, but cannot know what these two goals ask next.
        let text = authored
            .text
            .filter(|_| is_fresh || !matches!(exercise.goal, Goal::SetUp(_) | Goal::Claim(_)));
        let board = BoardState::of(run.history(), run.shows_dots() && !authored.hides_dots);
        let asks_turn =
            matches!(&exercise.goal, Goal::Question(question) if question.ask == Ask::Turn);
        let is_open_question = run.input() == Input::Choice && !run.is_solved();
        Self {
            id: attempt.id,
            exercise: exercise.id.clone(),
            goal: exercise.goal.name(),
            input: run.input(),
            prompt: text.unwrap_or_else(|| language.say_all(&words::prompt(run))),
            side: if asks_turn { Color::White } else { run.learner() },
            board: if is_open_question { board.hiding_check() } else { board },
            lead_in: (is_fresh && !exercise.lead_in.is_empty()).then(|| LeadIn {
                fen: exercise.fen,
                moves: frames(&exercise.fen, exercise.lead_in.iter().copied())
                    .into_iter()
                    .map(|frame| if is_open_question { frame.hiding_check() } else { frame })
                    .collect(),
            }),
            stars_left: if let Goal::Collect(collect) = &exercise.goal {
                collect.stars_left(run)
            } else {
                Squares::NONE
            },
            focus: run.focus(),
            arrows: if is_fresh { authored.arrows } else { Vec::new() },
            choices: run.choices().into_iter().map(offer).collect(),
            mate_in: exercise.goal.mate_in(),
            par: attempt.par,
            moves_made: run.accepted(),
            can_undo: !is_fresh && !run.is_solved(),
            hints: attempt.hints_here(),
            solved: run.is_solved(),
            stars: attempt.stars(),
            seq: attempt.next_seq(),
        }
    }
}

impl Stepped {
    /// `outcome` is that of the attempt's last step.
    pub fn of(app: &App, attempt: &Attempt, outcome: &Outcome, language: Language) -> Result<Self> {
        let before =
            attempt.run_after(attempt.steps.len().saturating_sub(1)).map_err(Error::internal)?;
        let mut authored = app.authored(&attempt.exercise, language);
        let mut said = match outcome {
            Outcome::Judged(answer, judgement) => {
                Said::of_answer(&before, answer, judgement, language)
            }
            Outcome::Hinted(hint) => Said::of_hint(&before, hint, language),
            Outcome::Undone => Said::default(),
        };
        if let Some(done) = authored.done.take().filter(|_| attempt.is_solved()) {
            said.message = format!("{} {done}", said.message);
        }
        if let Some(Action::Answer { habit: true, reason: Some(reason), .. }) =
            attempt.steps.last().map(|step| &step.action)
        {
            said.advice = app.advice_on(reason, &attempt.exercise.id, language);
        }
        let after = attempt.run().map_err(Error::internal)?;
        if after.is_solved()
            && is_trained(&attempt.exercise)
            && let Some(pattern) = pattern_shown(&after)
        {
            said.message = format!("{} {}", said.message, language.say(&pattern));
        }
        Ok(Self { state: State::new(attempt, &after, authored, language), said })
    }
}

impl Said {
    fn of_answer(before: &Run, answer: &Answer, judgement: &Judgement, language: Language) -> Self {
        let explanation = words::verdict(before, answer, judgement);
        let played = answer.as_move().ok().filter(|_| judgement.verdict() != Verdict::Illegal);
        let moves = played
            .into_iter()
            .chain(judgement.reply())
            .chain(judgement.refutation().iter().copied());
        Self {
            verdict: Some(judgement.verdict()),
            message: explanation.words(language),
            reason: judgement.reason(),
            squares: match judgement {
                Judgement::Illegal(refusal)
                | Judgement::Wrong { miss: Miss::Refused(refusal), .. } => refusal.squares,
                Judgement::Wrong {
                    miss: Miss::ExtraSquares(squares) | Miss::OutOfReach(squares),
                    ..
                } => *squares,
                Judgement::Wrong { miss: Miss::Stalemate, .. } => explanation.marks.barred,
                _ => Squares::NONE,
            },
            marks: explanation.marks,
            frames: frames(before.position(), moves),
            reply: judgement.reply(),
            refutation: judgement.refutation().to_vec(),
            ..Self::default()
        }
    }

    fn of_hint(run: &Run, hint: &Hint, language: Language) -> Self {
        let explanation = words::hint(run, hint);
        let answer = if let Hint::Answer(answer) = hint { Some(answer.clone()) } else { None };
        Self {
            message: explanation.words(language),
            squares: hint.squares(),
            marks: explanation.marks,
            answer,
            ..Self::default()
        }
    }
}
