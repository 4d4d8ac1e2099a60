//! Judged and saved answers a second, beside the empty handler's rate.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use serde_json::json;

use crate::http::{Browser, text};
use crate::script::Script;
use crate::server::Server;

const PUPILS: usize = 256;
const ROUNDS: usize = 8;
const ATTEMPTS_A_ROUND: usize = 16;
const PINGS_A_ROUND: usize = 300;

/// The two kinds of round take turns, so that both meet the same machine.
pub async fn measure(server: &Server, scripts: &'static [Script]) {
    let mut pupils = join_all((0..PUPILS).map(|_| server.browser())).await;
    let (mut answering, mut answers, mut pinging) = (Duration::ZERO, 0, Duration::ZERO);
    for round in 0..ROUNDS {
        let work = |pupil: usize| {
            scripts.iter().cycle().skip(pupil * 7 + round * ATTEMPTS_A_ROUND).take(ATTEMPTS_A_ROUND)
        };
        let requests = join_all(
            pupils.iter_mut().enumerate().map(|(index, pupil)| open_attempts(pupil, work(index))),
        )
        .await;
        answers += requests.iter().map(Vec::len).sum::<usize>();
        (pupils, answering) = send_all(pupils, requests, answering).await;
        let pings = vec![vec![("GET /healthz".to_owned(), String::new()); PINGS_A_ROUND]; PUPILS];
        (pupils, pinging) = send_all(pupils, pings, pinging).await;
    }
    let (answers, pings) = (
        answers as f64 / answering.as_secs_f64(),
        (ROUNDS * PUPILS * PINGS_A_ROUND) as f64 / pinging.as_secs_f64(),
    );
    println!(
        "{PUPILS} connections: {pings:.0} /healthz a second, {answers:.0} answers a second, a ratio of {:.2}",
        answers / pings
    );
}

async fn open_attempts(
    pupil: &mut Browser,
    scripts: impl Iterator<Item = &Script>,
) -> Vec<(String, String)> {
    let mut requests = Vec::new();
    for script in scripts {
        let attempt = pupil.api("POST /attempts", json!({ "exercise": script.exercise.id })).await;
        requests.extend(
            script.bodies().map(|body| {
                (format!("POST /api/v1/attempts/{}/answers", text(&attempt["id"])), body)
            }),
        );
    }
    requests
}

async fn send_all(
    pupils: Vec<Browser>,
    requests: Vec<Vec<(String, String)>>,
    so_far: Duration,
) -> (Vec<Browser>, Duration) {
    let started = Instant::now();
    let tasks = pupils.into_iter().zip(requests).map(|(mut pupil, requests)| {
        tokio::spawn(async move {
            for (request, body) in requests {
                pupil.send(&request, &body).await;
            }
            pupil
        })
    });
    let pupils = join_all(tasks)
        .await
        .into_iter()
        .map(|pupil| pupil.expect("every request succeeds"))
        .collect();
    (pupils, so_far + started.elapsed())
}
