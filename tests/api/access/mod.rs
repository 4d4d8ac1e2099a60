//! Every route against every role. `routes.txt` is the table.

mod panics;
mod samples;
mod streams;

use std::io::{BufRead, BufReader, Read};

use futures_util::FutureExt;
use ratsu::web::Route;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::server::{PASSWORD, Reply, Server};
use samples::{Request, SECRET, Sample, Stage, Transport, samples};

impl Server {
    /// Of an event stream, only the first message is read.
    fn exchange(&self, request: &Request) -> Reply {
        let (cookie, body) = ([("cookie", &*request.cookie)], request.body.as_bytes());
        let (head, body) =
            self.client().open(request.method, &request.path, &cookie, body).into_parts();
        let mut reply = Reply { status: head.status.as_u16(), headers: head.headers, body: vec![] };
        let mut body = BufReader::new(body.into_reader());
        if reply.header("content-type") == "text/event-stream" {
            let mut lines = body.lines().map(Result::unwrap);
            reply.body = lines.find(|line| line.starts_with("data:")).unwrap().into_bytes();
        } else {
            body.read_to_end(&mut reply.body).unwrap();
        }
        reply
    }
}

impl Transport for Server {
    async fn make(&mut self, request: Request) -> (Value, String) {
        let reply = self.exchange(&request);
        assert!(reply.status < 300, "{} {}: {}", request.method, request.path, reply.text());
        let handed = reply.header("set-cookie").split_once(';').map(|(it, _)| it.to_owned());
        (reply.ok(), handed.unwrap_or(request.cookie))
    }
}

impl Stage<Server> {
    /// All that is stored, and whether the class is signed in, which a backup leaves out.
    async fn everything(&mut self) -> Vec<Vec<u8>> {
        let mut seen = Vec::new();
        for (role, path) in
            [("pupil", "session"), ("classmate", "session"), ("administrator", "backup")]
        {
            let (cookie, path) = (self.cookie_of(role).await, format!("/api/v1/{path}"));
            let reply = self.transport.exchange(&Request {
                cookie,
                method: "GET",
                path,
                body: String::new(),
            });
            assert_eq!(reply.status, 200, "the {role} should be signed in");
            seen.push(reply.body);
        }
        seen
    }

    /// What is wrong with the answers to those who may not.
    async fn refuse(&mut self, sample: &Sample) -> Vec<String> {
        let refused = sample.roles(|cell| !cell.is_uppercase());
        let (mut cookies, mut faults) = (Vec::new(), Vec::new());
        for role in &refused {
            cookies.push(self.cookie_of(role).await);
        }
        if refused.is_empty() {
            return faults;
        }
        let owner = sample.roles(char::is_ascii_uppercase).pop().unwrap_or("administrator");
        let mut request = self.request(sample, owner).await;
        let before = self.everything().await;
        for (role, cookie) in refused.into_iter().zip(cookies) {
            request.cookie = cookie;
            let reply = self.transport.exchange(&request);
            let is_conflict = sample.roles(char::is_ascii_lowercase).contains(&role);
            let expected: &[u16] = if is_conflict { &[409] } else { &[401, 403, 404] };
            if !expected.contains(&reply.status) {
                faults.push(format!("the {role} got {}, not {expected:?}", reply.status));
            } else if !reply.header("set-cookie").is_empty() {
                faults.push(format!("the {role} was refused, but got a cookie"));
            }
            faults.extend(leak(sample, role, &reply));
        }
        if self.everything().await != before {
            faults.push("a refusal changed something".to_owned());
        }
        faults
    }

    /// What is wrong with the answers to those who may.
    async fn allow(&mut self, sample: &Sample) -> Vec<String> {
        let mut faults = Vec::new();
        for role in sample.roles(char::is_ascii_uppercase) {
            let request = self.request(sample, role).await;
            let reply = self.transport.exchange(&request);
            if reply.status >= 400 {
                let said: String = reply.text().chars().take(200).collect();
                faults.push(format!("the {role} got {}: {said}", reply.status));
            }
            faults.extend(leak(sample, role, &reply));
            self.spend(sample);
        }
        faults
    }
}

/// Outside the class, only its code or the pupil's card shows the pupil's name.
fn leak(sample: &Sample, role: &str, reply: &Reply) -> Option<String> {
    let is_outsider = ["stranger", "guest", "other-teacher"].contains(&role);
    let has_key = sample.body.contains(".code>") || sample.body.contains(".card>");
    let is_named = String::from_utf8_lossy(&reply.body).contains(SECRET);
    (is_outsider && !has_key && is_named).then(|| format!("the {role} saw the pupil's name"))
}

fn reaches(sample: &Sample, route: &Route) -> bool {
    let path = sample.path.split('?').next().unwrap();
    let (sent, pattern): (Vec<_>, Vec<_>) =
        (path.split('/').collect(), route.path.split('/').collect());
    route.method == sample.method
        && sent.len() == pattern.len()
        && sent.iter().zip(pattern).all(|(&sent, part)| sent == part || part.starts_with('{'))
}

#[test]
fn the_table_has_one_row_for_each_route() {
    let routes = ratsu::web::routes().0;
    let (mut rows, mut faults) = (vec![0; routes.len()], Vec::new());
    for sample in samples() {
        let in_place =
            |(cell, letter): (char, char)| cell == '.' || cell.eq_ignore_ascii_case(&letter);
        assert!(
            sample.who.len() == 8 && sample.who.chars().zip("SGPCMOTA".chars()).all(in_place),
            "{}",
            sample.who
        );
        match routes.iter().position(|route| reaches(&sample, route)) {
            Some(route) => rows[route] += 1,
            None => faults.push(format!("{} {} is no route", sample.method, sample.path)),
        }
    }
    for (route, rows) in routes.iter().zip(rows).filter(|&(_, rows)| rows != 1) {
        faults.push(format!("{} {} has {rows} rows", route.method, route.path));
    }
    assert!(faults.is_empty(), "in tests/api/access/routes.txt:\n{}", faults.join("\n"));
}

#[test]
fn each_role_may_do_what_the_table_says_and_no_more() {
    // With a public address, sitting at the server does not make one the content's author.
    let content = TempDir::new().unwrap();
    let folder = content.path().to_str().unwrap();
    let mut server =
        Server::with_options(&["--content", folder, "--public-url", "http://chess.school.example"]);
    let token = server.printed_after("/setup?token=");
    server
        .client()
        .post("/setup", json!({ "token": token, "name": "Head", "password": PASSWORD }))
        .ok();
    let words = [("administrator-name", "Head"), ("password", PASSWORD), ("spent-token", &token)];
    let mut stage = Stage::new(server, &words, "");
    let check = async {
        let mut faults = Vec::new();
        for sample in samples() {
            let found = [stage.refuse(&sample).await, stage.allow(&sample).await].concat();
            faults.extend(
                found.iter().map(|fault| format!("{} {}: {fault}", sample.method, sample.path)),
            );
        }
        faults
    };
    let faults = check.now_or_never().expect("the test's client blocks");
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
