//! Writing matches. This is the hot path, so each database has it in its own dialect.

mod fenced;
mod postgres;
mod sqlite;

use self::fenced::FencedJournal;
use self::sqlite::SqliteJournal;
use super::sql::Pool;
use super::{Roster, Store, StoreError};
use crate::cluster::NodeId;
use crate::journal::Record;

/// A connection of its own, so that a move never waits for one.
pub enum JournalStore {
    Sqlite(SqliteJournal),
    Postgres(FencedJournal),
}

impl Store {
    /// `to_disk` makes SQLite wait for the disk. PostgreSQL's journal comes with a lease instead.
    pub async fn journal(&self, to_disk: bool) -> Result<JournalStore, StoreError> {
        Ok(match &self.0 {
            Pool::Sqlite(pool) => {
                JournalStore::Sqlite(SqliteJournal::open(pool, self.1.clone(), to_disk).await?)
            }
            Pool::Postgres(_) => Err(sqlx::Error::InvalidArgument("it needs a lease".into()))?,
        })
    }
}

impl Roster {
    pub fn journal(&self, owner: NodeId) -> JournalStore {
        JournalStore::Postgres(FencedJournal::new(self.0.clone(), owner))
    }
}

impl JournalStore {
    /// Waits until the next commit is worth its cost.
    pub async fn rest(&self) {
        if let Self::Postgres(journal) = self {
            journal.rest().await;
        }
    }

    /// Stores all of the records, or none.
    pub async fn commit(&mut self, records: &[&Record], now: u64) -> Result<(), StoreError> {
        Ok(match self {
            Self::Sqlite(journal) => journal.commit(records, now).await,
            Self::Postgres(journal) => journal.commit(records, now).await,
        }?)
    }
}
