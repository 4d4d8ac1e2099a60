//! A server on a free port with a data folder of its own, and clients that keep their cookies.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Lines};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;
use ureq::http;

pub const RATSU: &str = env!("CARGO_BIN_EXE_ratsu");
pub const PASSWORD: &str = "knights-jump";

pub struct Server {
    pub data: TempDir,
    pub url: String,
    options: Vec<String>,
    process: Child,
    printed: Lines<BufReader<ChildStdout>>,
}

impl Server {
    pub fn start() -> Self {
        Self::with_options(&[])
    }

    pub fn with_options(options: &[&str]) -> Self {
        Self::on(TempDir::new().unwrap(), options)
    }

    pub fn on(data: TempDir, options: &[&str]) -> Self {
        let options: Vec<_> = options.iter().map(|&option| option.to_owned()).collect();
        let (process, printed) = spawn(&data, "127.0.0.1:0", &options);
        let mut server = Self { data, url: String::new(), options, process, printed };
        server.url = server.printed_after("Listening on ");
        server
    }

    /// What follows `start` in the next line that has it.
    pub fn printed_after(&mut self, start: &str) -> String {
        let rest = self
            .printed
            .by_ref()
            .map(Result::unwrap)
            .find_map(|line| Some(line.split_once(start)?.1.to_owned()));
        rest.unwrap_or_else(|| panic!("the server never printed {start}"))
    }

    /// As by `kill -9`.
    pub fn kill(&mut self) {
        let _ = self.process.kill();
        self.process.wait().unwrap();
    }

    /// Kills it, and starts it again at the same address.
    pub fn restart(&mut self) {
        self.kill();
        (self.process, self.printed) =
            spawn(&self.data, self.url.trim_start_matches("http://"), &self.options);
        self.printed_after("Listening on ");
    }

    #[cfg(target_os = "linux")]
    pub fn limit_file_size(&self, bytes: &str) {
        let limit = [format!("--pid={}", self.process.id()), format!("--fsize={bytes}:")];
        assert!(Command::new("prlimit").args(limit).status().unwrap().success());
    }

    /// A browser that has never been here.
    pub fn client(&self) -> Client {
        Client::of(&self.url)
    }

    pub fn member(&self, name: &str) -> Client {
        let client = self.client();
        client.post("/account", json!({ "name": name, "password": PASSWORD })).ok();
        client
    }

    /// Works once.
    pub fn administrator(&mut self) -> Client {
        let (client, token) = (self.client(), self.printed_after("/setup?token="));
        client
            .post(
                "/setup",
                json!({ "token": token, "name": "Administrator", "password": PASSWORD }),
            )
            .ok();
        client
    }
}

fn spawn(
    data: &TempDir,
    listen: &str,
    options: &[String],
) -> (Child, Lines<BufReader<ChildStdout>>) {
    let mut command = Command::new(if cfg!(unix) { "sh" } else { RATSU });
    if cfg!(unix) {
        // So that a write past a limit on file size fails as on a full disk, instead of killing it.
        command.args(["-c", "trap '' XFSZ; exec \"$@\"", "sh", RATSU]);
    }
    command.args(["serve", "--log", "error", "--listen", listen]).args(options);
    // A killed demo cannot remove its temporary store.
    command.env("TMPDIR", data.path()).arg("--data").arg(data.path());
    let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
    let printed = BufReader::new(process.stdout.take().unwrap()).lines();
    (process, printed)
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

#[derive(Clone)]
pub struct Client {
    url: String,
    agent: ureq::Agent,
    cookies: RefCell<BTreeMap<String, String>>,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: http::HeaderMap,
    pub body: Vec<u8>,
}

impl Client {
    pub fn of(url: &str) -> Self {
        let agent = ureq::Agent::config_builder()
            .http_status_as_error(false)
            .max_redirects(0)
            .proxy(None)
            .max_idle_connections(0);
        Self { url: url.to_owned(), agent: agent.build().into(), cookies: RefCell::default() }
    }

    /// `path` is under `/api/v1`, as for `post` and `delete`.
    pub fn get(&self, path: &str) -> Reply {
        self.page(&format!("/api/v1{path}"))
    }

    pub fn post(&self, path: &str, body: Value) -> Reply {
        self.send("POST", &format!("/api/v1{path}"), &[], body.to_string().as_bytes())
    }

    pub fn delete(&self, path: &str) -> Reply {
        self.send("DELETE", &format!("/api/v1{path}"), &[], b"")
    }

    pub fn page(&self, path: &str) -> Reply {
        self.send("GET", path, &[], b"")
    }

    pub fn send(&self, method: &str, path: &str, headers: &[(&str, &str)], body: &[u8]) -> Reply {
        let (parts, mut body) = self.open(method, path, headers, body).into_parts();
        Reply {
            status: parts.status.as_u16(),
            headers: parts.headers,
            body: body.read_to_vec().unwrap(),
        }
    }

    /// A response whose body has not been read yet, such as an event stream.
    pub fn open(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: &[u8],
    ) -> http::Response<ureq::Body> {
        let mut request = http::Request::builder()
            .method(method)
            .uri(format!("{}{path}", self.url))
            .header("cookie", self.cookies());
        for (name, value) in headers {
            request = request.header(*name, *value);
        }
        let response = self.agent.run(request.body(body).unwrap()).unwrap();
        for cookie in response.headers().get_all("set-cookie") {
            let (name, value) =
                cookie.to_str().unwrap().split(';').next().unwrap().split_once('=').unwrap();
            self.cookies.borrow_mut().insert(name.to_owned(), value.to_owned());
        }
        response
    }

    /// The same browser, cookies and all, at another server.
    pub fn visiting(&self, server: &Server) -> Self {
        Self { url: server.url.clone(), ..self.clone() }
    }

    pub fn cookies(&self) -> String {
        let cookies: Vec<_> =
            self.cookies.borrow().iter().map(|(name, value)| format!("{name}={value}")).collect();
        cookies.join("; ")
    }

    /// The path of a new attempt.
    pub fn attempt(&self, exercise: &str) -> String {
        format!(
            "/attempts/{}",
            self.post("/attempts", json!({ "exercise": exercise })).ok()["id"].as_str().unwrap()
        )
    }

    pub fn play(&self, attempt: &str, mv: &str) -> Value {
        self.post(&format!("{attempt}/answers"), json!({ "move": mv })).ok()
    }
}

impl Reply {
    pub fn text(&self) -> String {
        String::from_utf8(self.body.clone()).unwrap()
    }

    /// The JSON of a success.
    #[track_caller]
    pub fn ok(&self) -> Value {
        assert!((200..300).contains(&self.status), "{}: {}", self.status, self.text());
        if self.body.is_empty() { Value::Null } else { serde_json::from_slice(&self.body).unwrap() }
    }

    /// The status and code of a failure, such as `404 not-found`, once its message is found to be whole.
    #[track_caller]
    pub fn failure(&self) -> String {
        let body: Value = serde_json::from_slice(&self.body).unwrap();
        assert!(
            body["message"]
                .as_str()
                .is_some_and(|message| !message.contains("{$") && !message.contains("{error-")),
            "{body}"
        );
        format!("{} {}", self.status, body["error"].as_str().unwrap())
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }
}
