//! What the whole room may see: no name ever, and no answer before the reveal.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;

use crate::app::live::Scene;
use crate::app::{App, Error, Result};
use crate::classroom::ClassId;
use crate::classroom::live::{Count, Live, LiveId, Round, Tally};
use crate::exercise::{Answer, Exercise, Run, Verdict};
use crate::explain;
use crate::i18n::Language;
use crate::rules::{Color, Move, Position, Square, Squares};
use crate::web::paper::draw_solution;
use crate::web::paper::words::{self, Task};

#[derive(Serialize, JsonSchema)]
pub struct Stage {
    lesson: LiveId,
    round: Round,
    /// Grows with each of the teacher's commands.
    version: u64,
    activity: &'static str,
    title: String,
    step: usize,
    steps: usize,
    /// Sanitised HTML.
    prose: String,
    caption: Option<String>,
    task: Option<Task>,
    board: Board,
    side: Color,
    /// The step's own, and those of a revealed answer.
    marks: explain::Marks,
    /// The teacher's.
    arrows: Vec<Move>,
    rings: Squares,
    can_undo: bool,
    revealed: Option<Answers>,
}

#[derive(Serialize, JsonSchema)]
struct Board {
    fen: Position,
    last_move: Option<Move>,
    check: Option<Square>,
    /// None beside a task, where they could be the answer.
    dots: Option<BTreeMap<Square, Squares>>,
    stars_left: Squares,
    focus: Squares,
}

#[derive(Serialize, JsonSchema)]
pub struct Answers {
    rows: Vec<Row>,
    solved: usize,
    helped: usize,
    solution: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
struct Row {
    label: String,
    pupils: usize,
    /// None in a poll.
    verdict: Option<Verdict>,
}

fn start(exercise: Option<&Exercise>) -> Result<Option<Run<'_>>> {
    exercise.map(Exercise::start).transpose().map_err(Error::internal)
}

pub fn label(scene: &Scene, answer: &Answer, language: Language) -> Result<String> {
    Ok(match (start(scene.exercise.as_ref())?, answer) {
        (Some(run), _) => words::answer(&run, answer, language),
        (None, Answer::Move(mv)) => words::tried(&scene.history, *mv, language),
        (None, _) => String::new(),
    })
}

impl Answers {
    pub fn of(scene: &Scene, tally: &Tally, language: Language) -> Result<Self> {
        let row = |Count { given, pupils }: &Count| {
            let label = label(scene, &given.answer, language)?;
            Ok(Row { label, pupils: *pupils, verdict: given.verdict })
        };
        let rows = tally.counts.iter().map(row).collect::<Result<_>>()?;
        Ok(Self { rows, solved: tally.solved, helped: tally.helped, solution: Vec::new() })
    }
}

impl Stage {
    pub fn of(app: &App, class: ClassId, live: &Live, language: Language) -> Result<Self> {
        let scene = app.scene(class, live)?;
        let (mut picture, mut revealed) = (scene.picture.clone(), None);
        if let Some(shown) = live.question().and_then(|question| question.revealed.as_ref()) {
            let answers = revealed.insert(Answers::of(&scene, &shown.tally, language)?);
            if let Some((exercise, solution)) = scene.exercise.as_ref().zip(shown.solution.as_ref())
            {
                draw_solution(&mut picture, exercise, solution);
                answers.solution = words::solution(exercise, solution, language)?;
            } else {
                let votes = shown.tally.counts.iter().take(3);
                picture.arrows = votes.filter_map(|it| it.given.answer.as_move().ok()).collect();
            }
        }
        let words = scene.lesson.as_ref().map(|lesson| lesson.words(language));
        let step = words.and_then(|words| words.steps.get(scene.step));
        let task = start(scene.exercise.as_ref())?.map(|run| Task::of(app, &run, language));
        let (position, moved) = (picture.position, !live.sketch.moves.is_empty());
        let dots = || position.legal_targets().filter(|(_, targets)| targets.any()).collect();
        let caption = match moved {
            true => Some(explain::situation(&scene.history).words(language)),
            false => step.and_then(|step| step.text.clone()).filter(|_| task.is_none()),
        };
        Ok(Self {
            lesson: live.id,
            round: live.round,
            version: live.version,
            activity: (&live.activity).into(),
            title: words.map_or_else(|| language.text("live-title"), |words| words.title.clone()),
            step: scene.step,
            steps: scene.steps,
            prose: step.map(|step| step.html()).unwrap_or_default(),
            caption,
            board: Board {
                fen: position,
                last_move: picture.last_move,
                check: position.king(position.turn()).filter(|_| {
                    position.king_attackers(position.turn()).any()
                        && (task.is_none() || scene.exercise.as_ref().is_some_and(shows_check))
                }),
                dots: task.is_none().then(dots),
                stars_left: picture.stars,
                focus: picture.highlights,
            },
            task,
            side: if live.sketch.flipped { !picture.side } else { picture.side },
            marks: explain::Marks {
                arrows: picture.arrows,
                crosses: picture.crosses,
                barred: picture.barred,
            },
            arrows: live.sketch.arrows.clone(),
            rings: live.sketch.rings,
            can_undo: moved,
            revealed,
        })
    }
}

/// "Is it check?" must not be answered by a glowing king.
fn shows_check(exercise: &Exercise) -> bool {
    !matches!(exercise.goal, crate::exercise::Goal::Question(_))
}
