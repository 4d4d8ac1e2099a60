//! The command line: arguments in, text out.

mod care;
mod check;
mod data;
mod new;
mod puzzles;
mod serve;
mod solve;
mod solve_answer;
mod solve_io;
mod study;

use std::io::Write;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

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
#[command(version, about, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Serve,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the lessons, puzzles and games (the default)
    Serve(serve::Serve),
    /// Prove the mates in a FEN or a file
    Solve(solve::Args),
    /// Load lessons and puzzles, and prove that each exercise can be solved
    Check(check::Check),
    /// Start a folder for your own lessons and puzzles
    New(new::New),
    /// Write all accounts and progress to a file
    Backup(care::BackupFile),
    /// Fill an empty data folder from a backup
    Restore(care::BackupFile),
    /// Give the administrator, or a named user, a new password
    ResetPassword(care::ResetPassword),
    /// Rewrite the store's files now, which removes every trace of what was erased
    Rewrite(data::DataFolder),
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
    /// Import, export, mine or generate puzzles
    #[command(subcommand)]
    Puzzles(puzzles::Puzzles),
    /// Make lessons from other programs' files
    #[command(subcommand)]
    Lessons(Lessons),
}

#[derive(Subcommand)]
enum Lessons {
    /// Turn a Lichess or ChessBase study into a lesson
    Import(study::Args),
}

fn print_completions(shell: clap_complete::Shell) -> Result<(), Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "ratsu", &mut script);
    Ok(std::io::stdout().write_all(&script)?)
}

pub fn run() -> ExitCode {
    let arguments = Arguments::parse();
    let result = match arguments.command.unwrap_or(Command::Serve(arguments.serve)) {
        Command::Serve(serve) => serve.run(),
        Command::Check(check) => check.run(),
        Command::Puzzles(puzzles) => puzzles.run(),
        Command::New(new) => new.run(),
        Command::Backup(backup) => backup.write(),
        Command::Restore(backup) => backup.restore(),
        Command::ResetPassword(reset) => reset.run(),
        Command::Rewrite(data) => care::rewrite(&data),
        Command::Completions { shell } => print_completions(shell),
        Command::Solve(args) => solve::run(args),
        Command::Lessons(Lessons::Import(args)) => study::run(args),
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
