//! The step that a live lesson is at, looked up in the content.

use std::sync::Arc;

use crate::app::{App, Error, Result};
use crate::classroom::live::{Deck, Live};
use crate::classroom::{ClassId, paper};
use crate::diagram::Diagram;
use crate::exercise::Exercise;
use crate::lessons::{Figure, Lesson};
use crate::rules::{History, Play, Position};

pub struct Scene {
    pub lesson: Option<Arc<Lesson>>,
    pub step: usize,
    pub steps: usize,
    /// None once the teacher has moved a piece: then it is only a position.
    pub exercise: Option<Exercise>,
    /// With the teacher's moves.
    pub history: History,
    /// Without the teacher's own marks.
    pub picture: Diagram,
}

impl App {
    /// A lesson may have been edited since it was opened, so whatever no longer fits is left out.
    pub fn scene(&self, class: ClassId, live: &Live) -> Result<Scene> {
        let (mut lesson, mut exercise, mut picture) = (None, None, Diagram::of(Position::START));
        let steps = match &live.deck {
            Deck::Lesson(prefix) => {
                lesson = self.lesson_for(class, prefix);
                lesson.as_ref().map_or(1, |lesson| lesson.figures.len())
            }
            Deck::Exercises(exercises) => exercises.len(),
            Deck::Position(_) => 1,
        };
        let step = live.step.min(steps.saturating_sub(1));
        match (&live.deck, lesson.as_ref().and_then(|lesson| lesson.figures.get(step))) {
            (_, Some(Figure::Diagram(diagram))) => picture = diagram.clone(),
            (_, Some(Figure::Exercise(entry))) => exercise = Some(entry.exercise.clone()),
            (Deck::Exercises(exercises), _) => exercise = exercises.get(step).cloned(),
            (Deck::Position(position), _) => picture.position = *position,
            _ => {}
        }
        exercise = live.question().and_then(|question| question.exercise.clone()).or(exercise);
        let mut history = History::new(picture.position, Play::Free);
        if let Some(exercise) = &exercise {
            let run = exercise.start().map_err(Error::internal)?;
            (history, picture) = (run.history().clone(), paper::picture(&run));
        }
        for &mv in &live.sketch.moves {
            let Ok(mv) = history.play(mv) else { break };
            let Diagram { side, stars, .. } = picture;
            let (stars, last_move) = (stars - mv.to, Some(mv));
            picture = Diagram { side, stars, last_move, ..Diagram::of(*history.now()) };
            exercise = None;
        }
        Ok(Scene { lesson, step, steps, exercise, history, picture })
    }
}
