//! A browser reduced to one kept-alive connection and a cookie, so that the load takes little of the CPU.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use serde_json::Value;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;

pub struct Browser {
    address: SocketAddr,
    stream: BufReader<TcpStream>,
    pub cookie: String,
    pub body: Vec<u8>,
    /// Of the last request.
    pub took: Duration,
}

impl Browser {
    pub async fn open(address: SocketAddr) -> Self {
        let stream = TcpStream::connect(address)
            .await
            .expect("the server takes connections; is `ulimit -n` high enough?");
        stream.set_nodelay(true).expect("a socket option can be set");
        Self {
            address,
            stream: BufReader::with_capacity(2048, stream),
            cookie: String::new(),
            body: Vec::new(),
            took: Duration::ZERO,
        }
    }

    /// Another connection of the same user.
    pub async fn tab(&self) -> Self {
        Self { cookie: self.cookie.clone(), ..Self::open(self.address).await }
    }

    /// `request` is a method and a path. Anything but success ends the benchmark, so that no refusal is timed.
    pub async fn send(&mut self, request: &str, body: &str) {
        let started = Instant::now();
        let length = self.begin(request, body).await;
        self.body.clear();
        match length {
            Some(length) => self.read_body(length).await,
            None => while self.chunk().await > 0 {},
        }
        self.took = started.elapsed();
    }

    /// `request` is a method and a path under `/api/v1`.
    pub async fn api(&mut self, request: &str, body: Value) -> Value {
        // The server closes a connection whose body no handler has read.
        let body = if body.is_null() { String::new() } else { body.to_string() };
        self.send(&request.replacen(' ', " /api/v1", 1), &body).await;
        serde_json::from_slice(&self.body).unwrap_or_default()
    }

    /// Reads the head of the response, and gives the body's length unless it comes in chunks.
    pub async fn begin(&mut self, request: &str, body: &str) -> Option<usize> {
        let (host, cookie, length) = (self.address, &self.cookie, body.len());
        let text = format!(
            "{request} HTTP/1.1\r\nhost: {host}\r\ncookie: {cookie}\r\naccept-encoding: gzip\r\ncontent-length: {length}\r\n\r\n{body}"
        );
        self.stream.write_all(text.as_bytes()).await.expect("the request is sent");
        let mut line = String::new();
        self.line(&mut line).await;
        assert!(
            line.starts_with("HTTP/1.1 2") || line.starts_with("HTTP/1.1 303"),
            "{request} {body}: {line}"
        );
        let mut length = Some(0);
        while self.line(&mut line).await.len() > 2 {
            match line.trim_end().split_once(": ") {
                Some(("content-length", value)) => length = value.parse().ok(),
                Some(("transfer-encoding", _)) => length = None,
                Some(("set-cookie", value)) => {
                    self.cookie = value.split(';').next().unwrap_or_default().to_owned()
                }
                _ => {}
            }
        }
        length
    }

    /// Adds the next chunk to the body, and gives its length.
    pub async fn chunk(&mut self) -> usize {
        let mut line = String::new();
        let length = usize::from_str_radix(self.line(&mut line).await.trim_end(), 16)
            .expect("a chunk starts with its length");
        self.read_body(length).await;
        self.line(&mut line).await;
        length
    }

    async fn read_body(&mut self, length: usize) {
        let start = self.body.len();
        self.body.resize(start + length, 0);
        self.stream.read_exact(&mut self.body[start..]).await.expect("the body arrives");
    }

    async fn line<'a>(&mut self, line: &'a mut String) -> &'a str {
        line.clear();
        self.stream.read_line(line).await.expect("the response arrives");
        line
    }
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value} is no string"))
}
