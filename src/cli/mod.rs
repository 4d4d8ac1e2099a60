//! The command line: arguments in, text out.

mod check;
mod solve;
mod solve_answer;
mod solve_io;
mod study;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Why a command stopped. A wrong call exits with 2, anything else with 1.
#[derive(Debug)]
pub enum Failure {
    WrongCall(String),
    Fault(String),
    /// The input has faults, which the command has already printed.
    Reported,
}

impl<E: std::error::Error> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Fault(error.to_string())
    }
}

#[derive(Parser)]
#[command(version, about)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Prove the mates in a FEN or a file
    Solve(solve::Args),
    /// Load lessons and puzzles, and prove that each exercise can be solved
    Check(check::Check),
    /// Make lessons from other programs' files
    #[command(subcommand)]
    Lessons(Lessons),
}

#[derive(Subcommand)]
enum Lessons {
    /// Turn a Lichess or ChessBase study into a lesson
    Import(study::Args),
}

pub fn run() -> ExitCode {
    let result: Result<(), Failure> = match Arguments::parse().command {
        Some(Command::Check(check)) => check.run(),
        Some(Command::Lessons(Lessons::Import(args))) => study::run(args),
        None => Ok(()),
        Some(Command::Solve(args)) => solve::run(args),
    };
    let (status, message) = match result {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Reported) => return ExitCode::FAILURE,
        Err(Failure::Fault(message)) => (1, message),
        Err(Failure::WrongCall(message)) => (2, message),
    };
    eprintln!("ratsu: {message}");
    ExitCode::from(status)
}
