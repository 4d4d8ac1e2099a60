use serde_json::json;

use super::{School, column, text};
use crate::server::PASSWORD;

#[test]
fn an_invitation_works_once_and_only_the_administrator_makes_one() {
    let school = School::start();
    assert_eq!(school.teacher.post("/invitations", json!({})).failure(), "403 not-allowed");
    let token = &school.administrator.post("/invitations", json!({})).ok()["token"];
    let accept = |name| {
        let form = json!({ "token": token, "name": name, "password": PASSWORD });
        school.server.client().post("/teachers", form)
    };
    assert_eq!(accept("teacher").failure(), "409 name-taken");
    assert_eq!(accept("Second").ok()["standing"], "teacher");
    assert_eq!(accept("Third").failure(), "403 bad-invitation");
}

#[test]
fn a_class_is_hidden_from_a_teacher_until_they_are_added_to_it() {
    let school = School::start();
    let other = school.another_teacher("Other");
    assert_eq!(other.get(&school.class).failure(), "404 not-found");
    school.teacher.post(&school.at("/teachers"), json!({ "name": "other" })).ok();
    let teachers = other.get(&school.class).ok()["teachers"].clone();
    assert_eq!(column(&teachers, "name"), json!(["Teacher", "Other"]));

    let remove =
        |at: usize| other.delete(&school.at(&format!("/teachers/{}", text(&teachers[at]["id"]))));
    remove(0).ok();
    assert_eq!(school.teacher.get(&school.class).status, 404);
    assert_eq!(remove(1).failure(), "409 last-teacher");
    school.server.member("Learner");
    let learner = other.post(&school.at("/teachers"), json!({ "name": "Learner" }));
    assert_eq!(learner.failure(), "422 no-such-teacher");
}

#[test]
fn a_reset_ends_the_old_password_and_keeps_the_classes() {
    let school = School::start();
    let id = &school.teacher.get("/session").ok()["id"];
    let token = &school.administrator.post("/invitations", json!({ "teacher": id })).ok()["token"];
    let teacher = &school.teacher;
    assert_eq!(teacher.get(&school.class).status, 401);
    assert_eq!(
        teacher.post("/session", json!({ "name": "Teacher", "password": PASSWORD })).status,
        401
    );
    teacher.post("/teachers", json!({ "token": token, "password": "bishops-slide" })).ok();
    teacher.post("/session", json!({ "name": "Teacher", "password": "bishops-slide" })).ok();
    teacher.get(&school.class).ok();
}

#[test]
fn an_erased_teacher_leaves_their_class_to_the_administrator() {
    let school = School::start();
    let id = text(&school.teacher.get("/session").ok()["id"]);
    school.administrator.delete(&format!("/teachers/{id}")).ok();
    assert_eq!(column(&school.administrator.get("/classes").ok(), "name"), json!(["3B"]));
    assert_eq!(
        column(&school.administrator.get("/teachers").ok(), "name"),
        json!(["Administrator"])
    );
}

#[test]
fn with_guests_off_only_accounts_can_work() {
    let school = School::start();
    let ([mari], guest) = (school.enrol(["Mari"]), school.server.client());
    let attempt = guest.attempt("drill/pins/1");
    assert_eq!(school.teacher.patch("/settings", json!({ "guests": false })).status, 403);
    school.administrator.patch("/settings", json!({ "guests": false })).ok();
    for (path, body) in [
        ("/attempts", json!({ "exercise": "drill/pins/1" })),
        ("/account", json!({ "name": "Uku", "password": PASSWORD })),
    ] {
        assert_eq!(guest.post(path, body).failure(), "401 guests-off");
    }
    mari.browser.attempt("drill/pins/1");
    school.administrator.patch("/settings", json!({ "guests": true })).ok();
    guest.get(&attempt).ok();
}
