use crate::server::Server;

const JUDGE: &[u8] = br#"{"fen":"8/8/8/8/8/8/8/R7","move":"a1a2"}"#;

#[test]
fn a_write_from_another_site_is_refused() {
    let server = Server::start();
    let status =
        |headers: &[_]| server.client().send("POST", "/api/v1/judge", headers, JUDGE).status;
    assert_eq!(
        [
            status(&[]),
            status(&[("origin", &server.url)]),
            status(&[("sec-fetch-site", "same-origin")])
        ],
        [200; 3]
    );
    for header in [
        ("origin", "http://other.example"),
        ("origin", "null"),
        ("sec-fetch-site", "same-site"),
        ("sec-fetch-site", "cross-site"),
    ] {
        assert_eq!(status(&[header]), 403, "{header:?}");
    }
}

#[test]
fn only_our_own_names_are_served() {
    let server = Server::with_options(&["--public-url", "https://chess.school.example"]);
    let status =
        |host| server.client().send("GET", "/api/v1/progress", &[("host", host)], b"").status;
    assert_eq!(
        ["LOCALHOST:80", "[::1]:8080", "192.0.2.1", "chess.school.example"].map(status),
        [200; 4]
    );
    assert_eq!(["other.example", "localhost.other.example"].map(status), [403; 2]);
    let cookie = server.client().post("/language", serde_json::json!({ "language": "en" }));
    assert!(cookie.header("set-cookie").contains("Secure"));
}

#[test]
fn every_answer_is_private_and_under_a_strict_policy() {
    let server = Server::start();
    let missing = server.client().page("/nowhere");
    assert_eq!((missing.status, missing.header("content-type")), (404, "text/html; charset=utf-8"));
    for reply in [missing, server.client().get("/progress")] {
        assert!(reply.header("content-security-policy").starts_with("default-src 'self';"));
        assert_eq!(
            (reply.header("cache-control"), reply.header("referrer-policy")),
            ("no-store", "same-origin")
        );
    }
    assert_eq!(server.client().get("/judge").failure(), "405 wrong-method");
}

#[test]
fn static_files_are_revalidated_and_stay_inside_their_folder() {
    let server = Server::start();
    let pieces = server.client().page("/static/pieces.svg");
    assert_eq!(pieces.header("content-type"), "image/svg+xml");
    assert_eq!(
        server
            .client()
            .send("GET", "/static/pieces.svg", &[("if-none-match", pieces.header("etag"))], b"")
            .status,
        304
    );
    assert_eq!(server.client().page("/static/%2e%2e/Cargo.toml").status, 404);
}
