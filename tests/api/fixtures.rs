//! A backup and a store of each released format. Every later release must open them whole.
//!
//! They hold a class with a pupil who has done lessons, puzzles, games and homework, and an imported puzzle.
//! The store's files are packed with zstd. Never make them anew: add a folder for a new format.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use ratsu::store::Store;
use serde_json::json;
use tempfile::TempDir;

use crate::server::{PASSWORD, Server};

const CLASS: &str = "/classes/ccbe8a06bf8e7266";

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1").join(name)
}

fn assert_whole(data: TempDir) {
    let server = Server::on(data, &[]);
    let (teacher, pupil) = (server.client(), server.client());
    teacher.post("/session", json!({ "name": "Teacher", "password": PASSWORD })).ok();
    assert_eq!(pupil.post("/session", json!({ "card": "J7XR-T9HY-ND74" })).ok()["name"], "Pupil Õ");
    let solved = json!({ "lesson/rook/two-stars": 3, "puzzle/ae438b74bd60b0cb": 1 });
    assert_eq!(
        pupil.get("/progress").ok(),
        json!({ "solved": solved, "mistakes": { "wrong-shape": 1 } })
    );
    let sealed = pupil.get("/attempts/00000000c495e7a9").ok();
    assert_eq!((&sealed["stars"], &sealed["last_move"]), (&json!(3), &json!("a6f6")));
    assert_eq!(pupil.get("/puzzles/progress").ok()["tried"], 2);
    assert_eq!(pupil.get("/puzzles/sprint").ok()["race"], "streak");
    assert_eq!(pupil.get("/homework").ok()[0]["size"], 3);
    assert!(pupil.get("/games/cd60c047a7b195fd/pgn").text().contains("1. f3 e5 2. g4 Qh4# 0-1"));
    assert_eq!(pupil.get("/stats").ok(), json!({ "white": 0, "black": 2, "draws": 0 }));
    assert_eq!(teacher.get(&format!("{CLASS}/lessons")).ok()[0]["title"], "My first lesson");
    assert_eq!(teacher.get(&format!("{CLASS}/report")).ok()["pupils"].as_array().unwrap().len(), 2);
    assert!(
        teacher
            .get("/export?imported=true&format=epd")
            .text()
            .starts_with("7k/8/8/8/8/8/R7/1R4K1 w")
    );
    // The export decodes every record of the pupil's, and the pages the rest.
    teacher.get(&format!("{CLASS}/pupils/0186e752ddc177ba/export")).ok();
    let pages = [
        "/admin".to_owned(),
        CLASS.to_owned(),
        format!("{CLASS}/live"),
        format!("{CLASS}/pupils/0186e752ddc177ba"),
    ];
    assert_eq!(pages.map(|page| teacher.page(&page).status), [200; 4]);
    assert_eq!(["/", "/play", "/puzzles", "/live"].map(|page| pupil.page(page).status), [200; 4]);
}

#[test]
fn a_backup_of_format_1_restores_whole() {
    let data = TempDir::new().unwrap();
    Store::restore(File::open(fixture("backup.ratsu")).unwrap(), data.path()).unwrap();
    assert_whole(data);
}

#[test]
fn a_store_of_format_1_opens_whole() {
    let data = TempDir::new().unwrap();
    let database = data.path().join("store/1");
    fs::create_dir_all(&database).unwrap();
    for packed in fixture("store").read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let bytes = zstd::decode_all(File::open(&packed).unwrap()).unwrap();
        fs::write(database.join(packed.file_stem().unwrap()), bytes).unwrap();
    }
    assert_whole(data);
}
