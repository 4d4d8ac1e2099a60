//! A stream outlives its request, so it must not outlive its sign-in.

use std::io::{BufRead, BufReader};

use serde_json::json;

use crate::classes::{School, text};

#[test]
fn a_stream_tells_nothing_more_once_its_user_has_signed_out() {
    let school = School::start();
    let [pupil, watcher] = school.enrol(["Mari", "Juhan"]).map(|child| child.browser);
    let game = text(&pupil.post("/games", json!({ "opponent": "screen" })).ok()["id"]);
    let streams = [
        (&school.teacher, format!("/games/{game}/events")),
        (&school.teacher, school.at("/live/events")),
        (&school.teacher, school.at("/live/wall/events")),
        (&watcher, "/live/events".to_owned()),
    ];
    let streams = streams.map(|(user, path)| {
        let body = user.open("GET", &format!("/api/v1{path}"), &[], b"").into_body();
        let lines = BufReader::new(body.into_reader()).lines().map(Result::unwrap);
        let mut messages = lines.filter(|line| line.starts_with("data:"));
        assert!(messages.next().is_some(), "{path}");
        (path, messages)
    });
    for user in [&school.teacher, &watcher] {
        user.delete("/session").ok();
    }
    pupil.post(&format!("/games/{game}/moves"), json!({ "move": "e2e4" })).ok();
    school.administrator.post(&school.at("/live"), json!({ "do": "flip" })).ok();
    for (path, mut messages) in streams {
        assert_eq!(messages.next(), None, "{path}");
    }
}
