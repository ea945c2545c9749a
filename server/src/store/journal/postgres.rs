//! Writing matches to PostgreSQL.
//!
//! A commit whose answer was lost may have been stored all the same, so a record that comes a
//! second time replaces the first and counts once.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::time::Duration;

use parlor_shared::game::{GameId, Setup};
use parlor_shared::ids::MatchId;
use parlor_shared::protocol::Placing;
use sqlx::{Executor, PgConnection, PgPool};

use crate::holder::Holder;
use crate::journal::{Heading, Record, Surroundings};
use crate::store::games::{add_crash, drop_older_crashes};
use crate::store::sql::{Sql, sql};
use crate::store::to_json;

/// A network that drops packets gives no error, and rooms wait for an answer.
const TIME_TO_COMMIT: Duration = Duration::from_secs(5);

pub struct PostgresJournal {
    pool: PgPool,
    /// The connection of the last commit, if that went well. Dropping one rolls back.
    connection: Option<Box<PgConnection>>,
}

impl PostgresJournal {
    pub fn new(pool: PgPool) -> Self {
        Self { pool, connection: None }
    }

    /// Even one statement gets a transaction, or one that was given up on could land later.
    pub async fn commit(&mut self, records: &[&Record], now: u64) -> sqlx::Result<()> {
        let committed = tokio::time::timeout(TIME_TO_COMMIT, async {
            let mut db = self.begin().await?;
            write_records(&mut db, records, now).await?;
            db.execute("COMMIT").await.map(|_| db)
        });
        let db = committed.await.map_err(|_| sqlx::Error::Io(ErrorKind::TimedOut.into()))??;
        self.connection = Some(db);
        Ok(())
    }

    async fn begin(&mut self) -> sqlx::Result<Box<PgConnection>> {
        // PostgreSQL may have restarted since the last move, which is no reason to refuse this one.
        if let Some(mut db) = self.connection.take()
            && db.execute("BEGIN").await.is_ok()
        {
            return Ok(db);
        }
        let mut db = Box::new(self.pool.acquire().await?.detach());
        db.execute("BEGIN").await.map(|_| db)
    }
}

/// Writes inside the caller's transaction. Moves alone, however many, take one statement.
pub async fn write_records(
    db: &mut PgConnection,
    records: &[&Record],
    now: u64,
) -> sqlx::Result<()> {
    for record in records {
        write(db, record, now).await?;
    }
    add_entries(db, records).await
}

async fn add_entries(db: &mut PgConnection, records: &[&Record]) -> sqlx::Result<()> {
    // One statement may not write a row twice, so the map keeps the later of two.
    let rows = BTreeMap::from_iter(records.iter().filter_map(|record| match record {
        Record::Played { id, first, lines, .. } => Some(((id.to_string(), *first as i64), lines)),
        _ => None,
    }));
    if rows.is_empty() {
        return Ok(());
    }
    let (ids, firsts, lines): (Vec<_>, Vec<_>, Vec<_>) =
        rows.into_iter().map(|((id, first), lines)| (id, first, lines.as_str())).collect();
    // A match that has been forgotten must not fail the others' moves. A join would skip it too,
    // but could be planned as a scan of all matches.
    let insert = sqlx::query(
        "INSERT INTO journal SELECT * FROM unnest($1, $2, $3) AS played (match, first, entries)
         WHERE (SELECT TRUE FROM matches WHERE id = played.match FOR KEY SHARE)
         ON CONFLICT (match, first) DO UPDATE SET entries = excluded.entries",
    );
    insert.bind(ids).bind(firsts).bind(lines).execute(db).await.map(drop)
}

async fn write(db: &mut PgConnection, record: &Record, now: u64) -> sqlx::Result<()> {
    let about = |id: &MatchId, text| sql(text).bind(id.to_string());
    let statement = match record {
        Record::Opened(heading, setup) => return open(db, heading, setup, now).await,
        Record::Ended { id, game, placings } => return end(db, id, game, placings, now).await,
        Record::Played { left, .. } if left.is_empty() => return Ok(()),
        Record::Played { id, left, .. } => {
            let seats = Vec::from_iter(left.iter().map(|seat| i64::from(seat.0)));
            let leave = "UPDATE seats SET has_left = TRUE WHERE match = $1 AND seat = ANY ($2)";
            return sqlx::query(leave).bind(id.to_string()).bind(seats).execute(db).await.map(drop);
        }
        Record::Seated { id, seat, occupant } => {
            let add = "INSERT INTO seats SELECT id, $2, $3, $4 FROM matches WHERE id = $1
                 ON CONFLICT (match, seat) DO UPDATE SET name = $3, holder = $4, has_left = FALSE";
            let add = about(id, add).bind(seat.0).bind(occupant.name.as_str());
            add.bind(occupant.holder.to_string())
        }
        Record::Rearranged { id, room } => {
            let set = "UPDATE matches
                 SET room = $2, first_host = $3, presenter = $4, is_operators = $5 WHERE id = $1";
            bind_room(about(id, set), room)?
        }
        Record::Resumed { id } => {
            about(id, "UPDATE matches SET interrupted_at = NULL WHERE id = $1")
        }
        Record::Abandoned { id } => {
            about(id, "DELETE FROM matches WHERE id = $1 AND ended_at IS NULL")
        }
        Record::Crashed { game, report } => {
            keep_game(db, game).await?;
            add_crash(game, report).run(&mut *db).await?;
            drop_older_crashes(game)
        }
    };
    statement.run(db).await.map(drop)
}

fn bind_room<'a>(statement: Sql<'a>, room: &Surroundings) -> sqlx::Result<Sql<'a>> {
    let presenter = room.presenter.as_ref().map(|host| to_json(&host.holder)).transpose()?;
    let statement = statement.bind(to_json(room)?).bind(room.first_host.0);
    Ok(statement.bind(presenter).bind(room.operator.is_some()))
}

/// Whoever is removing the game has either done so, or waits for this transaction.
async fn keep_game(db: &mut PgConnection, game: &GameId) -> sqlx::Result<()> {
    sql("SELECT FROM games WHERE id = $1 FOR KEY SHARE").bind(&game.0).run(db).await.map(drop)
}

async fn open(
    db: &mut PgConnection,
    heading: &Heading,
    setup: &Setup,
    now: u64,
) -> sqlx::Result<()> {
    let id = heading.id().to_string();
    sql("DELETE FROM matches WHERE id = $1").bind(&id).run(&mut *db).await?;
    let add = sql("INSERT INTO matches
         (id, room, first_host, presenter, is_operators, game, game_id, package, setup, started_at)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)");
    let add = bind_room(add.bind(&id), &heading.room)?;
    let add = add.bind(to_json(&heading.game)?).bind(&heading.game.id.0);
    let add = add.bind(heading.package.as_ref().map(|package| &package.0));
    add.bind(to_json(setup)?).bind(now).run(&mut *db).await?;

    let (names, holders): (Vec<_>, Vec<_>) =
        heading.seats.iter().map(|seat| (seat.name.as_str(), seat.holder.to_string())).unzip();
    let seat = sqlx::query(
        "INSERT INTO seats SELECT $1, number - 1, name, holder
         FROM unnest($2, $3) WITH ORDINALITY AS seated (name, holder, number)",
    );
    seat.bind(&id).bind(names).bind(holders).execute(db).await.map(drop)
}

async fn end(
    db: &mut PgConnection,
    id: &MatchId,
    game: &GameId,
    placings: &[(Holder, Placing)],
    now: u64,
) -> sqlx::Result<()> {
    let (id, now) = (id.to_string(), now.cast_signed());
    let places = placings.iter().map(|(_, placing)| to_json(placing));
    let ended = sqlx::query(
        r#"WITH placed AS (UPDATE seats SET "placing" = $3[seat + 1] WHERE match = $1)
         UPDATE matches SET ended_at = $2 WHERE id = $1 AND ended_at IS NULL"#,
    );
    let ended = ended.bind(&id).bind(now).bind(places.collect::<Result<Vec<_>, _>>()?);
    if ended.execute(&mut *db).await?.rows_affected() == 0 {
        return Ok(());
    }

    // A match with bots adds nothing, but its row still gives the right to rate the game.
    let counts = placings.iter().all(|(holder, _)| *holder != Holder::Bot);
    // In the holders' order, so that two nodes cannot each wait for a row that the other has.
    let people = placings.iter().filter(|(holder, _)| *holder != Holder::Bot);
    let people = BTreeMap::from_iter(people.map(|(holder, placing)| {
        (holder.to_string(), (holder.account(), i64::from(counts && placing.won)))
    }));
    let (holders, (accounts, wins)): (Vec<_>, (Vec<_>, Vec<_>)) = people.into_iter().collect();
    // An account may have been deleted during the match, and so may an uploaded game.
    let tallied = sqlx::query(
        "INSERT INTO tallies SELECT holder, $2, account, $4, won, $3
         FROM unnest($5, $6, $7) AS placed (holder, account, won)
         WHERE (account IS NULL OR (SELECT TRUE FROM accounts WHERE id = account FOR KEY SHARE))
         AND (SELECT package IS NULL
                OR (SELECT created_at <= started_at FROM games WHERE id = $2 FOR KEY SHARE)
              FROM matches WHERE id = $1)
         ON CONFLICT (holder, game) DO UPDATE
         SET played = tallies.played + $4, won = tallies.won + excluded.won, last_at = $3",
    );
    let tallied = tallied.bind(&id).bind(&game.0).bind(now).bind(i64::from(counts));
    tallied.bind(holders).bind(accounts).bind(wins).execute(db).await.map(drop)
}
