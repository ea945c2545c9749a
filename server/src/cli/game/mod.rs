//! `parlor game …`

mod run;

use std::process::ExitCode;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Play a scripted match with no server, and print the result.
    Run(run::Run),
}

impl Command {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        match self {
            Self::Run(run) => run.run(),
        }
    }
}
