//! The sample class of `ratsu serve --demo`. Its work goes through the judge like anyone's.

use futures_util::future::try_join_all;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::attempts::Request;
use super::classes::homework::{Homework, Practice};
use super::classes::{ClassChange, Repeat};
use super::{App, Caller, Error, Result};
use crate::accounts::{UserId, card, random_token};
use crate::classroom::ClassId;
use crate::clock::{self, DAY};
use crate::exercise::{Answer, Exercise, HINT_LEVELS, Input, Run};
use crate::i18n::Language;
use crate::phrase;
use crate::rules::{Move, Role, Squares};
use crate::store::Batch;

const PUPILS: usize = 12;
/// Each lesson is one piece of homework, with a few exercises of a drill.
const HOMEWORK: [(&str, &str); 3] =
    [("knight", "piece-moves"), ("pawn", "pawn-moves"), ("castling", "castling")];

/// The codes of two cards.
pub struct Demo {
    pub teacher: String,
    pub pupil: String,
}

impl App {
    /// For an empty store.
    pub async fn fill_demo(&self) -> Result<Demo> {
        let english = Language::english();
        let (teacher, teachers_card) = self.sample_teacher(&english.text("demo-teacher")).await?;
        let wish = ClassChange { name: Some(english.text("demo-class")), ..Default::default() };
        let class = self.create_class(teacher, wish, Repeat::never()).await?;
        let name = |number: usize| english.say(&phrase!("demo-pupil", number = number));
        let names: Vec<_> = (1..=PUPILS).map(name).collect();
        let issued = self.add_pupils(teacher, class, &names, Repeat::never()).await?;
        let mut tasks = Vec::new();
        for (lesson, drill) in HOMEWORK {
            tasks.extend(self.sample_homework(teacher, class, lesson, drill).await?);
        }
        let work =
            issued.iter().zip(0..).map(|(it, nth)| self.sample_work(it.pupil.id, nth, &tasks));
        try_join_all(work).await?;
        let pupil = issued.into_iter().next().and_then(|first| first.card);
        Ok(Demo { teacher: teachers_card, pupil: pupil.ok_or_else(Error::not_found)? })
    }

    /// With a card, so that a link signs them in.
    async fn sample_teacher(&self, name: &str) -> Result<(UserId, String)> {
        let caller = Caller::Stranger(std::net::Ipv4Addr::LOCALHOST.into());
        let (mut teacher, _) = self.set_up(caller, &self.setup_token, name, random_token()).await?;
        let (id, code) = (teacher.id, card::Mint::random().code(teacher.id));
        let issue = move |batch: &mut Batch| card::issue(batch, &mut teacher, &code).map(|()| code);
        Ok((id, self.store.write(issue).await?))
    }

    /// Its exercises, each with a solution.
    async fn sample_homework(
        &self,
        teacher: UserId,
        class: ClassId,
        lesson: &str,
        drill: &str,
    ) -> Result<Vec<(Exercise, Vec<Answer>)>> {
        let english = Language::english();
        let title = self.lesson_sheet(lesson, english)?.title;
        let homework = Homework {
            title: english.say(&phrase!("demo-homework", lesson = title)),
            lessons: vec![format!("lesson/{lesson}")],
            drills: vec![Practice { kind: drill.to_owned(), count: 3 }],
            due: Some(clock::date(clock::now() + 7 * DAY).to_string()),
            ..Homework::default()
        };
        let id = self.set_homework(teacher, class, homework, Repeat::never()).await?;
        let class = self.classes_of_teacher(teacher)?.pop().ok_or_else(Error::not_found)?;
        let solved = |id: &String| {
            let exercise = self.find_exercise(None, id)?;
            exercise.prove().map(|solution| (exercise.clone(), solution)).map_err(Error::internal)
        };
        self.assignment(&class, id)?.exercises.iter().map(solved).collect()
    }

    /// Pupils differ in how far they get and how often they slip, and some stop where they are stuck.
    async fn sample_work(
        &self,
        pupil: UserId,
        nth: u64,
        tasks: &[(Exercise, Vec<Answer>)],
    ) -> Result<()> {
        let mut rng = ChaCha8Rng::seed_from_u64(nth);
        let left = if nth % 2 == 1 { 0 } else { rng.random_range(0..tasks.len() / 4) };
        let last = tasks.len() - 1 - left;
        for (index, (exercise, solution)) in tasks[..=last].iter().enumerate() {
            let run = exercise.start().map_err(Error::internal)?;
            let is_stuck = index == last && nth % 6 == 2;
            // The first homework troubles a third of the class, the second two thirds, the last everyone.
            let is_weak = nth as usize % HOMEWORK.len() <= index * HOMEWORK.len() / tasks.len();
            let slips = if is_stuck { 4 } else { usize::from(is_weak && rng.random_bool(0.35)) };
            let mistakes = likely_mistakes(&run);
            let slips = (0..slips).filter_map(|_| mistakes.choose(&mut rng).cloned());
            let mut requests: Vec<_> = slips.map(Request::Answer).collect();
            if is_stuck {
                requests.resize(6, Request::Hint);
            } else if !requests.is_empty() {
                requests.extend(vec![Request::Hint; rng.random_range(0..=HINT_LEVELS).into()]);
            }
            requests.extend(solution.iter().filter(|_| !is_stuck).cloned().map(Request::Answer));
            let attempt = self.start_attempt(pupil, exercise.clone(), None).await?;
            for request in requests {
                self.step(pupil, attempt.id, None, request).await?;
            }
        }
        Ok(())
    }
}

/// Answers that the judge refuses: a wrong choice, a square too many, or a move that ignores one rule.
fn likely_mistakes(run: &Run) -> Vec<Answer> {
    let position = run.position();
    let is_near = |mv: &Move| {
        let up = (mv.to.rank() as i8 - mv.from.rank() as i8) * run.learner().forward();
        let across = mv.from.file().abs_diff(mv.to.file());
        match position.piece_at(mv.from).map(|piece| piece.role) {
            Some(Role::King) => (across, up) == (2, 0),
            Some(Role::Pawn) => matches!((across, up), (0, 1 | 2) | (1, 1)),
            Some(Role::Knight) => (across, up) == (2, 2),
            _ => false,
        }
    };
    let answers: Vec<_> = match run.input() {
        Input::Choice => run.choices().iter().map(|choice| Answer::Choice(choice.id())).collect(),
        Input::Squares => Squares::ALL.iter().map(|it| Answer::Squares(it.into())).collect(),
        Input::Move => {
            let from = position.side(run.learner()).iter();
            let moves =
                from.flat_map(|from| Squares::ALL.iter().map(move |to| Move::new(from, to)));
            moves.filter(is_near).map(Answer::Move).collect()
        }
    };
    let is_refused = |it: &Answer| run.judge(it).is_ok_and(|said| !said.verdict().is_accepted());
    answers.into_iter().filter(is_refused).collect()
}
