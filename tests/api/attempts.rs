use serde_json::json;

use crate::server::{Client, Server};

pub const TWO_STARS: &str = "lesson/rook/two-stars";

pub fn solve_two_stars(client: &Client) {
    let attempt = client.attempt(TWO_STARS);
    client.play(&attempt, "a1a6");
    assert_eq!(client.play(&attempt, "Rf6")["verdict"], "solved");
}

#[test]
fn a_guest_is_told_why_and_keeps_the_stars_through_a_crash() {
    let mut server = Server::start();
    let child = server.client();
    let attempt = child.attempt(TWO_STARS);
    let refused = child.play(&attempt, "a1b2");
    assert_eq!(
        (&refused["verdict"], &refused["reason"]),
        (&json!("illegal"), &json!("wrong-shape"))
    );
    assert!(refused["message"].as_str().unwrap().contains("rook"));
    assert_eq!(child.play(&attempt, "a1a6")["stars_left"], json!(["f6"]));
    server.restart();
    assert_eq!(child.get(&attempt).ok()["moves_made"], 1);
    assert_eq!(child.play(&attempt, "a6f6")["stars"], 3);
    server.restart();
    assert_eq!(
        child.get("/progress").ok(),
        json!({ "solved": { TWO_STARS: 3 }, "mistakes": { "wrong-shape": 1 } })
    );
}

#[test]
fn the_third_hint_is_the_answer_and_the_best_stars_are_kept() {
    let server = Server::start();
    let child = server.client();
    let stars = || child.get("/progress").ok()["solved"][TWO_STARS].clone();
    let solve_by_hints = || {
        let attempt = child.attempt(TWO_STARS);
        for _ in 0..2 {
            let hints = [1, 2, 3]
                .map(|_| child.send("POST", &format!("/api/v1{attempt}/hint"), &[], b"").ok());
            assert_eq!(hints.each_ref().map(|hint| hint["answer"].is_null()), [true, true, false]);
            child.post(&format!("{attempt}/answers"), hints[2]["answer"].clone()).ok();
        }
    };
    solve_by_hints();
    assert_eq!(stars(), 1);
    solve_two_stars(&child);
    solve_by_hints();
    assert_eq!(stars(), 3);
    child.delete("/progress/lessons/rook").ok();
    assert_eq!(stars(), json!(null));
}

#[test]
fn a_move_taken_back_costs_nothing() {
    let server = Server::start();
    let child = server.client();
    let attempt = child.attempt(TWO_STARS);
    let undo = || child.post(&format!("{attempt}/undo"), json!({}));
    assert_eq!(undo().failure(), "409 nothing-to-undo");
    child.play(&attempt, "a1h1");
    assert_eq!(undo().ok()["moves_made"], 0);
    child.play(&attempt, "a1a6");
    assert_eq!(child.play(&attempt, "a6f6")["stars"], 3);
}

#[test]
fn a_repeated_write_gets_the_first_response_and_counts_once() {
    let server = Server::start();
    let child = server.member("child");
    let start = || {
        child
            .send(
                "POST",
                "/api/v1/attempts",
                &[("idempotency-key", "once")],
                json!({ "exercise": TWO_STARS }).to_string().as_bytes(),
            )
            .ok()
    };
    let started = start();
    let attempt = format!("/attempts/{}", started["id"].as_str().unwrap());
    let writes = [("answers", "a1b2"), ("hint", ""), ("answers", "a1a6"), ("answers", "a6f6")];
    let send = |(seq, (route, mv))| {
        child.post(&format!("{attempt}/{route}"), json!({ "move": mv, "seq": seq })).ok()
    };
    let first: Vec<_> = writes.into_iter().enumerate().map(send).collect();
    assert_eq!(writes.into_iter().enumerate().map(send).collect::<Vec<_>>(), first);
    assert_eq!(start(), started);
    assert_eq!(child.get("/progress").ok()["mistakes"]["wrong-shape"], 1);
}

#[test]
fn tabs_that_answer_at_once_lose_nothing() {
    let server = Server::start();
    let child = server.client();
    let attempt = child.attempt(TWO_STARS);
    std::thread::scope(|scope| {
        for tab in std::iter::repeat_n(child.clone(), 6) {
            let attempt = &attempt;
            scope.spawn(move || (0..10).for_each(|_| drop(tab.play(attempt, "a1b2"))));
        }
    });
    assert_eq!(child.get("/progress").ok()["mistakes"]["wrong-shape"], 60);
}

#[test]
fn an_old_attempt_can_still_be_read_and_finished() {
    let server = Server::start();
    let child = server.client();
    let old = child.attempt(TWO_STARS);
    child.play(&old, "a1a6");
    let bury = || (0..40).for_each(|_| drop(child.attempt(TWO_STARS)));
    bury();
    assert_eq!(child.play(&old, "a6f6")["verdict"], "solved");
    bury();
    assert_eq!(child.get(&old).ok()["stars"], 3);
}

#[test]
fn a_failure_names_its_cause_and_records_nothing() {
    let server = Server::start();
    let (child, other) = (server.client(), server.member("other"));
    let unknown = child.post("/attempts", json!({ "exercise": "lesson/rook/none" }));
    assert_eq!(
        (unknown.failure().as_str(), unknown.header("set-cookie")),
        ("404 no-such-exercise", "")
    );
    let attempt = child.attempt(TWO_STARS);
    let answers = format!("{attempt}/answers");
    for (body, failure) in [
        (json!({}), "422 one-answer"),
        (json!({ "move": "fly" }), "422 unreadable-move"),
        (json!({ "squares": ["a6"] }), "422 wrong-kind-of-answer"),
        (json!({ "squares": ["z9"] }), "400 malformed"),
        (json!({ "move": "x".repeat(70_000) }), "413 too-large"),
    ] {
        assert_eq!(child.post(&answers, body).failure(), failure);
    }
    assert_eq!(other.post(&answers, json!({ "move": "a1a6" })).failure(), "404 not-found");
    assert_eq!(server.client().get(&attempt).failure(), "401 sign-in-first");
    assert_eq!(child.get("/progress").ok(), json!({ "solved": {}, "mistakes": {} }));
}

#[test]
fn an_attempt_holds_300_answers() {
    let server = Server::start();
    let child = server.client();
    let attempt = child.attempt(TWO_STARS);
    (0..300).for_each(|_| drop(child.play(&attempt, "a1b2")));
    assert_eq!(
        child.post(&format!("{attempt}/answers"), json!({ "move": "a1a6" })).failure(),
        "413 attempt-full"
    );
}
