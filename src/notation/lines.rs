//! Numbered lines of bounded length, with any line end.

use std::collections::VecDeque;
use std::io::{self, BufRead};

use super::{Cause, Fault};

pub const MAX_LINE_BYTES: usize = 1 << 20;

pub(super) struct Line {
    /// Counted from 1.
    pub number: usize,
    pub text: String,
}

pub(super) struct Lines<R> {
    /// Gone once it has ended or failed.
    text: Option<R>,
    count: usize,
    after_return: bool,
    put_back: VecDeque<Result<Line, Fault>>,
}

impl<R: BufRead> Lines<R> {
    pub fn new(text: R) -> Self {
        Self { text: Some(text), count: 0, after_return: false, put_back: VecDeque::new() }
    }

    /// Makes `line` the next one again.
    pub fn put_back(&mut self, line: Result<Line, Fault>) {
        self.put_back.push_front(line);
    }

    /// Keeps one byte more than the limit, and drops the rest of a longer line.
    fn read(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        while let Some(text) = &mut self.text {
            let buffer = text.fill_buf()?;
            if buffer.is_empty() {
                self.text = None;
            } else if std::mem::take(&mut self.after_return) && buffer[0] == b'\n' {
                text.consume(1);
            } else {
                let end = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
                let length = end.unwrap_or(buffer.len());
                line.extend_from_slice(&buffer[..length.min(MAX_LINE_BYTES + 1 - line.len())]);
                self.after_return = buffer.get(length) == Some(&b'\r');
                text.consume(length + usize::from(end.is_some()));
                if end.is_some() {
                    return Ok(Some(line));
                }
            }
        }
        Ok((!line.is_empty()).then_some(line))
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = Result<Line, Fault>;

    fn next(&mut self) -> Option<Self::Item> {
        if let Some(line) = self.put_back.pop_front() {
            return Some(line);
        }
        let read = self.read().transpose()?;
        self.count += 1;
        Some(match read {
            Ok(bytes) if bytes.len() > MAX_LINE_BYTES => Err(Cause::LineTooLong.at(self.count)),
            Ok(bytes) => Ok(Line { number: self.count, text: tidy(&bytes) }),
            Err(error) => {
                self.text = None;
                let cause = match error.kind() {
                    io::ErrorKind::FileTooLarge => Cause::Overpacked,
                    _ => Cause::Unreadable(error.to_string()),
                };
                Err(cause.at(self.count))
            }
        })
    }
}

/// Drops what editors, web pages and joined files leave in a line unseen, and disarms what could steer a terminal.
fn tidy(bytes: &[u8]) -> String {
    let mut text = String::from_utf8_lossy(bytes).into_owned();
    text.retain(|sign| !matches!(sign, '\0' | '\u{1a}' | '\u{200b}' | '\u{feff}'));
    let is_signal = |sign: char| sign.is_control() && !sign.is_whitespace();
    if text.contains(is_signal) { text.replace(is_signal, "\u{fffd}") } else { text }
}
