//! The real program on loopback, and what Linux says that it uses.

use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::json;

use crate::http::Browser;

pub const PASSWORD: &str = "benchmark-only";

pub struct Server {
    process: Child,
    pub address: SocketAddr,
    setup_token: Option<String>,
    /// From the launch to the first answer.
    pub start: Duration,
}

impl Server {
    pub async fn on(data: &Path) -> Self {
        let launched = Instant::now();
        let mut command = Command::new(env!("CARGO_BIN_EXE_ratsu"));
        command
            .args(["--listen", "127.0.0.1:0", "--keep-backups", "0", "--log", "warn", "--data"])
            .arg(data);
        let mut process = command.stdout(Stdio::piped()).spawn().expect("ratsu starts");
        let mut printed = BufReader::new(process.stdout.take().expect("its output is piped"));
        // The greeting is written in one piece.
        let greeting =
            String::from_utf8_lossy(printed.fill_buf().expect("ratsu greets")).into_owned();
        let after = |start| greeting.split_once(start).and_then(|(_, rest)| rest.lines().next());
        let address = after("Listening on http://")
            .and_then(|address| address.parse().ok())
            .expect("ratsu prints its address");
        Browser::open(address).await.send("GET /healthz", "").await;
        Self {
            process,
            address,
            setup_token: after("?token=").map(str::to_owned),
            start: launched.elapsed(),
        }
    }

    pub async fn browser(&self) -> Browser {
        Browser::open(self.address).await
    }

    pub async fn administrator(&mut self) -> Browser {
        let mut browser = self.browser().await;
        match self.setup_token.take() {
            Some(token) => {
                browser
                    .api(
                        "POST /setup",
                        json!({ "token": token, "name": "Teacher", "password": PASSWORD }),
                    )
                    .await
            }
            None => {
                browser
                    .api("POST /session", json!({ "name": "Teacher", "password": PASSWORD }))
                    .await
            }
        };
        browser
    }

    /// `VmRSS` is the present, `VmHWM` the peak.
    pub fn megabytes(&self, field: &str) -> String {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.process.id()))
            .unwrap_or_default();
        let kilobytes = status.lines().find_map(|line| {
            line.strip_prefix(field)?.split_whitespace().nth(1)?.parse::<f64>().ok()
        });
        kilobytes.map_or("unknown".to_owned(), |kilobytes| format!("{:.0} MB", kilobytes / 1024.0))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        drop(self.process.kill().and_then(|()| self.process.wait()));
    }
}
