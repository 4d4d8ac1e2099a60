//! A live lesson, as the projector, the wall and the pupils get it.

use std::io::{BufRead, BufReader};

use serde_json::{Value, json};

use crate::classes::{Child, School, column, text};
use crate::server::{Client, Reply};

/// The rook's `a1a8` mates, and nothing else does.
const BACK_RANK: &str = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";

impl School {
    fn command(&self, command: Value) -> Reply {
        self.teacher.post(&self.at("/live"), command)
    }

    pub fn projector(&self) -> Value {
        self.teacher.get(&self.at("/live")).ok()
    }

    fn wall(&self) -> Value {
        self.teacher.get(&self.at("/live/wall")).ok()
    }

    /// Opens the class's own lesson of one mate, and asks it.
    fn ask_mate(&self) {
        let source = json!({ "source": crate::classes::OWN_LESSON });
        let lesson = text(&self.teacher.post(&self.at("/lessons"), source).ok()["id"]);
        let prefix = format!("class/{}/{lesson}", self.class.trim_start_matches("/classes/"));
        self.command(json!({ "do": "open", "lesson": prefix })).ok();
        self.command(json!({ "do": "ask" })).ok();
    }
}

impl Child {
    pub fn join(&self) -> Value {
        self.browser.post("/live/join", json!({})).ok()
    }

    fn answer(&self, mv: &str) -> Value {
        self.browser.play(&format!("/attempts/{}", text(&self.join()["attempt"])), mv)
    }
}

/// Every message of a stream: a state, or none for a wake-up that changed nothing.
fn messages(client: &Client, path: &str) -> impl Iterator<Item = Option<Value>> + use<> {
    let stream = client.open("GET", &format!("/api/v1{path}"), &[], b"").into_body().into_reader();
    BufReader::new(stream).lines().map_while(Result::ok).filter_map(|line| {
        let state = line.strip_prefix("data: ").map(|json| serde_json::from_str(json).unwrap());
        (state.is_some() || line == ":").then_some(state)
    })
}

#[test]
fn pupils_follow_steps_moves_and_arrows() {
    let school = School::start();
    let [ada] = school.enrol(["Ada"]);
    let mut seen = messages(&ada.browser, "/live/events").flatten();
    assert_eq!(seen.next().unwrap(), Value::Null);
    let mut after = |command| {
        school.command(command).ok();
        seen.next().unwrap()["stage"].take()
    };
    assert_eq!(after(json!({ "do": "open", "lesson": "lesson/rook" }))["title"], "The rook");
    assert_eq!(after(json!({ "do": "go", "step": 1 }))["step"], 1);
    assert_eq!(after(json!({ "do": "open", "fen": BACK_RANK }))["board"]["fen"], BACK_RANK);
    assert_eq!(after(json!({ "do": "draw", "arrows": ["a1a8"] }))["arrows"], json!(["a1a8"]));
    let mated = after(json!({ "do": "move", "move": "Ra8" }));
    assert_eq!((&mated["board"]["check"], &mated["arrows"]), (&json!("g8"), &json!([])));
    assert_eq!(school.command(json!({ "do": "ask" })).failure(), "409 nothing-to-ask");
    assert_eq!(after(json!({ "do": "undo" }))["board"]["fen"], BACK_RANK);
    assert_eq!(
        school.command(json!({ "do": "move", "move": "a1b2" })).ok()["reason"],
        "wrong-shape"
    );
    assert_eq!(after(json!({ "do": "flip" }))["side"], "black");
}

#[test]
fn only_the_wall_knows_names_and_answers_before_the_reveal() {
    let school = School::start();
    let [ada, ben, cai, dee] = school.enrol(["Ada", "Ben", "Cai", "Dee"]);
    school.ask_mate();
    ada.answer("a1a8");
    ben.answer("a1a7");
    ben.answer("a1a8");
    cai.answer("a1a7");
    let projector = school.projector();
    assert_eq!((&projector["answered"], &projector["present"]), (&json!(3), &json!(3)));
    for public in [projector.to_string(), dee.join().to_string()] {
        for secret in ["\"a1a8\"", "–a8", "\"a8\"", "–a7", "Ada", &ada.id] {
            assert!(!public.contains(secret), "{secret} is in {public}");
        }
    }
    let rows = json!([
        { "label": "Ra1–a7", "pupils": 2, "verdict": "wrong" },
        { "label": "Ra1–a8#", "pupils": 1, "verdict": "solved" },
    ]);
    let wall = school.wall();
    assert_eq!((&wall["tally"]["rows"], &wall["tally"]["solved"]), (&rows, &json!(2)));
    assert_eq!(column(&wall["tiles"], "verdict"), json!(["solved", "wrong", "wrong", null]));

    school.command(json!({ "do": "reveal" })).ok();
    dee.answer("a1a8");
    let stage = &school.projector()["stage"];
    assert_eq!(stage["revealed"]["rows"], rows);
    assert_eq!(stage["revealed"]["solution"], json!(["Ra1–a8#"]));
    assert_eq!(stage["marks"]["arrows"], json!(["a1a8"]));
    assert!(!stage.to_string().contains("Ada"));
    let report = school.teacher.get(&school.at("/report")).ok();
    assert_eq!(report["pupils"][2]["mistakes"], json!({ "not-check": 1 }));
}

#[test]
fn an_answer_wakes_the_teacher_and_no_classmate() {
    let school = School::start();
    let [ada, ben] = school.enrol(["Ada", "Ben"]);
    school.ask_mate();
    let (attempt, _) = (text(&ada.join()["attempt"]), ben.join());
    let mut bens = messages(&ben.browser, "/live/events");
    bens.next();
    let mut teachers = messages(&school.teacher, &school.at("/live/events"));
    assert_eq!(teachers.next().flatten().unwrap()["answered"], 0);
    ada.browser.play(&format!("/attempts/{attempt}"), "a1a8");
    assert_eq!(teachers.next().flatten().unwrap()["answered"], 1);
    school.command(json!({ "do": "reveal" })).ok();
    assert!(
        bens.next().unwrap().expect("Ben was woken for nothing")["stage"]["revealed"].is_object()
    );
}

#[test]
fn a_free_position_is_a_poll_of_legal_moves() {
    let school = School::start();
    let [ada, ben] = school.enrol(["Ada", "Ben"]);
    school.command(json!({ "do": "move", "move": "e4" })).ok();
    school.command(json!({ "do": "ask" })).ok();
    let round = ada.join()["stage"]["round"].take();
    let vote =
        |who: &Child, mv| who.browser.post("/live/vote", json!({ "round": round, "move": mv }));
    assert_eq!(vote(&ada, "e7e4").ok()["legal"], false);
    assert_eq!(school.projector()["answered"], 0);
    for (who, mv) in [(&ada, "c5"), (&ada, "e5"), (&ben, "e7e5")] {
        vote(who, mv).ok();
    }
    school.command(json!({ "do": "reveal" })).ok();
    let rows = json!([{ "label": "e7–e5", "pupils": 2, "verdict": null }]);
    assert_eq!(ben.join()["stage"]["revealed"]["rows"], rows);
    assert_eq!(vote(&ben, "d5").failure(), "409 lesson-moved-on");
}

#[test]
fn those_present_are_paired_and_the_odd_and_the_late_play_the_computer() {
    let school = School::start();
    let [ada, ben, cai, dee] = school.enrol(["Ada", "Ben", "Cai", "Dee"]);
    school.command(json!({ "do": "release" })).ok();
    let early = [&ada, &ben, &cai];
    early.iter().for_each(|child| drop(child.join()));
    let pair = json!({ "do": "pair", "minigame": "pawn-race" });
    school.teacher.post_keyed(&school.at("/live"), &pair).ok();
    school.teacher.post_keyed(&school.at("/live"), &pair).ok();
    assert_eq!(ada.browser.get("/games").ok()["games"].as_array().unwrap().len(), 1);
    let game_of = |child: &Child| text(&child.join()["href"]).replace("/play/", "/games/");
    let mut opponents = early.map(|it| text(&it.browser.get(&game_of(it)).ok()["opponent"]));
    opponents.sort();
    assert_eq!(opponents, ["bot", "link", "link"]);
    assert_eq!(school.projector()["games"], 2);

    let late = game_of(&dee);
    assert_eq!(game_of(&dee), late);
    dee.browser.post(&format!("{late}/resign"), json!({})).ok();
    assert_eq!(school.teacher.get(&late).ok()["minigame"], "pawn-race");
    let wall = school.wall();
    assert_eq!((&wall["games"], &wall["games_over"]), (&json!(3), &json!(1)));
    let results = wall["results"].as_array().unwrap();
    assert_eq!(results.iter().find(|game| game["white"] == "Dee").unwrap()["winner"], "black");
}

#[test]
fn the_wall_shows_the_board_that_a_pupil_is_working_on() {
    let school = School::start();
    let [ada, _] = school.enrol(["Ada", "Ben"]);
    let attempt = ada.browser.attempt("drill/castling/1");
    let tiles = school.wall()["tiles"].take();
    assert_eq!(tiles[0]["board"]["fen"], ada.browser.get(&attempt).ok()["fen"]);
    assert_eq!(tiles[1]["board"], Value::Null);
}

#[test]
fn a_question_outlives_a_crash_and_the_end_signs_pupils_out() {
    let mut school = School::start();
    let [ada] = school.enrol(["Ada"]);
    school.ask_mate();
    ada.answer("a1a7");
    let before = ada.join();
    school.server.restart();
    school.teacher = school.teacher.visiting(&school.server);
    let browser = ada.browser.visiting(&school.server);
    let mut seen = messages(&browser, "/live/events").flatten();
    assert_eq!((seen.next(), &school.projector()["answered"]), (Some(before), &json!(1)));
    school.teacher.delete(&school.at("/sessions"));
    assert_eq!(seen.next(), None);
    assert_eq!((browser.get("/live").status, &school.projector()["stage"]), (401, &Value::Null));
}

#[test]
fn a_lesson_is_its_class_s_alone_and_a_bad_command_starts_none() {
    let school = School::start();
    let ([ada], other) = (school.enrol(["Ada"]), school.another_teacher("Other"));
    for outsider in [&ada.browser, &other] {
        for path in ["/live", "/live/events", "/live/wall", "/live/wall/events"] {
            assert_eq!(outsider.get(&school.at(path)).status, 404, "{path}");
        }
        assert_eq!(outsider.post(&school.at("/live"), json!({ "do": "ask" })).status, 404);
    }
    for (command, failure) in [
        (json!({ "do": "open", "lesson": "lesson/none" }), "404 nothing-to-show"),
        (json!({ "do": "open", "exercises": [] }), "404 nothing-to-show"),
        (json!({ "do": "open", "exercises": vec!["x"; 51] }), "413 too-many-exercises"),
        (json!({ "do": "open", "fen": "9/8" }), "422 bad-position"),
        (json!({ "do": "go", "step": 1 }), "404 nothing-to-show"),
        (json!({ "do": "draw", "arrows": vec!["a1a2"; 33] }), "413 too-many-arrows"),
        (json!({ "do": "reveal" }), "409 nothing-asked"),
        (json!({ "do": "practise", "mates": 0 }), "404 nothing-to-show"),
        (json!({ "do": "pair", "minigame": "none" }), "422 no-such-minigame"),
        (json!({ "do": "pair", "pupils": ["0000000000000001"] }), "422 bad-pupils"),
        (json!({ "do": "dance" }), "400 malformed"),
    ] {
        assert_eq!(school.command(command.clone()).failure(), failure, "{command}");
    }
    assert_eq!(ada.join(), Value::Null);
    school.command(json!({ "do": "open", "mates": 2 })).ok();
    assert_eq!(ada.join()["stage"]["steps"], 10);
    assert_eq!(school.server.member("Outsider").get("/live").ok(), Value::Null);
}
