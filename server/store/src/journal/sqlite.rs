//! Writing matches to SQLite.

use parlor_core::journal::{MatchHeader, Record};
use parlor_core::owner::SeatOwner;
use parlor_shared::game::{GameId, Setup};
use parlor_shared::ids::MatchId;
use parlor_shared::protocol::Placing;
use sqlx::{Connection, SqliteConnection, SqlitePool};

use crate::contents::{NewMatch, charge_moves};
use crate::error::StoreError;
use crate::games::{add_crash, drop_older_crashes};
use crate::rooms::write_room;
use crate::space::Space;
use crate::sql::{Db, to_json};

pub struct SqliteJournal {
    writer: SqlitePool,
}

impl SqliteJournal {
    /// A commit always reaches the operating system, and so survives the death of the process.
    /// `to_disk` also waits for the disk, so that it survives a power cut.
    pub async fn open(writer: SqlitePool, to_disk: bool) -> sqlx::Result<Self> {
        if !to_disk {
            sqlx::query("PRAGMA synchronous = NORMAL").execute(&writer).await?;
        }
        Ok(Self { writer })
    }

    pub async fn admit(&self, space: &Space, new: &NewMatch) -> Result<(), StoreError> {
        let mut db = self.writer.acquire().await?;
        new.admit(Db::Sqlite(&mut db), space).await
    }

    pub async fn commit(&self, records: &[&Record], now: u64) -> sqlx::Result<()> {
        let mut db = self.writer.acquire().await?;
        // Each statement is a round trip to sqlx's thread, and moves alone need only the one.
        if records.iter().all(|record| record.is_only_moves()) {
            return add_entries(&mut db, records).await;
        }
        let mut transaction = db.begin_with("BEGIN IMMEDIATE").await?;
        for record in records {
            write(&mut transaction, record, now.cast_signed()).await?;
        }
        add_entries(&mut transaction, records).await?;
        for record in records {
            charge_moves(&mut *transaction, record).await?;
        }
        transaction.commit().await
    }
}

async fn add_entries(db: &mut SqliteConnection, records: &[&Record]) -> sqlx::Result<()> {
    let rows = records.iter().filter_map(|record| match record {
        Record::Played { id, first, lines, .. } => Some((id, first, lines)),
        _ => None,
    });
    // The join skips a match that has been deleted, so that other matches' moves are still stored.
    let insert = sqlx::query(
        "INSERT OR REPLACE INTO journal SELECT matches.id, value ->> 1, value ->> 2
         FROM json_each($1) CROSS JOIN matches ON matches.id = value ->> 0",
    );
    insert.bind(to_json(&rows.collect::<Vec<_>>())?).execute(db).await.map(drop)
}

async fn write(db: &mut SqliteConnection, record: &Record, now: i64) -> sqlx::Result<()> {
    let about = |id: &MatchId, sql| sqlx::query(sql).bind(id.to_string());
    let statement = match record {
        Record::Opened(header, setup) => return open(db, header, setup, now).await,
        Record::Ended { id, game, placings } => return end(db, id, game, placings, now).await,
        Record::Crashed { game, report } => {
            add_crash(game, report).run(&mut *db).await?;
            return drop_older_crashes(game).run(db).await.map(drop);
        }
        Record::Played { left, .. } if left.is_empty() => return Ok(()),
        Record::Room(room, record) => return write_room(db, None, *room, record).await,
        Record::Played { id, left, .. } => about(
            id,
            "UPDATE seats SET has_left = 1 WHERE match = $1 AND seat IN (SELECT value FROM json_each($2))",
        )
        .bind(to_json(left)?),
        Record::Seated { id, seat, occupant } => about(
            id,
            "INSERT OR REPLACE INTO seats (match, seat, name, holder) SELECT id, $2, $3, $4 FROM matches WHERE id = $1",
        )
        .bind(seat.0)
        .bind(occupant.name.as_str())
        .bind(occupant.owner.to_string()),
        Record::RoomChanged { id, room } => {
            about(id, "UPDATE matches SET room = $2 WHERE id = $1").bind(to_json(room)?)
        }
        Record::Resumed { id } => about(id, "UPDATE matches SET interrupted_at = NULL WHERE id = $1"),
        Record::Abandoned { id } => about(id, "DELETE FROM matches WHERE id = $1 AND ended_at IS NULL"),
    };
    statement.execute(db).await.map(drop)
}

async fn open(
    db: &mut SqliteConnection,
    header: &MatchHeader,
    setup: &Setup,
    now: i64,
) -> sqlx::Result<()> {
    let id = header.id().to_string();
    let new = NewMatch::of(header, setup)?;
    new.store_content(&mut *db).await?;
    sqlx::query(
        "INSERT OR REPLACE INTO matches
         (id, game, package, room, setup, started_at, content, charged_to, bytes)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)",
    )
    .bind(&id)
    .bind(to_json(&header.game)?)
    .bind(header.package.as_ref().map(|package| &package.0))
    .bind(to_json(&header.room)?)
    .bind(&new.setup)
    .bind(now)
    .bind(new.content_hash())
    .bind(new.charged_to())
    .bind(new.bytes as i64)
    .execute(&mut *db)
    .await?;
    let seats: Vec<_> =
        header.seats.iter().map(|seat| (&seat.name, seat.owner.to_string())).collect();
    let insert = sqlx::query(
        "INSERT INTO seats (match, seat, name, holder)
         SELECT $1, key, value ->> 0, value ->> 1 FROM json_each($2)",
    );
    insert.bind(&id).bind(to_json(&seats)?).execute(db).await.map(drop)
}

async fn end(
    db: &mut SqliteConnection,
    id: &MatchId,
    game: &GameId,
    placings: &[(SeatOwner, Placing)],
    now: i64,
) -> sqlx::Result<()> {
    let rows =
        placings.iter().map(|(owner, placing)| (owner.to_string(), owner.account(), placing));
    let rows = to_json(&rows.collect::<Vec<_>>())?;
    let id = id.to_string();
    let ended = sqlx::query("UPDATE matches SET ended_at = $2 WHERE id = $1");
    ended.bind(&id).bind(now).execute(&mut *db).await?;
    // Unless it is materialised, SQLite parses the whole list again for each seat.
    let placed = sqlx::query(
        "WITH placings AS MATERIALIZED (SELECT key, value FROM json_each($2))
         UPDATE seats SET placing = value -> 2 FROM placings WHERE match = $1 AND seat = key",
    );
    placed.bind(&id).bind(&rows).execute(&mut *db).await?;
    // A match with bots adds nothing, but its row still gives the right to rate the game.
    let counts = placings.iter().all(|(owner, _)| *owner != SeatOwner::Bot);
    // An account may have been deleted during the match, and so may an uploaded game.
    let tallied = sqlx::query(
        "INSERT INTO tallies SELECT value ->> 0, $1, accounts.id, $5, $5 AND value ->> '$[2].won', $3
         FROM json_each($2) LEFT JOIN accounts ON accounts.id = value ->> 1
         WHERE value ->> 1 IS accounts.id AND value ->> 0 != 'bot' AND EXISTS (
            SELECT 1 FROM matches LEFT JOIN games ON games.id = $1 WHERE matches.id = $4
            AND (matches.package IS NULL OR games.created_at <= started_at))
         ON CONFLICT DO UPDATE SET played = played + $5, won = won + excluded.won, last_at = $3",
    );
    tallied.bind(&game.0).bind(&rows).bind(now).bind(&id).bind(counts).execute(db).await.map(drop)
}
