use serde_json::{Value, json};

use crate::server::Server;

#[test]
fn the_judge_agrees_with_every_written_case() {
    let server = Server::start();
    let client = server.client();
    for row in include_str!("../cases/judge.tsv").lines().skip(1) {
        let [about, fen, moves, mv, expect, squares] = row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("bad row: {row}")
        };
        let reply = client.post("/judge", json!({ "fen": fen, "moves": moves.split_whitespace().collect::<Vec<_>>(), "move": mv }));
        if expect == "refuse-position" {
            assert_eq!(reply.failure(), "422 bad-position", "{about}");
            continue;
        }
        let verdict = reply.ok();
        let named = [&verdict["reason"], &verdict["outcome"], &verdict["claims"][0]]
            .into_iter()
            .find_map(Value::as_str);
        assert_eq!(
            (named.unwrap_or("legal"), verdict["squares"][0].as_str().unwrap_or("")),
            (expect, squares),
            "{about}"
        );
    }
}

#[test]
fn a_legal_move_comes_back_in_san_with_its_position_and_its_explanation() {
    let server = Server::start();
    let played = server
        .client()
        .post(
            "/judge",
            json!({ "fen": "8/3p4/8/4P3/8/8/8/8 b", "moves": "d5", "move": "exd6 e.p." }),
        )
        .ok();
    assert_eq!((&played["san"], &played["captured"]["black"]), (&json!("exd6"), &json!("p")));
    assert!(played["fen"].as_str().unwrap().starts_with("8/8/3P4/8/8/8/8/8 w"));
    assert!(played["message"].as_str().unwrap().starts_with("En passant!"));
}

#[test]
fn a_mate_is_found_or_the_board_is_refused_by_name() {
    let server = Server::start();
    let find = |fen| server.client().post("/mate", json!({ "fen": fen }));
    assert_eq!(find("7k/8/8/8/8/8/R7/1R4K1 w").ok()["keys"], json!(["a2a7", "b1b7"]));
    assert_eq!(find("7k/8/8/8/8/8/8/6K1 w").ok()["status"], "none");
    assert!(find("7k/8/8/8/8/8/R7/8 w").text().contains("White has no king"));
}

#[test]
fn a_position_is_copied_out_with_a_goal_that_fits_it() {
    let server = Server::start();
    let block = server
        .client()
        .post("/block", json!({ "fen": "7k/8/8/8/8/8/R7/1R4K1 w", "kind": "exercise" }))
        .ok();
    assert!(
        block["text"].as_str().unwrap().ends_with("goal = \"mate\"\nmate-in = 2\n```\n"),
        "{block}"
    );
}
