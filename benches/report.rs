//! The report of 40 pupils with 5,000 attempts each, over HTTP: alone in the store, and among other classes.
//!
//! `cargo bench --bench report`. Exits with 1 if a target is missed.

use std::net::TcpListener;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::{Duration, Instant};

use cpu_time::ProcessTime;
use ratsu::accounts::session::{self, Keep};
use ratsu::accounts::{Account, Standing, User, UserId};
use ratsu::app::classes::homework::{Homework, Practice};
use ratsu::app::classes::{ClassChange, Repeat};
use ratsu::app::{App, Content};
use ratsu::classroom::{Assignment, ClassId};
use ratsu::clock::{self, MINUTE};
use ratsu::exercise::{Answer, Exercise, Verdict};
use ratsu::progress::{self, Action, Step, history};
use ratsu::rules::Squares;
use ratsu::store::{Batch, Store, StoreError};
use ratsu::web::{self, Site};

const PUPILS: usize = 40;
const ATTEMPTS: usize = 5000;
const OTHER_CLASSES: usize = 25;
const OTHERS_ATTEMPTS: usize = 200;
const ROUNDS: usize = 31;
const TARGET: Duration = Duration::from_millis(50);
/// How much more CPU time a full store may take before it counts as slower.
const NOISE: f64 = 1.25;
const MISTAKES: [&str; 4] = ["castle-through-check", "pinned", "king-escapes", "path-blocked"];
const VIEWS: [(&str, &str, &str); 5] = [
    ("report page, latest homework", "", "/report"),
    ("report page, whole course", "", "/report?lesson=all"),
    ("class page", "", ""),
    ("CSV", "/api/v1", "/report.csv"),
    ("JSON", "/api/v1", "/report"),
];

/// A class with a lesson and a drill set, whose pupils did those, the course, and then puzzles.
/// No exercise comes twice, which makes the summaries as large as they can be.
async fn fill_class(app: &App, teacher: UserId, attempts: usize) -> ClassId {
    let wish = ClassChange { name: Some("Class".into()), ..ClassChange::default() };
    let class = app.create_class(teacher, wish, Repeat::never()).await.unwrap();
    let homework = Homework {
        title: "Castling".into(),
        lessons: vec!["lesson/castling".into()],
        drills: vec![Practice { kind: "castling".into(), count: 10 }],
        ..Homework::default()
    };
    app.set_homework(teacher, class, homework, Repeat::never()).await.unwrap();

    let (content, set) = (app.content(), Assignment::all(&app.store, class).unwrap().remove(0));
    let lessons = content.course.lessons.iter().flat_map(|lesson| lesson.exercises());
    let drills = set.exercises.iter().filter_map(|id| ratsu::drills::find(id));
    let known: Vec<_> = drills.chain(lessons.map(|(_, entry)| entry.exercise.clone())).collect();
    let names: Vec<_> = (1..=PUPILS).map(|number| format!("Pupil {number}")).collect();
    for card in app.add_pupils(teacher, class, &names, Repeat::never()).await.unwrap() {
        let puzzle = || Exercise {
            id: format!("puzzle/{:016x}", rand::random::<u64>()),
            ..known[0].clone()
        };
        let all = known.iter().cloned().chain(std::iter::repeat_with(puzzle));
        let all: Vec<_> = all.take(attempts).enumerate().collect();
        for some in all.chunks(100).map(<[_]>::to_vec) {
            let record = move |batch: &mut Batch| {
                some.into_iter().try_for_each(|(number, exercise)| {
                    let started = clock::now() - (attempts - number) as u64 * 2 * MINUTE;
                    attempt(batch, card.pupil.id, exercise, number, started)
                })
            };
            app.store.write(record).await.unwrap();
        }
    }
    class
}

/// Recorded as the server records it, but not judged. One in five has a mistake first.
fn attempt(
    batch: &mut Batch,
    pupil: UserId,
    exercise: Exercise,
    number: usize,
    started: u64,
) -> Result<(), StoreError> {
    let mut attempt = history::start(batch, pupil, exercise, None, None, started)?;
    let mistake = number.is_multiple_of(5).then(|| MISTAKES[number % MISTAKES.len()].to_owned());
    let wrong = mistake.map(|reason| (Verdict::Wrong, Some(reason)));
    for (verdict, reason) in wrong.into_iter().chain([(Verdict::Solved, None)]) {
        let given = Answer::Squares(Squares::NONE);
        let action = Action::Answer { given, verdict, reason, reply: None, habit: false };
        attempt.steps.push(Step { after: 20, seq: None, action });
        progress::record_step(batch, pupil, &attempt)?;
    }
    Ok(())
}

/// The median wall time and CPU time, the client's included.
fn measure(url: &str, token: &str) -> (Duration, Duration) {
    let agent: ureq::Agent = ureq::Agent::config_builder().proxy(None).build().into();
    let once = |_| {
        let (wall, cpu) = (Instant::now(), ProcessTime::now());
        let mut response =
            agent.get(url).header("cookie", format!("ratsu={token}")).call().unwrap();
        let body = response.body_mut().with_config().limit(u64::MAX).read_to_vec().unwrap();
        let times = (wall.elapsed(), cpu.elapsed());
        assert!(body.len() > 1000, "{url} is nearly empty");
        times
    };
    let (mut walls, mut cpus): (Vec<_>, Vec<_>) = (0..ROUNDS).map(once).unzip();
    walls.sort();
    cpus.sort();
    (walls[ROUNDS / 2], cpus[ROUNDS / 2])
}

fn main() -> ExitCode {
    let folder = tempfile::tempdir().unwrap();
    let app = Arc::new(App::new(Store::open(folder.path()).unwrap(), Content::built_in()).unwrap());
    let sign_in = |batch: &mut Batch| {
        let teacher = User::create(batch, Account::new(Standing::Teacher, clock::now()))?;
        let ticket = session::open(batch, &teacher, Keep::Remembered, clock::now())?;
        Ok::<_, StoreError>((teacher.id, ticket.token))
    };
    let (teacher, token) = app.store.write_blocking(sign_in).unwrap();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (address, served) = (listener.local_addr().unwrap(), Arc::clone(&app));
    std::thread::spawn(move || web::serve(served, Site::new(address, None, Vec::new()), listener));

    let runtime = tokio::runtime::Builder::new_current_thread().build().unwrap();
    let class = runtime.block_on(fill_class(&app, teacher, ATTEMPTS));
    let measure_all = || {
        VIEWS.map(|(_, api, rest)| {
            measure(&format!("http://{address}{api}/classes/{class}{rest}"), &token)
        })
    };
    let alone = measure_all();
    for _ in 0..OTHER_CLASSES {
        runtime.block_on(fill_class(&app, teacher, OTHERS_ATTEMPTS));
    }

    let mut met = true;
    println!("{:30} {:>22} {:>22}", "ms: wall (CPU)", "alone", "among other classes");
    for (((name, ..), alone), among) in VIEWS.iter().zip(alone).zip(measure_all()) {
        let shown = |(wall, cpu): (Duration, Duration)| {
            format!("{:.1} ({:.1})", wall.as_secs_f64() * 1e3, cpu.as_secs_f64() * 1e3)
        };
        let is_quick = alone.0.max(among.0) < TARGET && among.1 < alone.1.mul_f64(NOISE);
        println!(
            "{name:30} {:>22} {:>22} {}",
            shown(alone),
            shown(among),
            if is_quick { "" } else { "missed" }
        );
        met &= is_quick;
    }
    ExitCode::from(u8::from(!met))
}
