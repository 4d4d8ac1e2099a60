//! `ratsu serve --demo`

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use serde_json::json;
use tempfile::TempDir;

use crate::classes::text;
use crate::server::Server;

fn demo() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ratsu"));
    command.args(["serve", "--demo", "--listen", "127.0.0.1:0", "--log", "warn"]);
    command
}

#[test]
fn its_links_open_a_sample_class_whose_report_is_filled() {
    let mut server = Server::with_options(&["--demo"]);
    let [teacher, pupil] = ["The teacher: ", "A pupil, in a private window: "].map(|line| {
        let (link, client) = (server.printed_after(line), server.client());
        client.post("/session", json!({ "card": link.split_once('#').unwrap().1 })).ok();
        client
    });
    assert_eq!(pupil.get("/session").ok()["name"], "Sample pupil 1");
    let class = &teacher.get("/classes").ok()[0];
    assert_eq!(class["name"], "Sample class (demo)");
    let report = teacher.get(&format!("/classes/{}/report", text(&class["id"]))).ok();
    let pupils = report["pupils"].as_array().unwrap();
    assert_eq!(pupils.len(), 12);
    assert!(pupils.iter().all(|pupil| pupil["solved"].as_array().unwrap().len() > 10));
    let slipped = pupils.iter().filter(|it| it["mistakes"].get("wrong-shape").is_some()).count();
    assert!((1..12).contains(&slipped), "{slipped}");
    let page = teacher.page(&format!("/classes/{}/report", text(&class["id"]))).text();
    assert!(page.contains("Who is stuck") && !page.contains("Nobody is stuck"));
}

#[cfg(unix)]
#[test]
fn its_store_is_gone_when_it_stops() {
    let scratch = TempDir::new().unwrap();
    let mut process = demo().env("TMPDIR", scratch.path()).stdout(Stdio::piped()).spawn().unwrap();
    let greeting = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let health = format!("{}/healthz", greeting.trim_start_matches("Listening on "));
    let agent: ureq::Agent = ureq::Agent::config_builder().proxy(None).build().into();
    let (answered, during) =
        (agent.get(health).call().is_ok(), scratch.path().read_dir().unwrap().count());
    Command::new("sh").args(["-c", &format!("kill {}", process.id())]).status().unwrap();
    assert!(process.wait().unwrap().success() && answered);
    assert_eq!((during, scratch.path().read_dir().unwrap().count()), (1, 0));
}

#[test]
fn it_leaves_a_real_data_folder_alone() {
    let server = crate::server::Server::with_options(&["--demo"]);
    assert_eq!(server.client().page("/healthz").status, 200);
    assert!(!server.data.path().join("store").exists());
}
