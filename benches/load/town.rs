//! Thousands of pupils who each answer every two seconds: in lessons, puzzles, games and live lessons.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use futures_util::future::{join, join_all};
use rand::prelude::*;
use serde_json::{Value, json};
use tokio::time::{Instant, sleep, sleep_until};

use crate::Timings;
use crate::http::{Browser, text};
use crate::live::Class;
use crate::script::Script;
use crate::server::Server;

const PACE: Duration = Duration::from_secs(2);
const LENGTH: Duration = Duration::from_secs(40);
const CLASS_SIZE: usize = 100;
const QUESTION: &str = "lesson/rook/two-stars";

struct Town<'a> {
    lessons: &'a [Script],
    puzzles: HashMap<&'a str, &'a Script>,
    start: Instant,
    timings: RefCell<BTreeMap<&'static str, Timings>>,
}

/// One pupil's clock. Time runs from when an answer was due, so that a stall counts against all whom it delays.
struct Pupil<'a> {
    town: &'a Town<'a>,
    browser: Browser,
    due: Instant,
}

impl Pupil<'_> {
    async fn answer(&mut self, kind: &'static str, request: &str, body: &str) -> Option<()> {
        let late = Instant::now().saturating_duration_since(self.due);
        sleep_until(self.due).await;
        self.browser.send(request, body).await;
        self.note(kind, late);
        self.due += PACE;
        (self.due < self.town.start + LENGTH).then_some(())
    }

    /// What a page asks between two answers.
    async fn ask(&mut self, request: &str, body: Value) -> Value {
        let answer = self.browser.api(request, body).await;
        self.note("starting the next", Duration::ZERO);
        answer
    }

    fn note(&self, kind: &'static str, late: Duration) {
        let mut timings = self.town.timings.borrow_mut();
        for kind in [kind, "all requests"] {
            timings.entry(kind).or_default().0.push(late + self.browser.took);
        }
    }

    async fn solve(&mut self, kind: &'static str, attempt: &str, script: &Script) -> Option<()> {
        let request = format!("POST /api/v1/attempts/{attempt}/answers");
        for body in script.bodies() {
            self.answer(kind, &request, &body).await?;
        }
        Some(())
    }

    async fn try_exercise(&mut self, kind: &'static str, script: &Script) -> Option<()> {
        let attempt = self.ask("POST /attempts", json!({ "exercise": script.exercise.id })).await;
        self.solve(kind, text(&attempt["id"]), script).await
    }

    async fn lessons(&mut self, from: usize) -> Option<()> {
        for script in self.town.lessons.iter().cycle().skip(from) {
            self.try_exercise("lessons", script).await?;
        }
        None
    }

    async fn puzzles(&mut self) -> Option<()> {
        loop {
            let next = self.ask("GET /puzzles/next", Value::Null).await;
            self.try_exercise("puzzles", self.town.puzzles[text(&next["exercise"])]).await?;
        }
    }

    async fn games(&mut self, level: usize) -> Option<()> {
        loop {
            let mut game = self
                .ask("POST /games", json!({ "opponent": "bot", "level": level, "color": "white" }))
                .await;
            let request = format!("POST /api/v1/games/{}/moves", text(&game["id"]));
            while game["outcome"].is_null() {
                let position = ratsu::notation::fen::parse(text(&game["fen"]))
                    .expect("the server writes sound FENs");
                let mv =
                    *position.legal_moves().choose(&mut rand::rng()).expect("the game goes on");
                self.answer("games, with the reply", &request, &json!({ "move": mv }).to_string())
                    .await?;
                game = serde_json::from_slice(&self.browser.body).expect("the game is JSON");
            }
        }
    }

    /// Answers what the teacher asks, and gets it wrong until the next question comes.
    async fn live(&mut self) -> Option<()> {
        loop {
            let lesson = self.ask("POST /live/join", json!({})).await;
            // There is none in the moment between two questions.
            let Some(attempt) = lesson["attempt"].as_str() else { continue };
            let request = format!("POST /api/v1/attempts/{attempt}/answers");
            for _ in 0..4 {
                self.answer("live lessons", &request, r#"{"move":"a1b2"}"#).await?;
            }
        }
    }
}

/// Six in ten do lessons, two puzzles, one plays the computer and one is in a live lesson.
pub async fn measure(server: &mut Server, count: usize, lessons: &[Script], puzzles: &[Script]) {
    let (mut classes, mut live, mut streams) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..count / 10 / CLASS_SIZE {
        let mut class = Class::of(server, CLASS_SIZE).await;
        class.ask(QUESTION).await;
        for pupil in &class.pupils {
            streams.push(follow(pupil, "/live/events").await);
        }
        streams.push(follow(&class.teacher, &format!("{}/live/events", class.path)).await);
        live.append(&mut class.pupils);
        classes.push(class);
    }
    let mut browsers = Vec::new();
    for _ in live.len()..count {
        let mut guest = server.browser().await;
        guest.api("POST /attempts", json!({ "exercise": lessons[0].exercise.id })).await;
        browsers.push(guest);
    }
    let puzzles = puzzles.iter().map(|script| (script.exercise.id.as_str(), script)).collect();
    let town =
        &Town { lessons, puzzles, start: Instant::now() + PACE, timings: RefCell::default() };
    let in_class = live.len();
    let pupils = live.into_iter().chain(browsers).enumerate().map(|(index, browser)| async move {
        let arrives = town.start + PACE.mul_f64(rand::random());
        sleep_until(arrives).await;
        let mut pupil = Pupil { town, browser, due: arrives + PACE };
        match index % 9 {
            _ if index < in_class => pupil.live().await,
            0 => pupil.games(index / 9 % 6 + 1).await,
            1 | 2 => pupil.puzzles().await,
            _ => pupil.lessons(index).await,
        }
    });
    let teachers = classes.iter_mut().map(teach);
    tokio::select! {
        _ = join_all(pupils) => {}
        _ = join(join_all(teachers), join_all(streams.into_iter().map(listen))) => {}
    }
    println!(
        "{count} pupils for {LENGTH:?}; the server's memory peaked at {}",
        server.megabytes("VmHWM")
    );
    for (kind, timings) in town.timings.borrow().iter() {
        println!("  {kind}: {timings}");
    }
}

/// Asks the question anew every ten seconds.
async fn teach(class: &mut Class) {
    sleep(PACE.mul_f64(5.0 * rand::random::<f64>())).await;
    loop {
        class.command(json!({ "do": "open", "exercises": [QUESTION] })).await;
        class.command(json!({ "do": "ask" })).await;
        sleep(5 * PACE).await;
    }
}

async fn follow(browser: &Browser, events: &str) -> Browser {
    let mut stream = browser.tab().await;
    stream.begin(&format!("GET /api/v1{events}"), "").await;
    stream
}

async fn listen(mut stream: Browser) {
    while stream.chunk().await > 0 {
        stream.body.clear();
    }
}
