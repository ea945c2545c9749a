//! `parlor questions …`

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use crate::questions::Reading;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Show what Parlor reads from a question file, and which lines it skips.
    Check {
        file: PathBuf,
        /// Print JSON instead of a table.
        #[arg(long)]
        json: bool,
    },
}

impl Command {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        let Self::Check { file, json } = self;
        let reading = Reading::of_file(&file)?;
        let mut out = io::stdout().lock();
        let printed = match json {
            true => writeln!(out, "{}", serde_json::to_string_pretty(&reading)?),
            false => print_table(&reading, &mut out),
        };
        match printed {
            // Whoever pipes this into `head` has seen enough.
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
            _ => Ok(ExitCode::SUCCESS),
        }
    }
}

fn print_table(reading: &Reading, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{:>5}  {:>16}  Question", "No.", "Answer")?;
    for (number, question) in (1..).zip(&reading.questions) {
        let unit = question.unit.as_ref().map(|unit| format!(" {unit}")).unwrap_or_default();
        // An escape sequence in a question must not reach the terminal.
        let text = question.text.replace(char::is_control, "\u{FFFD}");
        writeln!(out, "{number:>5}  {:>16}  {text}", format!("{}{unit}", question.answer))?;
    }
    let (questions, skipped) = (reading.questions.len(), reading.skipped.len());
    writeln!(out, "\nQuestions: {questions}. Skipped lines: {skipped}.")?;
    reading.skipped.iter().try_for_each(|skipped| writeln!(out, "Skipped {skipped}."))?;
    reading.notes.iter().try_for_each(|note| writeln!(out, "{note}"))
}
