//! Which release's tables a file holds.

use std::path::Path;

use anyhow::{Context, anyhow, ensure};
use sqlx::migrate::Migrator;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection, SqliteConnection};

use super::{FILE, Store};

pub static MIGRATOR: Migrator = sqlx::migrate!();

impl Store {
    /// Fails if a newer release has written the folder, which it leaves as it is.
    pub async fn refuse_newer(folder: &Path) -> anyhow::Result<()> {
        let file = folder.join(FILE);
        let checked = async {
            if file.is_file() {
                let mut database = look_into(&file).await.map_err(|error| anyhow!("{error}"))?;
                let known = check_known(&mut database).await;
                database.close().await?;
                known?;
            }
            anyhow::Ok(())
        };
        checked.await.with_context(|| format!("cannot use the data folder {}", folder.display()))
    }
}

/// Opens a file without writing to it or beside it.
pub async fn look_into(file: &Path) -> sqlx::Result<SqliteConnection> {
    // Even a reader would create the write-ahead log, unless told that there can be none.
    let has_log = file.with_extension("sqlite-wal").exists();
    SqliteConnectOptions::new().filename(file).read_only(true).immutable(!has_log).connect().await
}

pub async fn check_known(database: &mut SqliteConnection) -> anyhow::Result<()> {
    let newest = async {
        let tables = "SELECT count(*) FROM sqlite_schema WHERE name = '_sqlx_migrations'";
        if sqlx::query_scalar::<_, i64>(tables).fetch_one(&mut *database).await? == 0 {
            return Ok(None);
        }
        sqlx::query_scalar("SELECT max(version) FROM _sqlx_migrations").fetch_one(database).await
    };
    let newest: Option<i64> = newest.await.map_err(|error: sqlx::Error| anyhow!("{error}"))?;
    ensure!(
        newest <= MIGRATOR.iter().map(|migration| migration.version).max(),
        "it was written by a newer release of Parlor than this one, {}",
        env!("CARGO_PKG_VERSION")
    );
    Ok(())
}
