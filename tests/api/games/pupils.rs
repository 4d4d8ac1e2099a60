use serde_json::json;

use super::{play, start};
use crate::classes::School;

#[test]
fn a_pupil_plays_only_classmates() {
    let school = School::start();
    let [mia, kai] = school.enrol(["Mia", "Kai"]);
    let (stranger, member) = (school.server.client(), school.server.member("Outsider"));
    let game = start(&mia.browser, json!({ "opponent": "link" }));
    for outsider in [&stranger, &member] {
        assert_eq!(outsider.get(&game).failure(), "403 not-classmates");
        assert_eq!(
            outsider.post(&format!("{game}/join"), json!({})).failure(),
            "403 not-classmates"
        );
    }
    let outside = start(&member, json!({ "opponent": "link" }));
    assert_eq!(
        kai.browser.post(&format!("{outside}/join"), json!({})).failure(),
        "403 not-classmates"
    );
    let joined = kai.browser.post(&format!("{game}/join"), json!({})).ok();
    assert_eq!(joined["players"], json!({ "white": "Mia", "black": "Kai" }));
}

#[test]
fn only_their_own_teacher_watches_and_cannot_move() {
    let school = School::start();
    let [mia, kai] = school.enrol(["Mia", "Kai"]);
    let game = start(&mia.browser, json!({ "opponent": "bot" }));
    let played = play(&[&mia.browser], &game, "e4");
    let watched = school.teacher.get(&game).ok();
    assert_eq!((&watched["fen"], &watched["sides"]), (&played["fen"], &json!([])));
    let moved = school.teacher.post(&format!("{game}/moves"), json!({ "move": "d2d4" }));
    assert_eq!(moved.failure(), "404 no-such-game");
    for other in [&kai.browser, &school.another_teacher("Other")] {
        assert_eq!(other.get(&game).failure(), "404 no-such-game");
    }
}
