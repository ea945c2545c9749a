//! Copies a data folder into an empty PostgreSQL database.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, anyhow, ensure};
use futures_util::TryStreamExt;
use sqlx::sqlite::SqliteRow;
use sqlx::{
    AssertSqlSafe, Column, Connection, PgConnection, Postgres, QueryBuilder, Row, SqlitePool,
};

use crate::Store;
use crate::data_folder::{self, FolderLock, STORE_FILE, StagedFile};
use crate::error::without_causes;
use crate::move_log::MoveLog;
use crate::postgres::{connect_once, migrate};
use crate::secret_url::SecretUrl;
use crate::sql::{Pool, allow_time_to_send, escape_nul};

/// Each comes after those that it refers to.
const TABLES: &[Table] = &[
    Table::numbered("accounts", "accounts"),
    Table::plain("sessions", "sign-ins"),
    Table::plain("bans", "bans"),
    Table::plain("mutes", "mutes"),
    Table::plain("packages", "versions of games"),
    Table::plain("package_files", "package files"),
    Table::plain("games", "uploaded games"),
    Table::plain("reviews", "reviews"),
    Table::numbered("crashes", "crash reports"),
    Table::numbered("sets", "question sets"),
    Table::plain("contents", "sets of questions that matches were dealt"),
    Table::plain("pictures", "pictures"),
    Table::plain("picture_owners", "owners of pictures"),
    Table::plain("set_pictures", "pictures in sets"),
    Table::plain("content_pictures", "pictures in matches"),
    Table {
        columns: "*, game ->> 'id' AS game_id, room ->> 'first_host' AS first_host,
            room -> '$.presenter.holder' AS presenter, room ->> 'operator' IS NOT NULL AS is_operators",
        ..Table::plain("matches", "matches")
    },
    Table::plain("seats", "seats"),
    Table::plain("journal", "runs of moves"),
    Table::plain("rooms", "stored rooms"),
    Table::plain("room_sets", "sets of stored rooms"),
    Table::plain("tallies", "tallies of wins"),
    Table::plain("milestones", "first-start marks"),
];

/// A statement is sent when it has this many rows, or this many bytes.
const BATCH_ROWS: usize = 1000;
const BATCH_BYTES: usize = 4 << 20;

struct Table {
    name: &'static str,
    /// What its rows are called in messages to the operator.
    holds: &'static str,
    /// The SQLite expressions that give PostgreSQL's columns.
    columns: &'static str,
    /// Whether the database hands out its ids.
    is_numbered: bool,
}

impl Table {
    const fn plain(name: &'static str, holds: &'static str) -> Self {
        Self { name, holds, columns: "*", is_numbered: false }
    }

    const fn numbered(name: &'static str, holds: &'static str) -> Self {
        Self { is_numbered: true, ..Self::plain(name, holds) }
    }
}

/// Copies everything or nothing, and returns how many there were of each thing.
pub async fn transfer(folder: &Path, to: &SecretUrl) -> anyhow::Result<Vec<(&'static str, u64)>> {
    data_folder::require_store(folder)?;
    let _lock = FolderLock::take_if_present(folder)?;
    // Opening a store migrates it, so work on a copy and leave the folder as it is.
    let scratch =
        StagedFile::within(&std::env::temp_dir()).context("cannot make a temporary folder")?;
    let copy = scratch.folder();
    copy_store(folder, copy)
        .with_context(|| format!("cannot copy {} to {}", folder.display(), copy.display()))?;
    let unreadable =
        |error: anyhow::Error| anyhow!("cannot read {}: {}", folder.display(), error.root_cause());
    let store = Store::open(copy).await.map_err(unreadable)?;
    let Pool::Sqlite(from) = &store.pool else { unreachable!("a folder's store is SQLite") };
    let log = MoveLog::read(folder)?;
    if let Some(damage) =
        log.add_to(&mut *from.writer.acquire().await?).await.map_err(without_causes)?
    {
        eprintln!("{damage}");
    }
    let moved = fill(&from.readers, to).await;
    store.close().await;
    moved.with_context(|| format!("cannot transfer to the database {to}"))
}

fn copy_store(from: &Path, to: &Path) -> std::io::Result<()> {
    for name in [STORE_FILE, &format!("{STORE_FILE}-wal")] {
        if from.join(name).exists() {
            let mut copy = std::fs::File::create(to.join(name))?;
            std::io::copy(&mut std::fs::File::open(from.join(name))?, &mut copy)?;
        }
    }
    Ok(())
}

async fn fill(from: &SqlitePool, to: &SecretUrl) -> anyhow::Result<Vec<(&'static str, u64)>> {
    let mut db = connect_once(to).await?;
    let mut transaction = db.begin().await.map_err(without_causes)?;
    migrate(&mut transaction).await?;
    for table in TABLES {
        let is_empty = table.lock_if_empty(&mut transaction).await.map_err(without_causes)?;
        ensure!(is_empty, "it already holds {}; make a new one", table.holds);
    }
    let mut moved = Vec::new();
    for table in TABLES {
        let rows = table.copy(from, &mut transaction).await.map_err(without_causes);
        moved.push((table.holds, rows.with_context(|| format!("in the table {}", table.name))?));
    }
    transaction.commit().await.map_err(without_causes)?;
    // The data is committed, so a failure to close does not matter.
    let _ = db.close().await;
    Ok(moved)
}

/// The names in these statements come from [`TABLES`] and from the migrations.
impl Table {
    async fn lock_if_empty(&self, db: &mut PgConnection) -> sqlx::Result<bool> {
        let lock = format!("LOCK TABLE {} IN EXCLUSIVE MODE", self.name);
        sqlx::query(AssertSqlSafe(lock)).execute(&mut *db).await?;
        let any = format!("SELECT FROM {} LIMIT 1", self.name);
        Ok(sqlx::query(AssertSqlSafe(any)).fetch_optional(db).await?.is_none())
    }

    async fn copy(&self, from: &SqlitePool, db: &mut PgConnection) -> sqlx::Result<u64> {
        let types = sqlx::query_as(
            "SELECT attname::text, atttypid::regtype::text FROM pg_attribute
             WHERE attrelid = $1::regclass",
        );
        let types = HashMap::from_iter(types.bind(self.name).fetch_all(&mut *db).await?);
        let select = format!("SELECT {} FROM {}", self.columns, self.name);
        let mut rows = sqlx::query(AssertSqlSafe(select)).fetch(from);
        let mut batch = Batch::default();
        let mut count = 0;
        while let Some(row) = rows.try_next().await? {
            batch.add(self.name, &row, &types)?;
            if batch.rows >= BATCH_ROWS || batch.bytes >= BATCH_BYTES {
                count += std::mem::take(&mut batch).send(db).await?;
            }
        }
        count += batch.send(db).await?;
        if self.is_numbered {
            self.continue_ids(from, db).await?;
        }
        // Without statistics, the first queries would be planned for an empty table.
        sqlx::query(AssertSqlSafe(format!("ANALYZE {}", self.name))).execute(db).await?;
        Ok(count)
    }

    /// New ids start after the highest that was ever used, since old seats still name deleted accounts.
    async fn continue_ids(&self, from: &SqlitePool, db: &mut PgConnection) -> sqlx::Result<()> {
        let next = sqlx::query_scalar(AssertSqlSafe(format!(
            "SELECT coalesce((SELECT seq FROM sqlite_sequence WHERE name = $1), max(id), 0) + 1 FROM {}",
            self.name
        )));
        let next: i64 = next.bind(self.name).fetch_one(from).await?;
        let set = sqlx::query("SELECT setval(pg_get_serial_sequence($1, 'id'), $2, FALSE)");
        set.bind(self.name).bind(next).execute(db).await.map(drop)
    }
}

/// One `INSERT` of several rows.
#[derive(Default)]
struct Batch {
    insert: QueryBuilder<Postgres>,
    rows: usize,
    bytes: usize,
}

impl Batch {
    /// `types` are those of PostgreSQL's columns.
    fn add(
        &mut self,
        table: &str,
        row: &SqliteRow,
        types: &HashMap<String, String>,
    ) -> sqlx::Result<()> {
        let columns = Vec::from_iter(row.columns().iter().map(Column::name));
        match self.rows {
            0 => self
                .insert
                .push(format!(r#"INSERT INTO {table} ("{}") VALUES ("#, columns.join(r#"", ""#))),
            _ => self.insert.push(", ("),
        };
        let mut values = self.insert.separated(", ");
        for column in columns {
            match types.get(column).map(String::as_str) {
                Some("bigint") => values.push_bind(row.try_get::<Option<i64>, _>(column)?),
                Some("boolean") => values.push_bind(row.try_get::<bool, _>(column)?),
                Some("bytea") => {
                    let bytes: &[u8] = row.try_get(column)?;
                    self.bytes += bytes.len();
                    values.push_bind(bytes)
                }
                Some("text") => {
                    let text: Option<&str> = row.try_get(column)?;
                    self.bytes += text.map_or(0, str::len);
                    values.push_bind(text.map(escape_nul).as_deref())
                }
                _ => return Err(sqlx::Error::ColumnNotFound(column.to_owned())),
            };
        }
        self.insert.push(")");
        self.rows += 1;
        Ok(())
    }

    async fn send(mut self, db: &mut PgConnection) -> sqlx::Result<u64> {
        if self.rows == 0 {
            return Ok(0);
        }
        allow_time_to_send(db, self.bytes).await?;
        Ok(self.insert.build().persistent(false).execute(db).await?.rows_affected())
    }
}
