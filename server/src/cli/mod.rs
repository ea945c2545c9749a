//! The command line.

mod game;
mod questions;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// A game night in one binary.
#[derive(Parser)]
#[command(name = "parlor", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Work with games.
    #[command(subcommand)]
    Game(game::Command),
    /// Work with question files.
    #[command(subcommand)]
    Questions(questions::Command),
}

/// Runs the command that the process was given. Any failure is one line on standard error.
pub fn main() -> ExitCode {
    let result = match Cli::parse().command {
        Command::Game(command) => command.run(),
        Command::Questions(command) => command.run(),
    };
    result.unwrap_or_else(|error| {
        eprintln!("parlor: {error:#}");
        ExitCode::FAILURE
    })
}
