//! Connecting to PostgreSQL, and bringing its tables up to date.

use std::time::Duration;

use anyhow::{Context, anyhow, ensure};
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::{ConnectOptions, Connection, Executor, PgConnection, PgPool};

use super::schema::{check_version, for_postgres, newest_of};
use super::sql::{Pool, QueuedPool};
use super::{Store, plainly};
use crate::activity::Inert;
use crate::settings::SecretUrl;

const CONNECTIONS: u32 = 10;
/// Players' requests share these, which leaves the rest to the journal and the cluster's leases.
const FOR_REQUESTS: usize = 6;
/// After this long without a connection, PostgreSQL is taken to be down.
const TIME_TO_ACQUIRE: Duration = Duration::from_secs(2);
/// The same for a starting command, which nobody is waiting on.
const TIME_TO_CONNECT: Duration = Duration::from_secs(10);
/// A node that is paused inside a transaction must not keep its locks.
const SESSION: &str =
    "SET idle_in_transaction_session_timeout = '2s'; SET client_min_messages = error";
/// The key of the advisory lock that is held while migrating.
const MIGRATING: i64 = i64::from_be_bytes(*b"parlor:m");

impl Store {
    /// Brings the tables up to date. Several nodes may do so at once.
    pub async fn connect(url: &SecretUrl) -> anyhow::Result<Self> {
        let connected = async {
            let mut db = connect_once(url).await?;
            let mut transaction = db.begin().await.map_err(plainly)?;
            migrate(&mut transaction).await?;
            transaction.commit().await.map_err(plainly)?;
            db.close().await.map_err(plainly)?;
            let pool = PgPoolOptions::new()
                .max_connections(CONNECTIONS)
                .acquire_timeout(TIME_TO_ACQUIRE)
                .after_connect(|db, _| Box::pin(async { db.execute(SESSION).await.map(drop) }));
            let pool = QueuedPool::new(pool.connect_lazy_with(options(url)?), FOR_REQUESTS);
            anyhow::Ok(Self(Pool::Postgres(pool.into()), None))
        };
        connected.await.with_context(|| format!("cannot use the database {url}"))
    }

    /// For a command that works beside servers, whose tables it must not change under them.
    pub async fn connect_beside_server(url: &SecretUrl) -> anyhow::Result<Self> {
        let checked = async {
            let mut db = connect_once(url).await?;
            let (_, newest) = lock_and_look(&mut db).await.map_err(plainly)?;
            db.close().await.map_err(plainly)?;
            ensure!(
                newest >= newest_of(&for_postgres()),
                "start a server of this release on it first"
            );
            Ok(())
        };
        checked.await.with_context(|| format!("cannot use the database {url}"))?;
        Self::connect(url).await
    }

    /// `None` on SQLite. The pool replaces broken connections by itself.
    pub fn postgres(&self) -> Option<&PgPool> {
        match &self.0 {
            Pool::Postgres(queued) => Some(&queued.pool),
            Pool::Sqlite(_) => None,
        }
    }
}

fn options(url: &SecretUrl) -> anyhow::Result<PgConnectOptions> {
    Ok(PgConnectOptions::from_url(url.reveal()).map_err(plainly)?.disable_statement_logging())
}

/// A pool would try again until its time was up, and then not tell why it failed.
pub(super) async fn connect_once(url: &SecretUrl) -> anyhow::Result<PgConnection> {
    let connected = tokio::time::timeout(TIME_TO_CONNECT, options(url)?.connect()).await;
    connected.map_err(|_| anyhow!("it does not answer"))?.map_err(|error| match error {
        sqlx::Error::Database(refusal) => anyhow!("{}", Inert(refusal.message())),
        sqlx::Error::Io(error) => plainly(error),
        other => plainly(other),
    })
}

/// Inside the caller's transaction, until whose end other starting nodes wait.
pub(super) async fn migrate(db: &mut PgConnection) -> anyhow::Result<()> {
    let mut migrator = for_postgres();
    let (encoding, newest) = lock_and_look(db).await.map_err(plainly)?;
    ensure!(encoding == "UTF8", "its encoding is {encoding}; create it with ENCODING 'UTF8'");
    check_version(newest, &migrator)?;
    // Its own lock belongs to the session, so a paused node would keep it.
    migrator.set_locking(false).run_direct(None, db, false).await.map_err(plainly)
}

/// Returns the database's encoding, and the last migration that it has had.
async fn lock_and_look(db: &mut PgConnection) -> sqlx::Result<(String, Option<i64>)> {
    db.execute("SET idle_in_transaction_session_timeout = '10s'; SET client_min_messages = error")
        .await?;
    sqlx::query("SELECT pg_advisory_xact_lock($1)").bind(MIGRATING).execute(&mut *db).await?;
    let about = sqlx::query_as(
        "SELECT current_setting('server_encoding'), to_regclass('_sqlx_migrations') IS NULL",
    );
    let (encoding, is_new) = about.fetch_one(&mut *db).await?;
    let newest = sqlx::query_scalar("SELECT max(version) FROM _sqlx_migrations");
    Ok((encoding, if is_new { None } else { newest.fetch_one(db).await? }))
}
