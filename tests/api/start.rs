use std::process::Command;

use crate::server::{RATSU, Server};

fn refusal(listen: &str, data: &std::path::Path) -> String {
    let output =
        Command::new(RATSU).args(["--listen", listen, "--data"]).arg(data).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn a_busy_port_and_a_locked_folder_get_plain_messages() {
    let server = Server::start();
    let (address, free) =
        (server.url.trim_start_matches("http://"), tempfile::TempDir::new().unwrap());
    assert!(refusal(address, free.path()).contains("another program uses that port"));
    assert!(refusal("127.0.0.1:0", server.data.path()).contains("in use by a running Ratsu"));
    assert_eq!(server.client().page("/healthz").status, 200);
}

#[cfg(unix)]
#[test]
fn the_data_is_private_to_its_owner() {
    use std::os::unix::fs::PermissionsExt;
    let mut server = Server::start();
    assert_eq!(server.printed_after("Data is kept in "), server.data.path().to_str().unwrap());
    assert_eq!(
        server.data.path().join("store").metadata().unwrap().permissions().mode() & 0o777,
        0o700
    );
}
