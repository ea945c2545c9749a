use parlor_shared::game::{GameId, Manifest};
use parlor_shared::name::Name;
use parlor_shared::protocol::{CrashReport, GameEntry, Package, PackageHash};
use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row, SqliteConnection};

use super::{AccountId, Store, StoreError, from_json, to_json};
use crate::catalogue::PackageId;

/// Crash reports that are kept for each game.
const CRASHES_KEPT: u32 = 10;

/// One uploaded version, without its files.
pub struct StoredPackage {
    pub id: PackageId,
    pub manifest: Manifest,
    pub download: Package,
}

pub struct StoredGame {
    pub package: StoredPackage,
    pub author: Option<(AccountId, Name)>,
    pub description: String,
}

impl StoredPackage {
    pub fn entry(&self) -> GameEntry {
        GameEntry { package: Some(self.download.clone()), ..GameEntry::new(self.manifest.clone()) }
    }
}

impl FromRow<'_, SqliteRow> for StoredPackage {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        let hash = PackageHash(row.try_get("download_hash")?);
        Ok(Self {
            id: PackageId(row.try_get("id")?),
            manifest: from_json(row, "manifest")?,
            download: Package { hash, size: row.try_get("download_size")? },
        })
    }
}

impl FromRow<'_, SqliteRow> for StoredGame {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        let author = row.try_get::<Option<_>, _>("author")?.map(AccountId);
        Ok(Self {
            package: StoredPackage::from_row(row)?,
            author: author.zip(row.try_get::<Option<_>, _>("name")?.map(Name::stored)),
            description: row.try_get("description")?,
        })
    }
}

impl Store {
    /// The uploaded games, oldest first; or just the one named.
    pub async fn games(&self, only: Option<&GameId>) -> Result<Vec<StoredGame>, StoreError> {
        let query = sqlx::query_as(
            "SELECT packages.*, author, name, description FROM games
             JOIN packages ON packages.id = package LEFT JOIN accounts ON accounts.id = author
             WHERE $1 IS NULL OR games.id = $1 ORDER BY games.created_at",
        );
        Ok(query.bind(only.map(|game| &game.0)).fetch_all(&self.0).await?)
    }

    pub async fn count_games_by(&self, author: AccountId) -> Result<u64, StoreError> {
        let query = sqlx::query_scalar("SELECT count(*) FROM games WHERE author = $1");
        Ok(query.bind(author.0).fetch_one(&self.0).await?)
    }

    /// Adds a game, or a new version of one, whose author then stays the same.
    pub async fn put_game(
        &self,
        game: &StoredGame,
        zip: &[u8],
        now: u64,
    ) -> Result<(), StoreError> {
        let StoredPackage { id, manifest, download } = &game.package;
        let mut transaction = self.0.begin().await?;
        sqlx::query("INSERT INTO packages VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING")
            .bind(&id.0)
            .bind(to_json(manifest)?)
            .bind(&download.hash.0)
            .bind(download.size.cast_signed())
            .execute(&mut *transaction)
            .await?;
        sqlx::query("INSERT INTO package_files VALUES ($1, $2) ON CONFLICT DO NOTHING")
            .bind(&id.0)
            .bind(zip)
            .execute(&mut *transaction)
            .await?;
        sqlx::query(
            "INSERT INTO games VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (id) DO UPDATE SET package = $3, description = $4",
        )
        .bind(&manifest.id.0)
        .bind(game.author.as_ref().map(|(account, _)| account.0))
        .bind(&id.0)
        .bind(&game.description)
        .bind(now.cast_signed())
        .execute(&mut *transaction)
        .await?;
        drop_unused_packages(&mut transaction).await?;
        Ok(transaction.commit().await?)
    }

    pub async fn describe_game(&self, game: &GameId, description: &str) -> Result<(), StoreError> {
        let query = sqlx::query("UPDATE games SET description = $2 WHERE id = $1");
        query.bind(&game.0).bind(description).execute(&self.0).await?;
        Ok(())
    }

    /// Its reviews and tallies go too, so that a later game of the same id inherits none.
    pub async fn remove_game(&self, game: &GameId) -> Result<(), StoreError> {
        let mut transaction = self.0.begin().await?;
        for statement in [
            "DELETE FROM games WHERE id = $1",
            "DELETE FROM reviews WHERE game = $1",
            "DELETE FROM tallies WHERE game = $1",
        ] {
            sqlx::query(statement).bind(&game.0).execute(&mut *transaction).await?;
        }
        drop_unused_packages(&mut transaction).await?;
        Ok(transaction.commit().await?)
    }

    pub async fn package(&self, id: &PackageId) -> Result<Option<StoredPackage>, StoreError> {
        let query = sqlx::query_as("SELECT * FROM packages WHERE id = $1");
        Ok(query.bind(&id.0).fetch_optional(&self.0).await?)
    }

    pub async fn package_zip(&self, id: &PackageId) -> Result<Option<Vec<u8>>, StoreError> {
        let query = sqlx::query_scalar("SELECT zip FROM package_files WHERE package = $1");
        Ok(query.bind(&id.0).fetch_optional(&self.0).await?)
    }

    /// A package that gives this download.
    pub async fn package_of(&self, hash: &PackageHash) -> Result<Option<PackageId>, StoreError> {
        let query = sqlx::query_scalar("SELECT id FROM packages WHERE download_hash = $1");
        Ok(query.bind(&hash.0).fetch_optional(&self.0).await?.map(PackageId))
    }

    pub async fn crashes(&self, game: &GameId) -> Result<Vec<CrashReport>, StoreError> {
        let query = sqlx::query_as(
            "SELECT version, message, at FROM crashes WHERE game = $1 ORDER BY id DESC",
        );
        let rows = query.bind(&game.0).fetch_all(&self.0).await?;
        Ok(rows
            .into_iter()
            .map(|(version, message, at)| CrashReport { version, message, at })
            .collect())
    }

    pub async fn has_reached(&self, milestone: &str) -> Result<bool, StoreError> {
        let query = sqlx::query("SELECT 1 FROM milestones WHERE name = $1");
        Ok(query.bind(milestone).fetch_optional(&self.0).await?.is_some())
    }

    pub async fn reach(&self, milestone: &str) -> Result<(), StoreError> {
        let query = sqlx::query("INSERT INTO milestones VALUES ($1) ON CONFLICT DO NOTHING");
        query.bind(milestone).execute(&self.0).await?;
        Ok(())
    }
}

/// Does nothing for a game that is bundled, or has been removed.
pub(super) async fn add_crash(
    db: &mut SqliteConnection,
    game: &GameId,
    crash: &CrashReport,
) -> sqlx::Result<()> {
    sqlx::query(
        "INSERT INTO crashes (game, version, message, at)
             SELECT id, $2, $3, $4 FROM games WHERE id = $1",
    )
    .bind(&game.0)
    .bind(&crash.version)
    .bind(&crash.message)
    .bind(crash.at.cast_signed())
    .execute(&mut *db)
    .await?;
    let older = sqlx::query(
        "DELETE FROM crashes WHERE game = $1 AND id NOT IN
             (SELECT id FROM crashes WHERE game = $1 ORDER BY id DESC LIMIT $2)",
    );
    older.bind(&game.0).bind(CRASHES_KEPT).execute(&mut *db).await?;
    Ok(())
}

/// Those that are neither a game's newest version nor needed by a stored match.
pub(super) async fn drop_unused_packages(db: &mut SqliteConnection) -> sqlx::Result<()> {
    let unused = sqlx::query(
        "DELETE FROM packages WHERE id NOT IN (SELECT package FROM games)
         AND NOT EXISTS (SELECT 1 FROM matches WHERE package = packages.id)",
    );
    unused.execute(db).await.map(drop)
}
