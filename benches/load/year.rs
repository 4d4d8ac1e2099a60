//! A store as years of use leave it, written through the server's own recording code.

use std::path::Path;
use std::time::Instant;

use ratsu::accounts::UserId;
use ratsu::app::classes::homework::Homework;
use ratsu::app::classes::{ClassChange, Repeat};
use ratsu::app::{App, Caller, Content};
use ratsu::clock::{self, DAY, Seconds};
use ratsu::exercise::Exercise;
use ratsu::progress::{self, Action, Step, history};
use ratsu::store::{Batch, Store, StoreError};

use crate::script::Script;
use crate::server::PASSWORD;

const CLASS_SIZE: usize = 30;
const ANSWERS_A_PUPIL: usize = 1000;
/// Each pupil's work comes in so many sittings, and everyone has one before anyone has the next.
const SITTINGS: usize = 10;
/// Of a pupil's attempts, so many are at lessons and the rest at puzzles.
const LESSON_ATTEMPTS: usize = 200;

/// An attempt that the judge has seen once, to be recorded for many pupils.
struct Played {
    exercise: Exercise,
    par: Option<usize>,
    actions: Vec<Action>,
}

impl Played {
    fn of(script: &Script) -> Self {
        let mut run = script.exercise.start().expect("a built-in exercise starts");
        let action = |given: &ratsu::exercise::Answer| {
            let judged = run.answer(given.clone()).expect("the script can be judged");
            let reason = judged.reason().map(str::to_owned);
            Action::Answer {
                given: given.clone(),
                verdict: judged.verdict(),
                reason,
                reply: judged.reply(),
                habit: false,
            }
        };
        Self {
            actions: script.answers.iter().map(action).collect(),
            par: script.exercise.par(),
            exercise: script.exercise.clone(),
        }
    }

    fn record(&self, batch: &mut Batch, pupil: UserId, at: Seconds) -> Result<(), StoreError> {
        let mut attempt = history::start(batch, pupil, self.exercise.clone(), self.par, None, at)?;
        for (action, seq) in self.actions.iter().zip(1..) {
            attempt.steps.push(Step { after: 9 * seq, seq: Some(seq), action: action.clone() });
            progress::record_step(batch, pupil, &attempt)?;
        }
        Ok(())
    }
}

pub async fn fill(data: &Path, pupils: usize, lessons: &[Script], puzzles: &[Script]) {
    let started = Instant::now();
    let app = App::new(Store::open(data).expect("the store opens"), Content::built_in())
        .expect("the app starts");
    let pupils = enrol(&app, pupils).await;
    let [lessons, puzzles]: [&'static [Played]; 2] = [lessons, puzzles]
        .map(|scripts| &*scripts.iter().map(Played::of).collect::<Vec<_>>().leak());
    let (mut answers, mut done) = (0, vec![(0, 0); pupils.len()]);
    for sitting in 1..=SITTINGS {
        let at = clock::now() - (SITTINGS - sitting) as u64 * 28 * DAY - DAY;
        for (index, (&pupil, (attempts, answered))) in pupils.iter().zip(&mut done).enumerate() {
            let mut work = Vec::new();
            while *answered < ANSWERS_A_PUPIL * sitting / SITTINGS {
                let (pool, offset) = if *attempts < LESSON_ATTEMPTS {
                    (lessons, index / CLASS_SIZE)
                } else {
                    (puzzles, index * 31)
                };
                let played = &pool[(offset + *attempts) % pool.len()];
                (*attempts, *answered, answers) = (
                    *attempts + 1,
                    *answered + played.actions.len(),
                    answers + played.actions.len(),
                );
                work.push(played);
            }
            let record = move |batch: &mut Batch| {
                work.iter()
                    .zip(0..)
                    .try_for_each(|(played, nth)| played.record(batch, pupil, at + nth * 60))
            };
            app.store.write(record).await.expect("the sitting is stored");
        }
    }
    let per_answer = || disk_use(data) as f64 / answers as f64;
    println!(
        "{} pupils, {answers} answers, written in {:.0?}: {} MB, {:.0} bytes an answer",
        pupils.len(),
        started.elapsed(),
        disk_use(data) >> 20,
        per_answer()
    );
}

async fn enrol(app: &App, count: usize) -> Vec<UserId> {
    let here = Caller::Stranger([127, 0, 0, 1].into());
    let teacher = app
        .set_up(here, &app.setup_token, "Teacher", PASSWORD.to_owned())
        .await
        .expect("the store is new")
        .0
        .id;
    let mut pupils = Vec::new();
    while pupils.len() < count {
        // One person teaches at most a hundred classes, so the last ones are larger.
        let size = CLASS_SIZE
            .max(if pupils.len() < 20 * CLASS_SIZE { 0 } else { count / 75 })
            .min(count - pupils.len());
        let wish =
            ClassChange { name: Some(format!("Class {}", pupils.len())), ..ClassChange::default() };
        let class =
            app.create_class(teacher, wish, Repeat::never()).await.expect("a class is made");
        let homework = Homework {
            title: "The knight".into(),
            lessons: vec!["lesson/knight".into()],
            ..Homework::default()
        };
        app.set_homework(teacher, class, homework, Repeat::never()).await.expect("homework is set");
        let names: Vec<_> = (1..=size).map(|number| format!("Pupil {number}")).collect();
        let cards = app
            .add_pupils(teacher, class, &names, Repeat::never())
            .await
            .expect("pupils are added");
        pupils.extend(cards.iter().map(|card| card.pupil.id));
    }
    pupils
}

pub fn disk_use(path: &Path) -> u64 {
    match path.read_dir() {
        Ok(entries) => entries.flatten().map(|entry| disk_use(&entry.path())).sum(),
        Err(_) => path.metadata().map_or(0, |file| file.len()),
    }
}
