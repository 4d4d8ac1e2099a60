use std::path::Path;
use std::process::Command;

use serde_json::json;
use tempfile::TempDir;

use crate::attempts::{TWO_STARS, solve_two_stars};
use crate::server::{PASSWORD, RATSU, Server};

/// The exit status, and all that was printed.
fn ratsu(arguments: &[&str], data: &Path) -> (i32, String) {
    let output = Command::new(RATSU).args(arguments).arg("--data").arg(data).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

#[test]
fn a_downloaded_backup_restores_the_work_but_no_sign_in() {
    let mut server = Server::start();
    let member = server.member("one");
    solve_two_stars(&member);
    let (files, data) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let file = files.path().join("backup.ratsu");
    std::fs::write(&file, server.administrator().get("/backup").body).unwrap();
    assert_eq!(ratsu(&["restore", file.to_str().unwrap()], data.path()).0, 0);
    let restored = Server::on(data, &[]);
    assert_eq!(member.visiting(&restored).get("/session").status, 401);
    let again = restored.client();
    again.post("/session", json!({ "name": "one", "password": PASSWORD })).ok();
    assert_eq!(again.get("/progress").ok()["solved"][TWO_STARS], 3);
}

#[test]
fn a_command_that_finds_the_server_running_names_the_page_to_use() {
    let mut server = Server::start();
    let file = server.data.path().join("copy.ratsu");
    let backup = ["backup", file.to_str().unwrap()];
    let (status, printed) = ratsu(&backup, server.data.path());
    assert!(
        status == 1 && printed.contains("running Ratsu") && printed.contains("/admin"),
        "{printed}"
    );
    server.kill();
    assert_eq!(ratsu(&backup, server.data.path()).0, 0);
    assert!(ratsu(&backup, &server.data.path().join("mistyped")).1.contains("holds no Ratsu data"));
    #[cfg(unix)]
    assert_eq!(
        std::os::unix::fs::PermissionsExt::mode(&file.metadata().unwrap().permissions()) & 0o777,
        0o600
    );
}

#[test]
fn a_locked_out_administrator_gets_a_new_password_from_the_command_line() {
    let mut server = Server::start();
    let old_browser = server.administrator();
    server.kill();
    let (_, printed) = ratsu(&["reset-password"], server.data.path());
    server.restart();
    let sign_in = |password: &str| {
        server
            .client()
            .post("/session", json!({ "name": "Administrator", "password": password }))
            .status
    };
    assert_eq!(
        [sign_in(PASSWORD), sign_in(printed.split_once("New password: ").unwrap().1.trim())],
        [401, 200]
    );
    assert_eq!(old_browser.get("/session").status, 401);
}
