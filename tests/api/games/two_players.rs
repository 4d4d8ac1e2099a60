use std::io::{BufRead, BufReader};

use serde_json::{Value, json};

use super::{FOOLS_MATE, linked, play, plies, start, words};
use crate::server::Server;

#[test]
fn the_first_to_join_takes_the_free_seat() {
    let server = Server::start();
    let (host, first, second) = (server.member("Mia"), server.client(), server.client());
    let game = start(&host, json!({ "opponent": "link", "color": "black" }));
    let join = format!("{game}/join");
    assert_eq!(host.post(&join, json!({})).ok()["seat_free"], true, "the host cannot take both");
    assert_eq!(host.post(&format!("{game}/resign"), json!({})).failure(), "409 no-opponent-yet");
    assert_eq!(second.get(&game).ok()["sides"], json!([]), "looking takes no seat");
    for _ in 0..2 {
        let joined = first.post(&join, json!({})).ok();
        assert_eq!(
            (&joined["sides"], &joined["players"]),
            (&json!(["white"]), &json!({ "white": "You", "black": "Mia" }))
        );
    }
    assert_eq!(second.post(&join, json!({})).failure(), "403 seat-taken");
}

#[test]
fn a_stranger_can_move_in_no_one_elses_game() {
    let server = Server::start();
    let (white, _, shared) = linked(&server);
    let [open, computer, screen] =
        ["link", "bot", "screen"].map(|opponent| start(&white, json!({ "opponent": opponent })));
    let (stranger, member) = (server.client(), server.member("Kai"));
    for game in [&shared, &open, &computer, &screen] {
        let before = white.get(game).ok();
        for action in ["moves", "undo", "hint", "draw", "claim", "resign"] {
            let (path, body) =
                (format!("{game}/{action}"), json!({ "move": "e2e4", "action": "offer" }));
            assert_eq!(stranger.post(&path, body.clone()).failure(), "401 sign-in-first");
            assert_eq!(member.post(&path, body).failure(), "404 no-such-game");
        }
        assert_eq!(white.get(game).ok(), before);
    }
    for game in [shared, computer, screen] {
        for part in ["", "/pgn", "/events"] {
            assert_eq!(member.get(&format!("{game}{part}")).failure(), "404 no-such-game");
        }
        assert_eq!(member.post(&format!("{game}/join"), json!({})).failure(), "403 seat-taken");
    }
}

#[test]
fn each_player_moves_only_in_turn_and_gets_no_help() {
    let server = Server::start();
    let (white, black, game) = linked(&server);
    assert_eq!(
        black.post(&format!("{game}/moves"), json!({ "move": "e2e4" })).failure(),
        "409 not-your-turn"
    );
    for (player, mv) in [(&white, "e4"), (&black, "e5")] {
        let answer = player.post(&format!("{game}/moves"), json!({ "move": mv, "seq": 1 })).ok();
        assert_eq!(answer["san"], mv, "each counts their own requests");
    }
    for action in ["hint", "undo"] {
        assert_eq!(white.post(&format!("{game}/{action}"), json!({})).failure(), "409 no-help");
    }
}

#[test]
fn a_move_reaches_the_other_player_live() {
    let server = Server::start();
    let (white, black, game) = linked(&server);
    let stream =
        black.open("GET", &format!("/api/v1{game}/events"), &[], b"").into_body().into_reader();
    let data = |line: String| serde_json::from_str::<Value>(line.strip_prefix("data: ")?).ok();
    let mut states = BufReader::new(stream).lines().map_while(Result::ok).filter_map(data);
    assert_eq!(states.next().unwrap()["dots"], Value::Null);
    play(&[&white], &game, "e4");
    let state = states.next().unwrap();
    assert_eq!((&state["last_move"], &state["dots"]["g8"]), (&json!("e2e4"), &json!(["f6", "h6"])));
}

#[test]
fn a_game_and_its_offer_outlive_a_crash() {
    let mut server = Server::start();
    let (white, black, game) = linked(&server);
    play(&[&white, &black], &game, "e4 d5 exd5");
    let offered = white.post(&format!("{game}/draw"), json!({ "action": "offer" })).ok();
    server.restart();
    assert_eq!(white.get(&game).ok(), offered);
    assert_eq!(
        (&offered["captured"]["black"], &offered["line"][3]["lead"]),
        (&json!("p"), &json!(1))
    );
    assert_eq!(
        white.post(&format!("{game}/draw"), json!({ "action": "accept" })).failure(),
        "409 no-offer"
    );
    assert_eq!(
        black.post(&format!("{game}/draw"), json!({ "action": "accept" })).ok()["outcome"],
        "agreement"
    );
}

#[test]
fn a_draw_can_be_declined_and_either_side_can_resign_at_any_time() {
    let server = Server::start();
    let (white, black, game) = linked(&server);
    let offer = || white.post(&format!("{game}/draw"), json!({ "action": "offer" }));
    assert_eq!(words(&offer().ok()["message"]), "White offers a draw.");
    assert_eq!(
        black.post(&format!("{game}/draw"), json!({ "action": "decline" })).ok()["outcome"],
        Value::Null
    );
    assert_eq!(offer().failure(), "409 already-offered");
    black.post(&format!("{game}/resign"), json!({})).ok();
    let end = white.get(&game).ok();
    assert_eq!([words(&end["headline"]), words(&end["message"])], ["You win!", "Black resigned."]);
}

#[test]
fn a_repetition_is_counted_and_claimed_with_its_move() {
    let server = Server::start();
    let (white, black, game) = linked(&server);
    let claim = |body| black.post(&format!("{game}/claim"), body);
    assert_eq!(claim(json!({})).failure(), "409 nothing-to-claim");
    assert_eq!(play(&[&white, &black], &game, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1")["repetitions"], 2);
    let offered = json!([{ "move": "f6g8", "notation": "Ng8", "claim": "threefold-repetition" }]);
    assert_eq!(black.get(&game).ok()["claim_moves"], offered);
    assert_eq!(
        white.post(&format!("{game}/claim"), json!({ "move": "f6g8" })).failure(),
        "409 not-your-turn"
    );
    let end = claim(json!({ "move": "Ng8" })).ok();
    assert_eq!((&end["outcome"], &end["repetitions"]), (&json!("threefold-repetition"), &json!(3)));
}

#[test]
fn at_one_screen_one_user_plays_both_sides() {
    let server = Server::start();
    let pair = server.client();
    let game = start(&pair, json!({ "opponent": "screen" }));
    play(&[&pair], &game, "e4");
    assert_eq!(plies(&pair.post(&format!("{game}/undo"), json!({})).ok()), 0);
    assert_eq!(words(&play(&[&pair], &game, FOOLS_MATE)["headline"]), "Black wins");
    assert_eq!(pair.get("/games").ok()["totals"], json!({ "white": 0, "black": 1, "draws": 0 }));

    let game = start(&pair, json!({ "opponent": "screen" }));
    pair.post(&format!("{game}/draw"), json!({ "action": "offer" })).ok();
    assert_eq!(
        pair.post(&format!("{game}/draw"), json!({ "action": "accept" })).ok()["outcome"],
        "agreement"
    );
}
