use std::io::Write;
use std::net::TcpStream;
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use serde_json::{Value, json};

use crate::server::{Client, RATSU, Reply, Server};

const MATE: &str = "6k1/5ppp/8/8/8/8/1P6/RN2K2N w - - 0 1";

fn upload(client: &Client, query: &str, file: impl AsRef<[u8]>) -> Reply {
    client.send("POST", &format!("/api/v1/import?{query}"), &[], file.as_ref())
}

fn wait_for(client: &Client, state: &str) -> Value {
    let ask = |_| {
        sleep(Duration::from_millis(10));
        serde_json::from_slice::<Value>(&client.get("/import").body)
            .ok()
            .filter(|progress| progress["state"] == state)
    };
    (0..3000).find_map(ask).unwrap_or_else(|| panic!("the import never was {state}"))
}

#[test]
fn an_uploaded_puzzle_can_be_solved_and_downloaded_even_after_a_crash() {
    let mut server = Server::start();
    let teacher = server.administrator();
    let packed = zstd::encode_all(format!("{MATE} dm 2;\nHomework\n{MATE}").as_bytes(), 1).unwrap();
    let done = upload(&teacher, "", packed).ok();
    assert_eq!(
        done["counts"],
        json!({ "imported": 1, "duplicate": 1, "skipped": 1, "unwanted": 0 })
    );
    assert_eq!(
        done["skipped"],
        json!([{ "line": 2, "message": "There is no FEN in “Homework”." }])
    );
    assert_eq!(done["notes"][0]["message"], "The file has mate in 2, but it is mate in 1.");
    assert_eq!(teacher.get("/import").ok(), done);
    server.restart();
    let file = teacher.get("/export?format=csv&imported=true").text();
    let [_, row] = file.lines().collect::<Vec<_>>()[..] else { panic!("{file}") };
    let pupil = server.client();
    assert_eq!(
        pupil.play(&pupil.attempt(&format!("puzzle/{}", &row[..16])), "a1a8")["verdict"],
        "solved"
    );
}

#[test]
fn games_are_mined_and_filters_apply() {
    let mut server = Server::start();
    let teacher = server.administrator();
    let game = "1. f3 e6 2. g4 Qh4#";
    assert_eq!(upload(&teacher, "", game).ok()["counts"]["skipped"], 1);
    assert_eq!(upload(&teacher, "mine=true&theme=mateIn2", game).ok()["counts"]["unwanted"], 1);
    assert_eq!(upload(&teacher, "mine=true", game).ok()["message"], "1 new puzzle.");
    assert_eq!(upload(&teacher, "theme=frok", MATE).failure(), "422 import-unknown-theme");
    assert_eq!(
        upload(&teacher, "min_rating=900&max_rating=800", MATE).failure(),
        "422 import-ratings"
    );
    assert_eq!(upload(&teacher, "rating=900", MATE).failure(), "400 malformed");
}

#[test]
fn only_teachers_import_and_export() {
    let server = Server::start();
    for (client, status) in [(server.client(), 401), (server.member("Mari"), 403)] {
        let replies = [
            upload(&client, "", MATE),
            client.get("/import"),
            client.delete("/import"),
            client.get("/export"),
            client.page("/import"),
        ];
        assert_eq!(replies.map(|reply| reply.status), [status; 5]);
    }
}

#[test]
fn one_import_runs_at_a_time_and_a_broken_upload_frees_its_place() {
    let mut server = Server::start();
    let teacher = server.administrator();
    let signed_in = teacher
        .post("/session", json!({ "name": "Administrator", "password": crate::server::PASSWORD }));
    let cookie = signed_in.header("set-cookie").split(';').next().unwrap();
    let address = server.url.trim_start_matches("http://");
    let mut socket = TcpStream::connect(address).unwrap();
    write!(socket, "POST /api/v1/import HTTP/1.1\r\nHost: {address}\r\nCookie: {cookie}\r\nContent-Length: 999\r\n\r\n{MATE}").unwrap();
    wait_for(&teacher, "running");
    assert_eq!(upload(&teacher, "", MATE).failure(), "409 import-running");
    drop(socket);
    assert_eq!(wait_for(&teacher, "stopped")["counts"]["imported"], 0);
    assert_eq!(upload(&teacher, "", MATE).ok()["counts"]["imported"], 1);
}

#[test]
fn the_command_names_the_page_while_a_server_runs() {
    let server = Server::start();
    let run = Command::new(RATSU)
        .args(["puzzles", "import", "-", "--data"])
        .arg(server.data.path())
        .output()
        .unwrap();
    assert_eq!(run.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&run.stderr).contains("its page /import"));
}
