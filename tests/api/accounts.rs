use serde_json::json;

use crate::attempts::{TWO_STARS, solve_two_stars};
use crate::server::{PASSWORD, Server};

#[test]
fn a_guest_adds_a_name_and_finds_the_stars_elsewhere() {
    let server = Server::start();
    let (school, home) = (server.client(), server.client());
    solve_two_stars(&school);
    let as_guest = school.clone();
    school.post("/account", json!({ "name": " Õun  Üks", "password": PASSWORD })).ok();
    assert_eq!(as_guest.get("/session").failure(), "401 sign-in-first");
    assert_eq!(
        home.post("/session", json!({ "name": "õun üks", "password": PASSWORD })).ok()["name"],
        "Õun Üks"
    );
    assert_eq!(home.get("/progress").ok()["solved"][TWO_STARS], 3);
    let taken =
        server.client().post("/account", json!({ "name": "ÕUN ÜKS", "password": PASSWORD }));
    assert_eq!(taken.failure(), "409 name-taken");
}

#[test]
fn signing_in_never_merges_a_guests_work_and_signing_out_ends_the_cookie() {
    let server = Server::start();
    server.member("one");
    let computer = server.client();
    solve_two_stars(&computer);
    computer.post("/session", json!({ "name": "one", "password": PASSWORD })).ok();
    assert_eq!(computer.get("/progress").ok()["solved"], json!({}));
    let copy = computer.clone();
    computer.delete("/session").ok();
    assert_eq!(copy.get("/session").failure(), "401 sign-in-first");
}

#[test]
fn guessing_is_throttled_without_locking_out_the_rest_of_the_class() {
    let server = Server::start();
    server.member("one");
    server.member("two");
    let sign_in = |name, password| {
        server.client().post("/session", json!({ "name": name, "password": password }))
    };
    let failures: Vec<_> = (0..12).map(|_| sign_in("one", "guess").failure()).collect();
    assert_eq!(
        (failures[9].as_str(), failures[11].as_str()),
        ("401 wrong-name-or-password", "429 too-many-guesses")
    );
    (0..12).for_each(|_| drop(sign_in("two", PASSWORD).ok()));
}

#[test]
fn the_store_holds_neither_passwords_nor_tokens() {
    let server = Server::start();
    let reply = server.client().post("/account", json!({ "name": "one", "password": PASSWORD }));
    let cookie = reply.header("set-cookie");
    assert!(
        cookie.contains("HttpOnly")
            && cookie.contains("SameSite=Lax")
            && !cookie.contains("Max-Age"),
        "{cookie}"
    );
    let stored =
        String::from_utf8_lossy(&std::fs::read(server.data.path().join("store/1/db")).unwrap())
            .into_owned();
    assert!(
        stored.contains("$argon2id$")
            && !stored.contains(PASSWORD)
            && !stored.contains(&cookie["ratsu=".len()..][..32])
    );
}

#[test]
fn the_set_up_link_works_once() {
    let mut server = Server::start();
    let token = server.printed_after("/setup?token=");
    let set_up = |token: &str, name| {
        server
            .client()
            .post("/setup", json!({ "token": token, "name": name, "password": PASSWORD }))
    };
    assert_eq!(set_up("guess", "one").failure(), "403 bad-setup-token");
    assert_eq!(set_up(&token, "one").ok()["standing"], "administrator");
    assert_eq!(set_up(&token, "two").failure(), "403 bad-setup-token");
}

#[test]
fn the_administrator_is_already_named() {
    let mut server = Server::start();
    let again =
        server.administrator().post("/account", json!({ "name": "new", "password": PASSWORD }));
    assert_eq!(again.failure(), "409 already-named");
}
