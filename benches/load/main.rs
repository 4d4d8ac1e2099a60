//! The server under load, over loopback. docs/performance.md has the method and the figures.
//!
//! `cargo bench --bench load -- [idle] [rate]`

mod http;
mod idle;
mod rate;
mod script;
mod server;

use std::fmt;
use std::time::Duration;

use clap::{Parser, ValueEnum};

use server::Server;

#[derive(Parser)]
struct Options {
    #[arg(default_values = ["idle", "rate"])]
    jobs: Vec<Job>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Job {
    Idle,
    Rate,
}

#[derive(Default)]
struct Timings(Vec<Duration>);

impl fmt::Display for Timings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut sorted = self.0.clone();
        sorted.sort();
        let at = |percent: usize| {
            sorted
                .get((sorted.len().max(1) - 1) * percent / 100)
                .map_or(0.0, |took| took.as_secs_f64() * 1000.0)
        };
        write!(
            f,
            "median {:.1} ms, p99 {:.1} ms, slowest {:.1} ms of {}",
            at(50),
            at(99),
            at(100),
            sorted.len()
        )
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let (options, scripts) = (Options::parse(), script::course());
    for job in &options.jobs {
        println!("\n== {job:?}");
        // Beside the build, since the temporary folder may be in memory, where a sync costs nothing.
        let data = tempfile::TempDir::new_in(env!("CARGO_TARGET_TMPDIR"))
            .expect("the target folder is writable");
        let server = Server::on(data.path()).await;
        match job {
            Job::Idle => idle::measure(&server, scripts).await,
            Job::Rate => rate::measure(&server, scripts).await,
        }
    }
}
