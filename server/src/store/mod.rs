//! What outlives the process: one SQLite file in the data folder. All SQL is in this module.

mod accounts;
mod backup;
mod bans;
mod games;
mod hosted;
mod journal;
mod matches;
mod reviews;
mod schema;
mod sets;

use std::path::Path;

use anyhow::{Context, anyhow};
use parlor_shared::console::Denial;
use parlor_shared::protocol::Refusal;
use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteRow};
use sqlx::{Row, SqlitePool};

pub use accounts::{Account, AccountId};
pub use backup::{Existing, back_up, restore};
pub use games::{StoredGame, StoredPackage};
pub use journal::JournalStore;
pub use sets::{StoredSet, Whose};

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

impl From<StoreError> for Denial {
    fn from(error: StoreError) -> Self {
        Refusal::from(error).into()
    }
}

impl Store {
    /// Creates the folder and the file if need be, and brings the tables up to date.
    pub async fn open(folder: &Path) -> anyhow::Result<Self> {
        Self::refuse_newer(folder).await?;
        let opened = async {
            crate::data_folder::create(folder)?;
            let options = SqliteConnectOptions::new()
                .filename(folder.join(FILE))
                .create_if_missing(true)
                .journal_mode(SqliteJournalMode::Wal);
            let pool = SqlitePoolOptions::new().max_connections(2).connect_with(options).await;
            // These errors repeat their causes, so the chain is left behind.
            let pool = pool.map_err(|error| anyhow!("{error}"))?;
            schema::MIGRATOR.run(&pool).await.map_err(|error| anyhow!("{error}"))?;
            anyhow::Ok(Self(pool))
        };
        opened.await.with_context(|| format!("cannot use the data folder {}", folder.display()))
    }

    pub fn exists_in(folder: &Path) -> bool {
        folder.join(FILE).is_file()
    }

    pub async fn close(&self) {
        self.0.close().await;
    }
}

fn to_json(value: &impl Serialize) -> sqlx::Result<String> {
    serde_json::to_string(value).map_err(|error| sqlx::Error::Encode(error.into()))
}

fn from_json<T: DeserializeOwned>(row: &SqliteRow, column: &str) -> sqlx::Result<T> {
    serde_json::from_str(row.try_get(column)?).map_err(|error| sqlx::Error::Decode(error.into()))
}

/// A count of rows as SQL takes it. A client can ask for any.
fn row_count(rows: usize) -> i64 {
    rows.try_into().unwrap_or(i64::MAX)
}
