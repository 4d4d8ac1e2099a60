//! How long a lesson's answers take on the real server, alone and beside thirty games.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::{Duration, Instant};

use serde_json::json;

use crate::server::{Client, Server};

const GAMES: usize = 30;
const ANSWERS: usize = 200;
/// Quiet and busy rounds take turns, so that whatever else the machine does weighs on both.
const ROUNDS: usize = 5;
const EXERCISE: &str = "lesson/rook/two-stars";

/// Prints both, and gives the 95th percentile beside the games.
pub fn lesson_beside_games() -> Duration {
    let server = Server::start();
    let learner = server.client();
    let (mut alone, mut beside, replies) = (Vec::new(), Vec::new(), AtomicU64::new(0));
    for _ in 0..ROUNDS {
        alone.extend(answer_times(&learner));
        let done = AtomicBool::new(false);
        std::thread::scope(|scope| {
            for player in (0..GAMES).map(|_| server.client()) {
                let (done, replies) = (&done, &replies);
                scope.spawn(move || play_without_pause(&player, done, replies));
            }
            beside.extend(answer_times(&learner));
            done.store(true, Ordering::Relaxed);
        });
    }
    let [alone, beside] = [alone, beside].map(|mut times| {
        times.sort();
        [times[times.len() / 2], times[times.len() * 95 / 100]]
    });
    println!(
        "a lesson's answer, median and 95th percentile: {alone:.1?} alone, {beside:.1?} beside {GAMES} games ({} replies)",
        replies.into_inner()
    );
    beside[1]
}

fn answer_times(learner: &Client) -> Vec<Duration> {
    let time = |_| {
        let attempt = learner.attempt(EXERCISE);
        let started = Instant::now();
        learner.play(&attempt, "a1a6");
        started.elapsed()
    };
    (0..ANSWERS).map(time).collect()
}

/// Moves and takes back at level 6, so that the computer always has a full board to think about.
fn play_without_pause(player: &Client, done: &AtomicBool, replies: &AtomicU64) {
    let game = player.post("/games", json!({ "opponent": "bot", "level": 6 })).ok();
    let game = format!("/games/{}", game["id"].as_str().expect("an id"));
    while !done.load(Ordering::Relaxed) {
        player.post(&format!("{game}/moves"), json!({ "move": "e2e4" })).ok();
        replies.fetch_add(1, Ordering::Relaxed);
        player.post(&format!("{game}/undo"), json!({})).ok();
    }
}
