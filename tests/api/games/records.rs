use ratsu::notation::pgn;
use serde_json::{Value, json};

use super::{FOOLS_MATE, linked, play, start, words};
use crate::server::Server;

#[test]
fn the_review_hands_each_player_their_own_slips_to_try_again() {
    let server = Server::start();
    let (white, black, game) = linked(&server);
    assert_eq!(
        play(&[&white, &black], &game, "e4 e5 Bc4 Nc6 Qf3 d6 a3 Nf6")["review"],
        Value::Null
    );
    let review = white.post(&format!("{game}/resign"), json!({})).ok()["review"].clone();
    assert_eq!(words(&review[0]["message"]), "Move 4: White played a3, but had a checkmate.");
    assert_eq!(
        words(&black.get(&game).ok()["review"][0]["message"]),
        "Move 3: d6 let White give checkmate."
    );

    let exercise = review[0]["exercise"].as_str().unwrap();
    assert_eq!(
        black.post("/attempts", json!({ "exercise": exercise })).failure(),
        "404 no-such-exercise"
    );
    let attempt = white.attempt(exercise);
    assert_eq!(white.play(&attempt, "a3")["verdict"], "wrong");
    assert_eq!(white.play(&attempt, "Qxf7")["verdict"], "solved");
}

#[test]
fn a_finished_game_counts_once_for_the_server_and_for_each_player() {
    let mut server = Server::start();
    let (white, black, game) = linked(&server);
    play(&[&white, &black], &game, FOOLS_MATE);
    let resigned = start(&white, json!({ "opponent": "bot", "color": "black" }));
    for _ in 0..2 {
        white.post(&format!("{resigned}/resign"), json!({ "seq": 1 })).ok();
    }
    start(&white, json!({ "opponent": "bot" }));
    server.restart();
    assert_eq!(server.client().get("/stats").ok(), json!({ "white": 1, "black": 1, "draws": 0 }));
    assert_eq!(black.get("/games").ok()["totals"], json!({ "white": 0, "black": 1, "draws": 0 }));
    let listed = white.get("/games").ok();
    let outcomes: Vec<_> =
        listed["games"].as_array().unwrap().iter().map(|game| game["outcome"].as_str()).collect();
    assert_eq!(outcomes, [None, Some("resignation"), Some("checkmate")]);
}

#[test]
fn every_game_is_on_one_page_of_the_list_newest_first() {
    let server = Server::start();
    let child = server.client();
    let mut started: Vec<_> =
        (0..105).map(|_| start(&child, json!({ "opponent": "screen" }))).collect();
    started.reverse();
    let pages: Vec<_> =
        (0..12).map(|page| child.get(&format!("/games?page={page}")).ok()).collect();
    let games = pages.iter().flat_map(|page| page["games"].as_array().unwrap());
    assert_eq!(
        games.map(|game| format!("/games/{}", game["id"].as_str().unwrap())).collect::<Vec<_>>(),
        started
    );
    assert_eq!(pages.iter().position(|page| page["more"] == false), Some(10));
}

#[test]
fn a_name_stays_text_in_the_pgn() {
    let server = Server::start();
    let name = r#"Jüri"] [Result "1-0\"#;
    let (white, black) = (server.member(name), server.client());
    let game = start(&white, json!({ "opponent": "link" }));
    black.post(&format!("{game}/join"), json!({})).ok();
    play(&[&white, &black], &game, FOOLS_MATE);
    let download = black.get(&format!("{game}/pgn"));
    assert!(download.header("content-disposition").starts_with("attachment"));
    assert!(download.text().ends_with("\n\n1. f3 e5 2. g4 Qh4# 0-1\n"));
    let read = pgn::read(&download.body[..]).next().unwrap().unwrap();
    assert_eq!(
        ["White", "Black", "Result"].map(|tag| read.tag(tag).unwrap()),
        [name, "Guest", "0-1"]
    );
}

#[test]
fn an_erased_player_leaves_the_opponent_a_won_game_with_nobody_in_it() {
    let server = Server::start();
    let (white, black, game) = linked(&server);
    let open = start(&white, json!({ "opponent": "link" }));
    play(&[&white, &black], &game, "e4 e5");
    black.get(&open).ok();
    // A guest who signs out is erased.
    white.delete("/session").ok();
    let left = black.get(&game).ok();
    assert_eq!(
        (&left["winner"], words(&left["players"]["white"])),
        (&json!("black"), "A player who has left")
    );
    assert_eq!(black.get(&open).failure(), "404 no-such-game");
}
