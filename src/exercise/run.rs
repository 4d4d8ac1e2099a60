//! An exercise as it stands after the answers accepted so far.

use super::goals::Task;
use super::{Answer, Choice, Exercise, Flaw, Input, Judgement, Unjudged};
use crate::rules::{Color, History, Move, Play, Position, Squares};

#[derive(Clone, Debug)]
pub struct Run<'a> {
    exercise: &'a Exercise,
    history: History,
    learner: Color,
    accepted: usize,
    solved: bool,
}

impl Exercise {
    /// Plays the lead-in.
    pub fn start(&self) -> Result<Run<'_>, Flaw> {
        let mut history = History::replay(self.fen, Play::Free, &self.lead_in)
            .map_err(|(index, _)| Flaw::LeadIn(index))?;
        history.set_mode(self.goal.task().mode());
        Ok(Run {
            exercise: self,
            learner: history.now().turn(),
            history,
            accepted: 0,
            solved: false,
        })
    }
}

impl<'a> Run<'a> {
    pub fn exercise(&self) -> &'a Exercise {
        self.exercise
    }

    /// The lead-in too.
    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn position(&self) -> &Position {
        self.history.now()
    }

    /// Where the learner began.
    pub fn first_position(&self) -> &Position {
        self.history.after(self.exercise.lead_in.len())
    }

    /// Both sides' moves since the learner began.
    pub fn played(&self) -> impl Iterator<Item = Move> {
        self.history.steps().iter().skip(self.exercise.lead_in.len()).map(|&(_, mv)| mv)
    }

    pub fn learner(&self) -> Color {
        self.learner
    }

    /// How many of the learner's answers stand.
    pub fn accepted(&self) -> usize {
        self.accepted
    }

    pub fn is_solved(&self) -> bool {
        self.solved
    }

    pub fn input(&self) -> Input {
        self.task().input(self)
    }

    pub fn choices(&self) -> Vec<Choice> {
        self.task().choices(self)
    }

    /// The squares that the task points at.
    pub fn focus(&self) -> Squares {
        self.task().focus(self)
    }

    /// False where the legal moves would give the answer away.
    pub fn shows_dots(&self) -> bool {
        !self.solved && self.input() == Input::Move && self.task().shows_dots()
    }

    /// The answer as it is played and stored: castling as the king's two-square step.
    pub fn normalised(&self, answer: Answer) -> Answer {
        match answer {
            Answer::Move(mv) => Answer::Move(self.history.judge(mv).unwrap_or(mv)),
            other => other,
        }
    }

    /// Whether judging this answer can take more than a few microseconds.
    pub fn may_search(&self, answer: &Answer) -> bool {
        let is_plain =
            |mv| self.history.judge(mv).map_or(true, |mv| self.task().is_plain(self, mv));
        self.task().may_search() && !answer.as_move().is_ok_and(is_plain)
    }

    /// Changes nothing, and gives the same judgement every time.
    pub fn judge(&self, answer: &Answer) -> Result<Judgement, Unjudged> {
        if self.solved {
            return Err(Unjudged::AlreadySolved);
        }
        if self.input() != Input::Move {
            return self.task().judge(self, answer);
        }
        match self.history.judge(answer.as_move()?) {
            Ok(mv) => self.task().judge(self, &Answer::Move(mv)),
            Err(refusal) => Ok(Judgement::Illegal(refusal)),
        }
    }

    /// Moves on by a [normalised](Self::normalised) answer that was judged `continue` or `solved`.
    pub fn accept(&mut self, answer: &Answer, reply: Option<Move>, solved: bool) {
        if let Answer::Move(mv) = answer {
            self.history.push(*mv);
        } else if let Some(position) = self.task().position_after_marks(self) {
            self.history = History::new(position, Play::Free);
        }
        if let Some(reply) = reply {
            self.history.push(reply);
        }
        self.accepted += 1;
        self.solved = solved;
    }

    /// Judges an answer, and moves on if it is accepted.
    pub fn answer(&mut self, answer: Answer) -> Result<Judgement, Unjudged> {
        let judgement = self.judge(&answer)?;
        if judgement.verdict().is_accepted() {
            self.accept(
                &self.normalised(answer),
                judgement.reply(),
                judgement == Judgement::Solved,
            );
        }
        Ok(judgement)
    }

    /// What is left of a limit of `moves`.
    pub fn moves_left(&self, moves: u8) -> u8 {
        moves.saturating_sub(u8::try_from(self.accepted).unwrap_or(u8::MAX))
    }

    pub(super) fn task(&self) -> &'a dyn Task {
        self.exercise.goal.task()
    }
}
