//! A `parlor` process that lasts as long as its test.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use tempfile::TempDir;

/// Only so that a broken test fails in the end; nothing is expected to take this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub struct Parlor {
    child: Child,
    pub port: u16,
    lines: Receiver<String>,
    /// What has been read of its output.
    pub output: String,
    pub data: Option<TempDir>,
}

pub fn serve_command(data: &Path, port: u16) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlor"));
    command
        .args(["serve", "--host", "127.0.0.1", "--port", &port.to_string(), "--data-dir"])
        .arg(data);
    command
}

impl Parlor {
    pub fn start() -> Self {
        Self::start_with(&[])
    }

    pub fn start_with(flags: &[&str]) -> Self {
        Self::start_in(TempDir::new().unwrap(), flags)
    }

    /// Kills it without warning, and starts another on the same data.
    pub fn restart(mut self) -> Self {
        let data = self.data.take().unwrap();
        drop(self);
        Self::start_in(data, &[])
    }

    fn start_in(data: TempDir, flags: &[&str]) -> Self {
        let mut child =
            serve_command(data.path(), 0).args(flags).stdout(Stdio::piped()).spawn().unwrap();
        let stdout = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = channel();
        std::thread::spawn(move || {
            stdout.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        let mut parlor = Self { child, port: 0, lines, output: String::new(), data: Some(data) };
        let address = parlor.logged("http://localhost:");
        parlor.port = address.rsplit(':').next().unwrap().trim_end_matches('/').parse().unwrap();
        parlor
    }

    /// Waits for the next line that holds `text`.
    pub fn logged(&mut self, text: &str) -> String {
        loop {
            let line =
                self.lines.recv_timeout(PATIENCE).unwrap_or_else(|_| panic!("never logged {text}"));
            self.output += &line;
            self.output.push('\n');
            if line.contains(text) {
                return line;
            }
        }
    }

    pub fn url(&self, path: &str) -> String {
        format!("http://127.0.0.1:{}{path}", self.port)
    }
}

impl Drop for Parlor {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}
