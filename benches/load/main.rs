//! The server under load, over loopback. docs/performance.md has the method and the figures.
//!
//! `cargo bench --bench load -- [JOB]… [--store DIR]`

mod http;
mod idle;
mod live;
mod rate;
mod routes;
mod script;
mod server;
mod town;
mod year;

use std::cell::LazyCell;
use std::fmt;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Parser, ValueEnum};

use server::Server;

#[derive(Parser)]
struct Options {
    #[arg(default_values = ["idle", "rate", "town", "live", "routes"])]
    jobs: Vec<Job>,
    /// How many are at work in the town; each needs an open file, here and in the server
    #[arg(long, default_value_t = 5000)]
    pupils: usize,
    /// Run on this large store, filling it first if it is not there
    #[arg(long, value_name = "DIR")]
    store: Option<PathBuf>,
    /// How many the large store is filled with, at 1,000 answers each
    #[arg(long, default_value_t = 10_000)]
    stored_pupils: usize,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Job {
    Idle,
    Rate,
    Town,
    Live,
    Routes,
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
    let (options, lessons) = (Options::parse(), script::course());
    let puzzles = LazyCell::new(script::puzzles);
    if let Some(store) = options.store.as_ref().filter(|store| !store.exists()) {
        year::fill(store, options.stored_pupils, lessons, &puzzles).await;
    }
    for job in &options.jobs {
        println!("\n== {job:?}");
        // Beside the build, since the temporary folder may be in memory, where a sync costs nothing.
        let empty = tempfile::TempDir::new_in(env!("CARGO_TARGET_TMPDIR"))
            .expect("the target folder is writable");
        let mut server = Server::on(options.store.as_deref().unwrap_or(empty.path())).await;
        match job {
            Job::Idle => idle::measure(&server, lessons).await,
            Job::Rate => rate::measure(&server, lessons).await,
            Job::Town => town::measure(&mut server, options.pupils, lessons, &puzzles).await,
            Job::Routes => routes::measure(&mut server).await,
            Job::Live => live::measure(&mut server).await,
        }
    }
}
