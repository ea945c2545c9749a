//! `parlor serve`

use std::path::PathBuf;
use std::process::ExitCode;

use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;
use url::Url;

use super::banner::banner;
use crate::server::{Config, Server};

/// Past this many waiting lines the log drops some, so that a stuck terminal stops no game.
const LOG_BACKLOG: usize = 16_384;

#[derive(clap::Args)]
pub struct Args {
    /// The address to listen on; the default is every interface.
    #[arg(long, value_name = "H", default_value = "0.0.0.0")]
    host: String,
    /// The port to listen on; 0 picks a free one.
    #[arg(long, value_name = "N", default_value_t = 8080)]
    port: u16,
    /// The folder for accounts and games. It is created if need be.
    #[arg(long, value_name = "DIR", default_value = "parlor-data")]
    data_dir: PathBuf,
    /// The quiz's questions, in place of the built-in ones.
    #[arg(long, value_name = "FILE")]
    questions: Option<PathBuf>,
    /// The address that players use, if a proxy or a domain name stands in front.
    #[arg(long, value_name = "URL", value_parser = public_url)]
    public_url: Option<Url>,
    /// Also log every message sent and received, without its secrets.
    #[arg(long)]
    log_messages: bool,
}

impl Args {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        let Self { host, port, data_dir, questions, public_url, log_messages } = self;
        let config = Config { host, port, data_dir, questions, public_url, log_messages };
        let _flush_on_exit = start_log();
        actix::System::new().block_on(async {
            let server = Server::start(&config).await?;
            println!("{}", banner(&server, &config));
            server.run().await
        })?;
        Ok(ExitCode::SUCCESS)
    }
}

fn public_url(typed: &str) -> Result<Url, &'static str> {
    Url::parse(&format!("{}/", typed.trim_end_matches('/')))
        .ok()
        .filter(|url| matches!(url.scheme(), "http" | "https"))
        .filter(|url| url.query().is_none() && url.fragment().is_none())
        .ok_or("it must look like https://example.org/parlor")
}

fn start_log() -> WorkerGuard {
    let writer = NonBlockingBuilder::default().buffered_lines_limit(LOG_BACKLOG);
    let (writer, guard) = writer.finish(std::io::stdout());
    let levels =
        Targets::new().with_target("parlor", LevelFilter::INFO).with_default(LevelFilter::WARN);
    let lines = tracing_subscriber::fmt::layer().with_writer(writer).with_target(false);
    tracing_subscriber::registry().with(lines).with(levels).init();
    guard
}
