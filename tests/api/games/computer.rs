use serde_json::{Value, json};

use super::{MATE_IN_ONE, play, plies, start, words};
use crate::server::Server;

fn against(level: u8, fen: Option<&str>) -> Value {
    json!({ "opponent": "bot", "level": level, "color": "white", "fen": fen })
}

#[test]
fn the_reply_is_played_into_the_answer() {
    let server = Server::start();
    let child = server.client();
    let game = start(&child, against(3, None));
    let answer = play(&[&child], &game, "Nf3");
    assert_eq!(
        (&answer["san"], &answer["move"], &answer["outcome"]),
        (&json!("Nf3"), &json!("g1f3"), &Value::Null)
    );
    let judged = child
        .post("/judge", json!({ "fen": answer["line"][1]["fen"], "move": answer["reply"] }))
        .ok();
    assert_eq!(judged["fen"], answer["fen"]);
    assert_eq!(child.get(&game).ok()["fen"], answer["fen"]);
}

#[test]
fn the_computer_starts_as_white_and_a_seed_fixes_its_moves() {
    let server = Server::start();
    let child = server.client();
    let first = |seed| {
        child
            .post(
                "/games",
                json!({ "opponent": "bot", "level": 1, "color": "black", "seed": seed }),
            )
            .ok()
    };
    assert_eq!((plies(&first(1)), &first(1)["turn"]), (1, &json!("black")));
    assert_eq!(first(1)["fen"], first(1)["fen"]);
    assert!((2..8).any(|seed| first(seed)["fen"] != first(1)["fen"]));
}

#[test]
fn a_refused_move_is_explained_and_changes_nothing() {
    let server = Server::start();
    let child = server.client();
    let game = start(&child, against(1, None));
    let refused = child.post(&format!("{game}/moves"), json!({ "move": "a1a3" })).ok();
    assert_eq!(
        (&refused["legal"], &refused["reason"], &refused["squares"]),
        (&json!(false), &json!("path-blocked"), &json!(["a2"]))
    );
    assert!(words(&refused["message"]).contains("pawn on a2"));
    assert_eq!(
        child.post(&format!("{game}/moves"), json!({ "move": "e7e5" })).ok()["reason"],
        "wrong-side"
    );
    assert_eq!(
        child.post(&format!("{game}/moves"), json!({ "move": "hello" })).failure(),
        "422 unreadable-move"
    );
    assert_eq!(plies(&child.get(&game).ok()), 0);
}

#[test]
fn a_move_sent_twice_is_played_once() {
    let server = Server::start();
    let child = server.client();
    let game = start(&child, against(6, None));
    let send =
        |mv, seq| child.post(&format!("{game}/moves"), json!({ "move": mv, "seq": seq })).ok();
    let first = send("Nf3", 0);
    assert_eq!(send("Nf3", 0), first);
    send("Nc3", 1);
    assert_eq!(send("Nf3", 0), first, "even after the game has gone on");
    assert_eq!(plies(&child.get(&game).ok()), 4);
}

#[test]
fn a_move_sent_many_times_at_once_is_played_once() {
    let server = Server::start();
    let child = server.client();
    let game = start(&child, against(6, None));
    let senders: Vec<_> = (0..6)
        .map(|_| {
            let (tab, path) = (child.clone(), format!("{game}/moves"));
            std::thread::spawn(move || tab.post(&path, json!({ "move": "e2e4", "seq": 1 })).ok())
        })
        .collect();
    let answers: Vec<_> = senders.into_iter().map(|sender| sender.join().unwrap()).collect();
    assert!(answers.iter().all(|answer| *answer == answers[0]));
    assert_eq!(plies(&child.get(&game).ok()), 2);
}

#[test]
fn a_creation_sent_twice_makes_one_game() {
    let server = Server::start();
    let child = server.member("Mia");
    let body = against(1, None).to_string();
    let create = |key| {
        child.send("POST", "/api/v1/games", &[("idempotency-key", key)], body.as_bytes()).ok()
    };
    assert_eq!(create("one"), create("one"));
    assert_ne!(create("two")["id"], create("one")["id"]);
    assert_eq!(child.get("/games").ok()["games"].as_array().unwrap().len(), 2);
}

#[test]
fn a_take_back_undoes_the_reply_too_and_only_once() {
    let server = Server::start();
    let child = server.client();
    let game = start(&child, json!({ "opponent": "bot", "color": "black" }));
    let post = |action: &str, body| child.post(&format!("{game}/{action}"), body);
    assert_eq!(post("undo", json!({})).failure(), "409 nothing-to-take-back");
    let before = play(&[&child], &game, "a6");
    post("moves", json!({ "move": "h6", "seq": 1 })).ok();
    for _ in 0..2 {
        assert_eq!(post("undo", json!({ "seq": 2 })).ok()["fen"], before["fen"]);
    }
    assert_eq!(post("moves", json!({ "move": "h6", "seq": 1 })).failure(), "409 game-changed");
}

#[test]
fn a_hint_finds_the_mate_which_ends_the_game() {
    let server = Server::start();
    let child = server.client();
    let game = start(&child, against(1, Some(MATE_IN_ONE)));
    let hint = child.post(&format!("{game}/hint"), json!({})).ok();
    assert_eq!(words(&hint["message"]), "You can give checkmate! Look at your rook on a1.");
    let end = child.post(&format!("{game}/moves"), hint["answer"].clone()).ok();
    assert_eq!(
        (&end["outcome"], &end["winner"], &end["reply"]),
        (&json!("checkmate"), &json!("white"), &Value::Null)
    );
    assert_eq!((words(&end["headline"]), &end["marks"]["arrows"]), ("You win!", &json!(["a8g8"])));
    assert_eq!(
        child.post(&format!("{game}/moves"), json!({ "move": "e1e2" })).ok()["reason"],
        "game-over"
    );
    for action in ["hint", "undo", "resign"] {
        assert_eq!(child.post(&format!("{game}/{action}"), json!({})).failure(), "409 game-over");
    }
}

#[test]
fn the_computer_accepts_a_draw_only_late_and_when_not_ahead() {
    let server = Server::start();
    let child = server.client();
    let offer = |fen| {
        let game = start(&child, against(2, Some(fen)));
        child.post(&format!("{game}/draw"), json!({ "action": "offer" })).ok()
    };
    assert_eq!(offer("r3k3/8/8/8/8/8/8/1R2K3 w - - 0 40")["outcome"], "agreement");
    for fen in ["r3k3/8/8/8/8/8/8/1R2K3 w - - 0 5", "q3k3/8/8/8/8/8/8/1R2K3 w - - 0 40"] {
        let declined = offer(fen);
        assert_eq!((&declined["outcome"], &declined["draw_offer"]), (&Value::Null, &Value::Null));
        assert!(words(&declined["message"]).contains("play on"));
    }
}

#[test]
fn the_computer_never_claims_but_the_user_may() {
    let server = Server::start();
    let child = server.client();
    let game = start(&child, against(6, Some("r3k3/8/8/8/8/8/8/1R2K3 w - - 99 80")));
    let answer = play(&[&child], &game, "Kd2");
    assert_eq!(
        (&answer["outcome"], &answer["claims"], &answer["quiet_moves"]),
        (&Value::Null, &json!(["fifty-moves"]), &json!(50))
    );
    assert_eq!(child.post(&format!("{game}/claim"), json!({})).ok()["outcome"], "fifty-moves");
}

#[test]
fn every_mini_game_states_its_goal_and_explains_its_end() {
    let server = Server::start();
    let child = server.client();
    for minigame in &ratsu::play::minigames::built_in().games {
        let game = start(&child, json!({ "opponent": "bot", "minigame": minigame.id, "seed": 1 }));
        let mut state = child.get(&game).ok();
        assert!(words(&state["message"]).starts_with("You win if"));
        while state["outcome"].is_null() {
            let hint = child.post(&format!("{game}/hint"), json!({})).ok();
            words(&hint["message"]);
            state = child.post(&format!("{game}/moves"), hint["answer"].clone()).ok();
        }
        assert_eq!(
            state["winner"],
            "white",
            "{}: {}",
            words(&state["title"]),
            words(&state["message"])
        );
        words(&state["message"]);
    }
    assert_eq!(child.get("/stats").ok(), json!({ "white": 0, "black": 0, "draws": 0 }));
}

#[test]
fn a_game_that_cannot_be_is_refused_and_makes_no_guest() {
    let server = Server::start();
    for (wanted, failure) in [
        (against(0, None), "422 no-such-level"),
        (json!({ "opponent": "bot", "level": 700 }), "422 no-such-level"),
        (against(1, Some("nonsense")), "422 bad-position"),
        (against(1, Some("8/8/8/8/8/8/8/R7 w")), "422 bad-position"),
        (against(1, Some("R3k3/8/8/8/8/8/8/4K3 w")), "422 bad-position"),
        (against(1, Some("4k3/8/8/8/8/8/8/4K3 w")), "422 position-over"),
        (json!({ "opponent": "bot", "minigame": "hopscotch" }), "422 no-such-minigame"),
        (
            json!({ "opponent": "bot", "minigame": "pawn-race", "fen": MATE_IN_ONE }),
            "422 minigame-position",
        ),
        (json!({ "opponent": "cat" }), "400 malformed"),
    ] {
        let reply = server.client().post("/games", wanted);
        assert_eq!((reply.failure().as_str(), reply.header("set-cookie")), (failure, ""));
    }
}
