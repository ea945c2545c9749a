//! Writes the server's log to standard output.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use parlor_runtime::ops::log::PRINTER;
use parlor_runtime::ops::settings::LogFormat;
use parlor_shared::limits::MIB;
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::fmt::format::{Writer, debug_fn};
use tracing_subscriber::fmt::time::{FormatTime, SystemTime};
use tracing_subscriber::prelude::*;

/// Past this many waiting bytes the log drops lines, so that a stuck terminal stops no game.
const BACKLOG_BYTES: usize = 2 * MIB;
/// The pause after each write, so that lines are batched and do not each wake the log's thread.
const REST: Duration = Duration::from_millis(20);
const TIME_TO_FLUSH: Duration = Duration::from_secs(1);

/// Lines on their way to the log's thread.
#[derive(Default)]
struct Backlog {
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    lines: Vec<u8>,
    /// The thread has written all that it was given, and waits for more.
    is_idle: bool,
    /// The time as a line begins with it. The lines of one millisecond share it.
    stamp: String,
    stamped_at: u64,
}

impl Backlog {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Writes a line as `tracing` would, for a third of the work.
    fn print(&self, line: &impl Display, at: u64) {
        self.add(|State { lines, stamp, stamped_at, .. }| {
            if std::mem::replace(stamped_at, at) != at {
                stamp.clear();
                let _ = SystemTime.format_time(&mut Writer::new(stamp));
            }
            let _ = writeln!(lines, "{stamp}  INFO {line}");
        });
    }

    fn add(&self, write_line: impl FnOnce(&mut State)) {
        let mut state = self.lock();
        if state.lines.len() < BACKLOG_BYTES {
            write_line(&mut state);
        }
        if std::mem::take(&mut state.is_idle) {
            self.changed.notify_all();
        }
    }

    /// Waits until there are lines.
    fn take(&self) -> Vec<u8> {
        let mut state = self.lock();
        if state.lines.is_empty() {
            state.is_idle = true;
            self.changed.notify_all();
        }
        let state = self.changed.wait_while(state, |state| state.is_idle);
        std::mem::take(&mut state.unwrap_or_else(PoisonError::into_inner).lines)
    }
}

/// Each write is a whole line.
impl Write for &Backlog {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        self.add(|state| state.lines.extend_from_slice(line));
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Lines that are still waiting are written when this is dropped.
pub struct Guard {
    backlog: Arc<Backlog>,
}

impl Drop for Guard {
    fn drop(&mut self) {
        let state = self.backlog.lock();
        drop(self.backlog.changed.wait_timeout_while(state, TIME_TO_FLUSH, |state| !state.is_idle));
    }
}

pub fn start(format: LogFormat) -> Guard {
    let backlog = Arc::<Backlog>::default();
    let waiting = backlog.clone();
    std::thread::spawn(move || {
        loop {
            let lines = waiting.take();
            // A log that cannot be written has nowhere to say so.
            let _ = io::stdout().write_all(&lines);
            std::thread::sleep(REST);
        }
    });
    let levels =
        Targets::new().with_target("parlor", LevelFilter::INFO).with_default(LevelFilter::WARN);
    let lines = tracing_subscriber::fmt::layer().with_writer(backlog.clone()).with_target(false);
    let lines = match format {
        LogFormat::Json => lines.json().flatten_event(true).boxed(),
        LogFormat::Text => {
            let backlog = backlog.clone();
            PRINTER.get_or_init(|| Box::new(move |activity, at| backlog.print(activity, at)));
            let fields = debug_fn(|line, field, value| match field.name() {
                "message" => write!(line, "{value:?}"),
                other => write!(line, " {other}={value:?}"),
            });
            lines.fmt_fields(fields).boxed()
        }
    };
    tracing_subscriber::registry().with(lines).with(levels).init();
    Guard { backlog }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn while_the_output_is_stuck_whole_lines_are_dropped_and_later_ones_get_through() {
        let backlog = Backlog::default();
        let line = [b'x'; 1000];
        (0..5000).for_each(|_| (&backlog).write_all(&line).unwrap());
        assert_eq!(backlog.take().len(), BACKLOG_BYTES.next_multiple_of(line.len()));
        (&backlog).write_all(b"later").unwrap();
        assert_eq!(backlog.take(), b"later");
    }
}
