//! Writing matches. This is the hot path, so each database has it in its own dialect.

mod postgres;
mod sqlite;

pub use self::postgres::write_records;

use self::postgres::PostgresJournal;
use self::sqlite::SqliteJournal;
use super::sql::Pool;
use super::{Store, StoreError};
use crate::journal::Record;

/// A connection of its own, so that a move never waits for one.
pub enum JournalStore {
    Sqlite(SqliteJournal),
    Postgres(PostgresJournal),
}

impl Store {
    /// `to_disk` makes SQLite wait for the disk. PostgreSQL goes by its own settings.
    pub async fn journal(&self, to_disk: bool) -> Result<JournalStore, StoreError> {
        Ok(match &self.0 {
            Pool::Sqlite(pool) => JournalStore::Sqlite(SqliteJournal::open(pool, to_disk).await?),
            Pool::Postgres(pool) => JournalStore::Postgres(PostgresJournal::new(pool.clone())),
        })
    }
}

impl JournalStore {
    /// Stores all of the records, or none.
    pub async fn commit(&mut self, records: &[&Record], now: u64) -> Result<(), StoreError> {
        Ok(match self {
            Self::Sqlite(journal) => journal.commit(records, now).await,
            Self::Postgres(journal) => journal.commit(records, now).await,
        }?)
    }
}
