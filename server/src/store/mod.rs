//! What outlives the process: one SQLite file in the data folder. All SQL is in this module.

mod accounts;

use std::path::Path;

use anyhow::{Context, anyhow};
use parlor_shared::protocol::Refusal;
use sqlx::SqlitePool;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions};

pub use accounts::{Account, AccountId};

const FILE: &str = "parlor.sqlite";

#[derive(Clone)]
pub struct Store(SqlitePool);

#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct StoreError(#[from] sqlx::Error);

/// The cause goes to the log; a player can do nothing with it.
impl From<StoreError> for Refusal {
    fn from(error: StoreError) -> Self {
        tracing::error!("The store failed: {error}");
        Self::ServerError
    }
}

impl Store {
    /// Creates the folder and the file if need be, and brings the tables up to date.
    pub async fn open(folder: &Path) -> anyhow::Result<Self> {
        let opened = async {
            create_private(folder)?;
            let options = SqliteConnectOptions::new()
                .filename(folder.join(FILE))
                .create_if_missing(true)
                .journal_mode(SqliteJournalMode::Wal);
            let pool = SqlitePoolOptions::new().max_connections(2).connect_with(options).await;
            // These errors repeat their causes, so the chain is left behind.
            let pool = pool.map_err(|error| anyhow!("{error}"))?;
            sqlx::migrate!().run(&pool).await.map_err(|error| anyhow!("{error}"))?;
            anyhow::Ok(Self(pool))
        };
        opened.await.with_context(|| format!("cannot use the data folder {}", folder.display()))
    }

    pub async fn close(&self) {
        self.0.close().await;
    }
}

/// The folder holds password hashes, so other users of the machine are kept out of it.
fn create_private(folder: &Path) -> std::io::Result<()> {
    let mut builder = std::fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}
