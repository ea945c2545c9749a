//! Commits to PostgreSQL, each of which counts only if its node still has its lease.
//!
//! A commit first raises the count in its node's row. If the node has been replaced there is no
//! such row, and while the commit lasts the node cannot be. The count also tells whether a commit
//! whose answer was lost has been stored, so a room never hears "not saved" of a move that was.

use std::time::Duration;

use sqlx::{Executor, PgConnection, PgPool};
use tokio::time::{sleep, timeout};

use super::postgres::{Entries, write};
use crate::cluster::NodeId;
use crate::journal::Record;

/// A network that drops packets gives no error.
const TIME_TO_COMMIT: Duration = Duration::from_secs(10);
const RETRY_INTERVAL: Duration = Duration::from_millis(100);
/// The SQLSTATE classes that another try can get past: a lost connection, a transaction that timed
/// out or met a standby, a deadlock, and a server that is shutting down.
const PASSING: [&str; 4] = ["08", "25", "40", "57"];

pub struct FencedJournal {
    pool: PgPool,
    owner: NodeId,
    commits: i64,
    /// The connection of the last commit, if that went well. Dropping one rolls back.
    connection: Option<Box<PgConnection>>,
}

impl FencedJournal {
    pub fn new(pool: PgPool, owner: NodeId) -> Self {
        Self { pool, owner, commits: 0, connection: None }
    }

    /// It waits out an outage. On a node that has been replaced it never returns, since there is
    /// then no telling what became of an earlier try.
    pub async fn commit(&mut self, records: &[&Record], now: u64) -> sqlx::Result<()> {
        self.commits += 1;
        loop {
            let mut db = self.connect().await;
            match timeout(TIME_TO_COMMIT, self.try_commit(&mut db, records, now)).await {
                Ok(Ok(true)) => {
                    self.connection = Some(db);
                    return Ok(());
                }
                Ok(Ok(false)) => std::future::pending().await,
                Ok(Err(error)) if is_lasting(&error) => return Err(error),
                Ok(Err(_)) | Err(_) => sleep(RETRY_INTERVAL).await,
            }
        }
    }

    async fn connect(&mut self) -> Box<PgConnection> {
        loop {
            if let Some(db) = self.connection.take() {
                return db;
            }
            match self.pool.acquire().await {
                Ok(db) => return Box::new(db.detach()),
                Err(_) => sleep(RETRY_INTERVAL).await,
            }
        }
    }

    /// Whether the records are stored, by this try or an earlier one.
    async fn try_commit(
        &self,
        db: &mut PgConnection,
        records: &[&Record],
        now: u64,
    ) -> sqlx::Result<bool> {
        let (me, entries) = (i64::from(self.owner.0), Entries::of(records));
        // Moves alone, however many, take one statement and so one round trip.
        let is_raised = if records.iter().all(|record| record.is_only_moves()) {
            entries.add_fenced(db, me, self.commits).await?
        } else {
            db.execute("BEGIN").await?;
            let is_raised = Entries::default().add_fenced(db, me, self.commits).await?;
            if is_raised {
                for record in records {
                    write(db, self.owner, record, now).await?;
                }
                entries.add(db).await?;
            }
            db.execute("COMMIT").await.map(|_| is_raised)?
        };
        let is_node = sqlx::query_scalar("SELECT EXISTS (SELECT FROM nodes WHERE id = $1)");
        Ok(is_raised || is_node.bind(me).fetch_one(db).await?)
    }
}

fn is_lasting(error: &sqlx::Error) -> bool {
    match error {
        sqlx::Error::Database(refusal) => {
            !refusal.code().is_some_and(|code| PASSING.iter().any(|class| code.starts_with(class)))
        }
        other => matches!(other, sqlx::Error::Encode(_)),
    }
}
