use ratsu::drills::Drill;
use ratsu::exercise::Answer;
use serde_json::{Value, json};

use crate::server::{Client, Server};

fn answer(client: &Client, exercise: &str, answer: Value) -> Value {
    client.post(&format!("{}/answers", client.attempt(exercise)), answer).ok()
}

#[test]
fn every_drill_has_a_page_that_links_its_lesson_and_can_be_solved() {
    let server = Server::start();
    let client = server.client();
    let list = client.page("/drills").text();
    for drill in Drill::all() {
        let path = format!("/drills/{}", drill.name());
        assert!(list.contains(&format!("href=\"{path}\"")), "{path}");
        assert!(client.page(&path).text().contains(&format!("/lessons/{}", drill.lesson())));

        let exercise = drill.exercise(7);
        let solved = answer(&client, &exercise.id, json!(exercise.prove().unwrap()[0]));
        assert_eq!((&solved["verdict"], &solved["stars"]), (&json!("solved"), &json!(3)), "{path}");
    }
}

#[test]
fn an_unknown_drill_is_not_found() {
    let server = Server::start();
    let client = server.client();
    assert_eq!(client.page("/drills/forks").status, 404);
    assert_eq!(client.post("/attempts", json!({ "exercise": "drill/pins/x" })).status, 404);
}

#[test]
fn a_repeated_mistake_leads_to_the_lesson_and_from_elsewhere_to_the_drill() {
    let server = Server::start();
    let client = server.client();
    let crosses_check = [Answer::Choice("castle-through-check".into())];
    let advice = (0..)
        .map(|seed| Drill::Castling.exercise(seed))
        .filter(|exercise| exercise.prove().unwrap() == crosses_check)
        .take(3)
        .map(|exercise| answer(&client, &exercise.id, json!({ "choice": "yes" }))["advice"].take())
        .last()
        .unwrap();
    let links: Vec<_> = advice["links"].as_array().unwrap().iter().map(|to| &to["href"]).collect();
    assert_eq!(links, ["/lessons/castling"]);
    assert!(client.page("/").text().contains("Practise: May I castle?"));
}
