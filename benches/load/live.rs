//! How soon a position that the teacher pushes has reached every pupil of a class.

use std::time::{Duration, Instant};

use futures_util::future::{join, join_all};
use serde_json::{Value, json};

use crate::Timings;
use crate::http::{Browser, text};
use crate::server::Server;

const PUPILS: usize = 100;
const PUSHES: usize = 200;

/// A teacher, and a class of signed-in pupils.
pub struct Class {
    pub teacher: Browser,
    /// `/classes/ID`
    pub path: String,
    pub pupils: Vec<Browser>,
}

/// A pupil's event stream.
pub struct Screen(Browser);

impl Class {
    pub async fn of(server: &mut Server, size: usize) -> Self {
        let mut teacher = server.administrator().await;
        let made = teacher.api("POST /classes", json!({ "name": "Class" })).await;
        let path = format!("/classes/{}", text(&made["id"]));
        let names: Vec<_> = (1..=size).map(|number| format!("Pupil {number}")).collect();
        let cards = teacher.api(&format!("POST {path}/pupils"), json!({ "names": names })).await;
        let mut pupils = Vec::new();
        for nth in 0..size {
            let mut pupil = server.browser().await;
            pupil.api("POST /session", json!({ "card": cards[nth]["card"] })).await;
            pupils.push(pupil);
        }
        Self { teacher, path, pupils }
    }

    pub async fn command(&mut self, command: Value) {
        self.teacher.api(&format!("POST {}/live", self.path), command).await;
    }

    /// Starts the lesson, and has every pupil join it and listen.
    pub async fn screens(&mut self) -> Vec<Screen> {
        self.command(json!({ "do": "open", "lesson": "lesson/castling" })).await;
        let listen = async |pupil: &mut Browser| {
            pupil.api("POST /live/join", json!({})).await;
            let mut screen = Screen(pupil.tab().await);
            screen.0.begin("GET /api/v1/live/events", "").await;
            screen.reach(0).await;
            screen
        };
        join_all(self.pupils.iter_mut().map(listen)).await
    }

    /// Shows another step of the lesson: from the teacher's request until the last screen has it.
    pub async fn push(&mut self, screens: &mut [Screen], step: usize) -> Duration {
        let started = Instant::now();
        let arrivals = join_all(screens.iter_mut().map(|screen| screen.reach(step)));
        join(self.command(json!({ "do": "go", "step": step })), arrivals).await;
        started.elapsed()
    }

    /// Asks an exercise, and gives each pupil's attempt at it as `/attempts/ID`.
    pub async fn ask(&mut self, exercise: &str) -> Vec<String> {
        self.command(json!({ "do": "open", "exercises": [exercise] })).await;
        self.command(json!({ "do": "ask" })).await;
        let attempt = async |pupil: &mut Browser| {
            let joined = pupil.api("POST /live/join", json!({})).await;
            format!("/attempts/{}", text(&joined["attempt"]))
        };
        join_all(self.pupils.iter_mut().map(attempt)).await
    }
}

impl Screen {
    async fn reach(&mut self, step: usize) {
        let wanted = format!("\"step\":{step},");
        self.0.body.clear();
        while !String::from_utf8_lossy(&self.0.body).contains(&wanted) {
            assert!(self.0.chunk().await > 0, "the stream ended");
        }
    }
}

pub async fn measure(server: &mut Server) {
    let mut class = Class::of(server, PUPILS).await;
    let (mut screens, mut pushes) = (class.screens().await, Timings::default());
    for step in (1..=12).cycle().take(PUSHES) {
        pushes.0.push(class.push(&mut screens, step).await);
    }
    println!("a pushed position reaches the last of {PUPILS} pupils: {pushes}");
    let started = Instant::now();
    class.ask("drill/castling/1").await;
    println!("a question is open on all their boards after {:.0?}", started.elapsed());
}
