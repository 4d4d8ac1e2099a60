//! A peer as a child process, with its CPU time from Linux's scheduler statistics.

use std::io::{BufRead, BufReader, ErrorKind, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

use crate::Outcome;

pub struct Process {
    child: Child,
    lines: Receiver<String>,
}

impl Process {
    /// None if `program` is not on PATH.
    pub fn start(program: &str, arguments: &[&str]) -> Outcome<Option<Self>> {
        let started = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn();
        let mut child = match started {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            started => started?,
        };
        let output = BufReader::new(child.stdout.take().ok_or("no output")?);
        let (sender, lines) = channel();
        std::thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Ok(Some(Self { child, lines }))
    }

    pub fn send(&mut self, text: &str) -> Outcome<()> {
        Ok(self
            .child
            .stdin
            .as_mut()
            .ok_or("no input")?
            .write_all(format!("{text}\n").as_bytes())?)
    }

    /// The CPU time of the threads that are alive, or of the whole program if it has one thread and
    /// has ended.
    pub fn cpu_time(&self) -> Outcome<Duration> {
        let mut nanoseconds = 0;
        for thread in std::fs::read_dir(format!("/proc/{}/task", self.child.id()))? {
            // A thread may end between the listing and the reading.
            let Ok(statistics) = std::fs::read_to_string(thread?.path().join("schedstat")) else {
                continue;
            };
            nanoseconds += statistics.split(' ').next().unwrap_or_default().parse::<u64>()?;
        }
        Ok(Duration::from_nanos(nanoseconds))
    }

    /// The lines before the one that starts with `last`, or None if the CPU time passes `deadline`
    /// first.
    pub fn read_until(&self, last: &str, deadline: Duration) -> Outcome<Option<Vec<String>>> {
        let mut lines = Vec::new();
        loop {
            match self.lines.recv_timeout(Duration::from_millis(10)) {
                Ok(line) if line.starts_with(last) => return Ok(Some(lines)),
                Ok(line) => lines.push(line),
                Err(RecvTimeoutError::Timeout) if self.cpu_time()? > deadline => return Ok(None),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(format!("the peer ended: {lines:?}").into());
                }
            }
        }
    }

    /// The CPU time once the peer has gone idle: the scheduler's count lags while a thread runs.
    pub fn settled_cpu_time(&self) -> Outcome<Duration> {
        std::thread::sleep(Duration::from_millis(2));
        self.cpu_time()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
