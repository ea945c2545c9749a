//! Writes the server's log to standard output.

use std::io::{self, BufWriter, Stdout, Write};
use std::time::Duration;

use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::fmt::format::debug_fn;
use tracing_subscriber::prelude::*;

use crate::settings::LogFormat;

/// Past this many waiting lines the log drops some, so that a stuck terminal stops no game.
const BACKLOG: usize = 16_384;
const BUFFER_BYTES: usize = 32 * 1024;
const REST: Duration = Duration::from_millis(10);

/// The log's thread flushes whenever it has caught up. It then rests, so that the next lines gather
/// for one write and do not each wake it.
struct Unhurried(BufWriter<Stdout>);

impl Write for Unhurried {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush().inspect(|()| std::thread::sleep(REST))
    }
}

/// Lines that are still waiting are written when the guard is dropped.
pub fn start(format: LogFormat) -> WorkerGuard {
    let writer = NonBlockingBuilder::default().buffered_lines_limit(BACKLOG);
    let (writer, guard) =
        writer.finish(Unhurried(BufWriter::with_capacity(BUFFER_BYTES, io::stdout())));
    let levels =
        Targets::new().with_target("parlor", LevelFilter::INFO).with_default(LevelFilter::WARN);
    let lines = tracing_subscriber::fmt::layer().with_writer(writer).with_target(false);
    let lines = match format {
        LogFormat::Json => lines.json().flatten_event(true).boxed(),
        LogFormat::Text => lines
            .fmt_fields(debug_fn(|line, field, value| match field.name() {
                "message" => write!(line, "{value:?}"),
                // They are for filtering JSON; the sentence names both.
                "room" | "player" => Ok(()),
                other => write!(line, " {other}={value:?}"),
            }))
            .boxed(),
    };
    tracing_subscriber::registry().with(lines).with(levels).init();
    guard
}
