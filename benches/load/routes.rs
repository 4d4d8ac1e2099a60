//! Every page and route, timed with the sample requests of the tests of access.
//!
//! On a store with classes it aims at them, and the last samples erase a few of their pupils and of the classes.

#[path = "../../tests/api/access/samples.rs"]
mod samples;

use std::time::{Duration, Instant};

use serde_json::Value;

use crate::http::Browser;
use crate::server::{PASSWORD, Server};
use samples::{Request, Sample, Stage, Transport, samples};

const CALLS: usize = 5;
/// Of those who may use a route, the first of these is timed: their history counts the most.
const CALLERS: [&str; 5] = ["pupil", "teacher", "administrator", "guest", "member"];
/// It needs a server with `--content`.
const FOR_AUTHORS: &str = "/api/v1/content";

/// In place of the recipes that make a new teacher, class and pupil.
const EXISTING: &str = r#"
teacher     | administrator | GET  /api/v1/session
class       | teacher       | GET  /api/v1/classes | | /0
new-listed  | teacher       | GET  /api/v1/classes/<class> | | /pupils/0
card        | teacher       | POST /api/v1/classes/<class>/cards | {"pupils":["<new-listed>"]} | /0
"#;

impl Transport for Browser {
    async fn make(&mut self, request: Request) -> (Value, String) {
        self.cookie = request.cookie;
        self.send(&format!("{} {}", request.method, request.path), &request.body).await;
        (serde_json::from_slice(&self.body).unwrap_or_default(), self.cookie.clone())
    }
}

pub async fn measure(server: &mut Server) {
    let mut browser = server.administrator().await;
    browser.send("GET /api/v1/classes", "").await;
    let classes: Value = serde_json::from_slice(&browser.body).expect("the classes are JSON");
    let has_pupils = classes[0]["size"].as_u64() > Some(0);
    let words = [("administrator-name", "Teacher"), ("password", PASSWORD)];
    let mut stage = Stage::new(browser, &words, if has_pupils { EXISTING } else { "" });
    let mut timed = Vec::new();
    for sample in samples() {
        let allowed = sample.roles(char::is_ascii_uppercase);
        let caller = CALLERS.into_iter().find(|role| allowed.contains(role));
        let Some(caller) = caller.filter(|_| sample.path != FOR_AUTHORS) else {
            println!("not timed: {} {}", sample.method, sample.path);
            continue;
        };
        let mut calls = Vec::new();
        for _ in 0..CALLS {
            calls.push(call(&mut stage, &sample, caller).await);
        }
        calls.sort();
        timed.push((calls[CALLS / 2], calls[CALLS - 1], caller, sample));
    }
    timed.sort_by_key(|&(median, ..)| std::cmp::Reverse(median));
    println!("{} routes, {CALLS} calls each\n median ms  slowest ms", timed.len());
    for (median, slowest, caller, Sample { method, path, .. }) in timed {
        let [median, slowest] = [median, slowest].map(|took| took.as_secs_f64() * 1000.0);
        println!("{median:10.1}  {slowest:10.1}  {caller:13}  {method} {path}");
    }
}

/// Of an event stream, the time to its first message.
async fn call(stage: &mut Stage<Browser>, sample: &Sample, caller: &str) -> Duration {
    let request = stage.request(sample, caller).await;
    if sample.path.ends_with("/events") {
        let mut tab = stage.transport.tab().await;
        tab.cookie = request.cookie;
        let started = Instant::now();
        tab.begin(&format!("GET {}", request.path), "").await;
        tab.chunk().await;
        return started.elapsed();
    }
    stage.transport.make(request).await;
    stage.spend(sample);
    stage.transport.took
}
