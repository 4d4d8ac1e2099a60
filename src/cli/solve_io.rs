//! What the commands that work through a file share: its bytes, a progress bar and standard output.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::Failure;

/// A file, or standard input for `-`, with its size where that is known.
pub fn open(path: &Path) -> Result<(Box<dyn Read + Send>, Option<u64>), Failure> {
    if path == Path::new("-") {
        return Ok((Box::new(io::stdin()), None));
    }
    let wrong =
        |error: io::Error| Failure::WrongCall(format!("cannot read {}: {error}", path.display()));
    let file = File::open(path).map_err(wrong)?;
    let about = file.metadata().map_err(wrong)?;
    if about.is_dir() {
        return Err(wrong(ErrorKind::IsADirectory.into()));
    }
    Ok((Box::new(file), about.is_file().then_some(about.len())))
}

/// Drawn on standard error, if that is a terminal.
pub fn progress(length: Option<u64>) -> ProgressBar {
    let bar = length.map_or_else(ProgressBar::no_length, ProgressBar::new);
    if bar.is_hidden() {
        return bar;
    }
    let template = if length.is_some() {
        "{bar:24} {percent:>3}% {elapsed} {wide_msg}"
    } else {
        "{spinner} {elapsed} {wide_msg}"
    };
    bar.set_style(ProgressStyle::with_template(template).expect("the templates are valid"));
    bar.enable_steady_tick(Duration::from_millis(100));
    bar.with_finish(ProgressFinish::AndClear)
}

/// Prints above the bar. A reader that has had enough, such as `head`, ends the command quietly.
pub fn print(bar: &ProgressBar, text: &str) -> Result<(), Failure> {
    bar.suspend(|| io::stdout().write_all(text.as_bytes())).map_err(quiet_if_closed)
}

pub fn quiet_if_closed(error: io::Error) -> Failure {
    if error.kind() == ErrorKind::BrokenPipe { Failure::Reported } else { error.into() }
}
