use serde_json::json;

use super::{School, column, text};

#[test]
fn a_name_is_picked_once_until_the_teacher_undoes_it() {
    let school = School::start();
    let [mari, _] = school.enrol(["Mari", "Mari"]);
    let (code, first, second) = (school.open(), school.server.client(), school.server.client());
    let class = first.post("/join", json!({ "code": code.to_lowercase() })).ok();
    assert_eq!(column(&class["pupils"], "label"), json!(["Mari", "Mari (2)"]));

    let pick = json!({ "code": code, "pupil": mari.id });
    assert_eq!(first.post("/join/pick", pick.clone()).ok()["id"], *mari.id);
    assert_eq!(second.post("/join/pick", pick.clone()).failure(), "409 name-picked");
    school.teacher.delete(&school.at(&format!("/opening/{}", mari.id))).ok();
    assert_eq!(first.get("/session").status, 401);
    second.post("/join/pick", pick.clone()).ok();

    school.teacher.delete(&school.at("/opening")).ok();
    assert_eq!(first.post("/join/pick", pick).failure(), "404 wrong-class-code");
}

#[test]
fn guessing_stops_the_short_code_but_not_the_long_one() {
    let school = School::start();
    let (code, child) = (school.open(), school.server.client());
    let look = |code: &str| child.post("/join", json!({ "code": code }));
    assert!((0..150).all(|_| look(&code).status == 200), "right codes are not counted");
    assert!((0..1000).any(|_| look("AAA-AAA").status == 429 && look(&code).status == 429));
    let long_code = text(&school.teacher.get(&school.at("/opening")).ok()["long_code"]);
    assert_eq!(look(&long_code).ok()["class"], "3B");
    for near in [format!("{code}A"), format!("{code}AAAAAA"), "õõõõ".to_owned(), String::new()]
    {
        assert_eq!(look(&near).failure(), "404 wrong-class-code");
    }
}

#[test]
fn a_guest_joins_with_their_stars_and_can_be_given_a_card() {
    let school = School::start();
    let guest = school.server.client();
    guest.solve_by_hints("drill/pins/1");
    let joined = guest.post("/join/account", json!({ "code": school.open(), "name": "Uku" })).ok();
    assert_eq!(joined["standing"], "pupil");
    let cards = school.teacher.post(&school.at("/cards"), json!({})).ok();
    guest.post("/session", json!({ "card": cards[0]["card"] })).ok();
    assert_eq!(guest.get("/progress").ok()["solved"], json!({ "drill/pins/1": 1 }));
}

#[test]
fn a_teacher_has_no_say_over_an_account_that_joined() {
    let school = School::start();
    let (member, code) = (school.server.member("Uku"), school.open());
    let id = text(&member.post("/join/account", json!({ "code": code })).ok()["id"]);
    let (teacher, pupil) = (&school.teacher, school.at(&format!("/pupils/{id}")));
    assert_eq!(
        teacher.post(&school.at("/cards"), json!({ "pupils": [id] })).failure(),
        "403 own-account"
    );
    assert_eq!(teacher.get(&format!("{pupil}/export")).failure(), "403 own-account");
    teacher.delete(&school.at(&format!("/opening/{id}"))).ok();
    let pick = json!({ "code": code, "pupil": id });
    assert_eq!(school.server.client().post("/join/pick", pick).status, 404);
    teacher.patch(&pupil, json!({ "name": "Uku K" })).ok();
    teacher.delete(&school.at("/sessions")).ok();
    teacher.delete(&pupil).ok();
    assert_eq!(member.get("/session").ok()["name"], "Uku");

    member.post("/join/account", json!({ "code": school.open() })).ok();
    member.delete(&school.at("/membership")).ok();
    assert_eq!(teacher.get(&school.class).ok()["size"], 0);
}
