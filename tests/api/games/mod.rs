//! Whole games, through the API.

mod computer;
mod pupils;
mod records;
mod two_players;

use serde_json::{Value, json};

use crate::server::{Client, Server};

const MATE_IN_ONE: &str = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";
const FOOLS_MATE: &str = "f3 e5 g4 Qh4";

/// The path of a new game.
fn start(client: &Client, wanted: Value) -> String {
    format!("/games/{}", client.post("/games", wanted).ok()["id"].as_str().unwrap())
}

/// The answer to the last of the moves, which the players make in turn.
fn play(players: &[&Client], game: &str, moves: &str) -> Value {
    let answers = moves.split(' ').zip(players.iter().cycle()).map(|(mv, player)| {
        let answer = player.post(&format!("{game}/moves"), json!({ "move": mv })).ok();
        assert_eq!(answer["legal"], true, "{mv}: {answer}");
        answer
    });
    answers.fold(Value::Null, |_, answer| answer)
}

/// White, Black and their game.
fn linked(server: &Server) -> (Client, Client, String) {
    let (white, black) = (server.client(), server.client());
    let game = start(&white, json!({ "opponent": "link" }));
    black.post(&format!("{game}/join"), json!({})).ok();
    (white, black, game)
}

fn plies(state: &Value) -> usize {
    state["line"].as_array().unwrap().len() - 1
}

/// A text that is whole: no message or argument is missing from it.
fn words(text: &Value) -> &str {
    text.as_str()
        .filter(|text| !text.is_empty() && !text.contains('{'))
        .unwrap_or_else(|| panic!("{text}"))
}
