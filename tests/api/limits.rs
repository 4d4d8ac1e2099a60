//! Inputs past the limits of docs/limits.md, each of which gets a clear refusal.

use serde_json::json;

use crate::classes::{School, column, text};
use crate::server::{Reply, Server};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

impl School {
    fn preview(&self, body: &str) -> Reply {
        let source = format!("+++\ntitle = \"Big\"\n+++\n{body}");
        self.teacher.post(&self.at("/preview"), json!({ "source": source }))
    }

    #[track_caller]
    fn only_fault(&self, body: &str) -> String {
        let faults = &self.preview(body).ok()["faults"];
        assert_eq!(faults.as_array().unwrap().len(), 1, "{faults}");
        text(&faults[0]["message"])
    }
}

#[test]
fn json_is_limited_in_size_and_depth() {
    let server = Server::start();
    let refusal = |body: String| server.client().upload("/position", body.as_bytes()).failure();
    let nested = format!(r#"{{"fen":"{START}","moves":{}{}}}"#, "[".repeat(9000), "]".repeat(9000));
    assert_eq!(refusal(nested), "400 malformed");
    assert_eq!(refusal(" ".repeat((64 << 10) + 1)), "413 too-large");
}

#[test]
fn a_position_takes_two_thousand_earlier_moves() {
    let server = Server::start();
    let moves = "Nf3 Nf6 Ng1 Ng8 ".repeat(500);
    server.client().post("/position", json!({ "fen": START, "moves": moves })).ok();
    for path in ["/position", "/judge", "/mate", "/block"] {
        let body = json!({ "fen": START, "moves": format!("{moves} e4"), "move": "e5", "kind": "diagram" });
        assert_eq!(server.client().post(path, body).failure(), "413 too-many-moves");
    }
}

#[test]
fn a_full_board_is_judged_but_never_searched() {
    let server = Server::start();
    let fen = "krqqqqqq/rrqqqqqq/qqqqqqqq/qqqqqqqq/QQQQQQQQ/QQQQQQQQ/QQQQQQRR/QQQQQQRK w";
    let body = json!({ "fen": fen, "move": "a4a5", "opponent": "bot" });
    assert_eq!(server.client().post("/judge", body.clone()).ok()["legal"], true);
    for path in ["/mate", "/games"] {
        assert_eq!(server.client().post(path, body.clone()).failure(), "422 bad-position");
    }
}

#[test]
fn a_lesson_is_limited_in_markup_keys_and_positions() {
    let school = School::start();
    let table = format!("{}\n{}\n{}", "|a".repeat(300), "|-".repeat(300), "x\n".repeat(300));
    for prose in [">".repeat(60_000), "- ".repeat(30_000) + "a", "<div>".repeat(12_000), table] {
        assert!(school.only_fault(&prose).contains("over 500 paragraphs"));
    }
    assert_eq!(school.preview(&"- item\n".repeat(499)).ok()["faults"], json!([]));

    let block = |keys: String| format!("```diagram\n{keys}\n```\n");
    let keys = (0..5000).map(|number| format!("k{number} = 1\n")).collect();
    assert_eq!(school.only_fault(&block(keys)), "This block has over 50 keys.");
    let nested = format!("arrows = {}", "[".repeat(60_000));
    assert!(school.only_fault(&block(nested)).contains("recursion"));

    for fence in ["```", "~~~"] {
        let diagrams = |count| format!("{fence}diagram\nfen = 'start'\n{fence}\n").repeat(count);
        assert_eq!(school.preview(&diagrams(100)).ok()["faults"], json!([]));
        assert_eq!(school.preview(&diagrams(101)).failure(), "413 lesson-too-long");
    }
}

#[test]
fn checking_a_lesson_stops_at_an_exercise_that_is_too_hard() {
    let school = School::start();
    let fen = "qqqqqqqq/qqqqqqqq/qqqqqqqq/qqqqqqqq/QQQQQQQQ/QQQQQQQQ/QQQQQQQQ/QQQQQQQQ w";
    let exercise =
        |id| format!("```exercise\nid = 'n{id}'\nfen = '{fen}'\ngoal = 'win'\nwithin = 3\n```\n");
    assert!(
        school.only_fault(&(0..100).map(exercise).collect::<String>()).contains("too big to prove")
    );
}

#[test]
fn a_small_file_cannot_unpack_without_end() {
    let school = School::start();
    let line = format!("#{}\n", " ".repeat(100_000));
    let gigabyte = zstd::encode_all(line.repeat(100).as_bytes(), 3).unwrap().repeat(100);
    assert_eq!(
        school.teacher.upload(&school.at("/positions"), &gigabyte).failure(),
        "413 too-large"
    );
    for path in ["/import", "/import?mine=true"] {
        let skipped = column(&school.teacher.upload(path, &gigabyte).ok()["skipped"], "message");
        assert!(skipped.to_string().contains("times its size"), "{path}: {skipped}");
    }
}

#[test]
fn a_game_is_mined_for_five_hundred_moves() {
    let school = School::start();
    let mined = |rounds| {
        let game = format!("1. {}f3 e5 g4 Qh4# 0-1", "Nf3 Nf6 Ng1 Ng8 ".repeat(rounds));
        let counts = &school.teacher.upload("/import?mine=true", game.as_bytes()).ok()["counts"];
        counts["imported"].as_u64().unwrap() + counts["duplicate"].as_u64().unwrap()
    };
    assert_eq!([mined(250), mined(249)], [0, 1]);
}

#[test]
fn a_user_has_two_hundred_event_streams_and_others_their_own() {
    let server = Server::start();
    let (host, other) = (server.client(), server.client());
    let game = text(&host.post("/games", json!({ "opponent": "link" })).ok()["id"]);
    let path = format!("/api/v1/games/{game}/events");
    let open: Vec<_> = (0..200).map(|_| host.open("GET", &path, &[], b"")).collect();
    assert!(open.iter().all(|stream| stream.status() == 200));
    assert_eq!(host.page(&path).failure(), "429 too-many-streams");
    assert_eq!(other.open("GET", &path, &[], b"").status(), 200);
}
