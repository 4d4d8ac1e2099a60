use serde_json::json;

use super::{School, column, text};
use crate::server::{PASSWORD, Server};

#[test]
fn a_class_of_a_hundred_signs_in_from_one_address() {
    let school = School::start();
    let names: Vec<_> = (1..=100).map(|number| format!("Pupil {number}")).collect();
    let cards = school.teacher.post(&school.at("/pupils"), json!({ "names": names })).ok();
    assert_eq!(column(&cards, "name"), json!(names));
    for card in cards.as_array().unwrap() {
        assert_eq!(school.sign_in(&text(&card["card"])).ok()["id"], card["id"]);
    }
}

#[test]
fn a_card_works_however_it_is_typed() {
    let school = School::start();
    let [mari] = school.enrol(["Mari"]);
    for typed in
        [mari.card.to_lowercase(), mari.card.replace('-', ""), mari.card.replace('-', " – ")]
    {
        assert_eq!(school.sign_in(&typed).ok()["name"], "Mari");
    }
}

#[test]
fn wrong_cards_are_throttled_and_the_right_one_still_works() {
    let school = School::start();
    let [mari] = school.enrol(["Mari"]);
    let failures: Vec<_> = (0..120).map(|_| school.sign_in("CCCC-CCCC-CCCC").failure()).collect();
    assert_eq!(failures[0], "401 wrong-card");
    assert!(failures.contains(&"429 too-many-wrong-cards".to_owned()));
    school.sign_in(&mari.card).ok();
}

#[test]
fn a_new_card_ends_the_old_one_and_its_sign_ins() {
    let school = School::start();
    let [mari, kati] = school.enrol(["Mari", "Kati"]);
    let cards = school.teacher.post(&school.at("/cards"), json!({ "pupils": [mari.id] })).ok();
    assert_eq!(school.sign_in(&mari.card).failure(), "401 wrong-card");
    assert_eq!(mari.browser.get("/session").status, 401);
    assert_eq!(school.sign_in(&text(&cards[0]["card"])).ok()["id"], *mari.id);
    kati.browser.get("/session").ok();
}

#[test]
fn a_repeated_request_gets_the_same_cards_even_after_a_restart() {
    let mut school = School::start();
    let (path, body) = (school.at("/pupils"), json!({ "names": ["Mari", "Kati"] }));
    let first = school.teacher.post_keyed(&path, &body).ok();
    school.server.restart();
    assert_eq!(school.teacher.post_keyed(&path, &body).ok(), first);

    let elsewhere = school.server.client();
    elsewhere.post("/session", json!({ "name": "Teacher", "password": PASSWORD })).ok();
    assert_eq!(column(&elsewhere.post_keyed(&path, &body).ok(), "card"), json!([null, null]));
    assert_eq!(school.teacher.get(&school.class).ok()["size"], 2);
}

#[test]
fn every_creation_counts_once() {
    let school = School::start();
    school.enrol(["Mari"]);
    let drills = json!([{ "kind": "pins", "count": 2 }]);
    for (path, body) in [
        ("/classes".to_owned(), json!({ "name": "4A" })),
        ("/invitations".to_owned(), json!({})),
        (school.at("/cards"), json!({})),
        (school.at("/lessons"), json!({ "source": super::OWN_LESSON })),
        (school.at("/assignments"), json!({ "title": "Pins", "drills": drills })),
    ] {
        let first = school.administrator.post_keyed(&path, &body).ok();
        assert_eq!(school.administrator.post_keyed(&path, &body).ok(), first, "{path}");
        assert_ne!(school.administrator.post(&path, body).ok(), first, "{path}");
    }
}

#[test]
fn no_card_is_on_the_disk() {
    let school = School::start();
    let body = json!({ "names": ["Findable"] });
    let card = text(&school.teacher.post_keyed(&school.at("/pupils"), &body).ok()[0]["card"]);
    school.sign_in(&card).ok();
    let (mut folders, mut disk) = (vec![school.server.data.path().to_owned()], String::new());
    while let Some(folder) = folders.pop() {
        for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            match std::fs::read(&path) {
                Ok(bytes) => disk += &String::from_utf8_lossy(&bytes),
                Err(_) => folders.extend(path.is_dir().then_some(path)),
            }
        }
    }
    assert!(disk.contains("Findable"));
    assert!(!disk.contains(&card) && !disk.contains(&card.replace('-', "")));
}

#[test]
fn a_card_links_to_the_public_address_with_its_code_in_the_fragment() {
    let school = School::on(Server::with_options(&["--public-url", "http://chess.school.test"]));
    let cards = school.teacher.post(&school.at("/pupils"), json!({ "names": ["Mari"] })).ok();
    let link = format!("http://chess.school.test/card#{}", text(&cards[0]["card"]));
    assert_eq!(cards[0]["link"], link);
}

#[test]
fn ending_the_lesson_signs_the_pupils_out() {
    let school = School::start();
    let [mari] = school.enrol(["Mari"]);
    let cookie = school.sign_in(&mari.card).header("set-cookie").to_owned();
    assert!(!cookie.contains("Max-Age"), "{cookie} would outlast the browser");
    school.teacher.delete(&school.at("/sessions")).ok();
    assert_eq!(mari.browser.get("/session").status, 401);
    school.sign_in(&mari.card).ok();
}
