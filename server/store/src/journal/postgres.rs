//! What each record writes to PostgreSQL.

use std::collections::BTreeMap;

use parlor_core::journal::{MatchHeader, Record, RoomAtMatch};
use parlor_core::owner::SeatOwner;
use parlor_shared::game::{GameId, Setup};
use parlor_shared::ids::MatchId;
use parlor_shared::protocol::Placing;
use sqlx::PgConnection;

use crate::cluster::NodeId;
use crate::contents::NewMatch;
use crate::games::{add_crash, drop_older_crashes};
use crate::rooms::write_room;
use crate::sql::{Sql, sql, to_json};

/// The inputs among some records, as columns.
#[derive(Default)]
pub struct Entries<'a> {
    matches: Vec<String>,
    firsts: Vec<i64>,
    lines: Vec<&'a str>,
}

impl<'a> Entries<'a> {
    pub fn of(records: &[&'a Record]) -> Self {
        let mut entries = Self::default();
        for record in records {
            if let Record::Played { id, first, lines, .. } = record {
                entries.matches.push(id.to_string());
                entries.firsts.push(*first as i64);
                entries.lines.push(lines);
            }
        }
        entries
    }

    /// Adds the entries only if it can raise the node's count of commits to `commit`. Returns whether it did.
    pub async fn add_fenced(
        self,
        db: &mut PgConnection,
        node: i64,
        commit: i64,
    ) -> sqlx::Result<bool> {
        let insert = sqlx::query_scalar(
            "WITH fence AS (UPDATE nodes SET commits = $5 WHERE id = $4 AND commits < $5 RETURNING id),
             added AS (
                INSERT INTO journal SELECT played.* FROM fence, unnest($1, $2, $3) AS played (match)
                WHERE (SELECT TRUE FROM matches WHERE id = played.match))
             SELECT EXISTS (SELECT FROM fence)",
        );
        let insert = insert.bind(self.matches).bind(self.firsts).bind(self.lines);
        insert.bind(node).bind(commit).fetch_one(db).await
    }

    /// Skips a match that has been deleted, so that other matches' moves are still stored. A join
    /// would skip it too, but could be planned as a scan of all matches.
    pub async fn add(self, db: &mut PgConnection) -> sqlx::Result<()> {
        if self.matches.is_empty() {
            return Ok(());
        }
        let insert = sqlx::query(
            "INSERT INTO journal SELECT * FROM unnest($1, $2, $3) AS played (match)
             WHERE (SELECT TRUE FROM matches WHERE id = played.match)",
        );
        insert.bind(self.matches).bind(self.firsts).bind(self.lines).execute(db).await.map(drop)
    }
}

/// Writes all of a record except its [`Entries`].
pub async fn write(
    db: &mut PgConnection,
    owner: NodeId,
    record: &Record,
    now: u64,
) -> sqlx::Result<()> {
    let about = |id: &MatchId, text| sql(text).bind(id.to_string());
    let statement = match record {
        Record::Opened(header, setup) => return open(db, header, setup, now).await,
        Record::Ended { id, game, placings } => return end(db, id, game, placings, now).await,
        Record::Room(room, record) => return write_room(db, Some(owner.0), *room, record).await,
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
            add.bind(occupant.owner.to_string())
        }
        Record::RoomChanged { id, room } => {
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
            lock_game(db, game).await?;
            add_crash(game, report).run(&mut *db).await?;
            drop_older_crashes(game)
        }
    };
    statement.run(db).await.map(drop)
}

fn bind_room<'a>(statement: Sql<'a>, room: &RoomAtMatch) -> sqlx::Result<Sql<'a>> {
    let presenter = room.presenter.as_ref().map(|host| to_json(&host.owner)).transpose()?;
    let statement = statement.bind(to_json(room)?).bind(room.first_host.0);
    Ok(statement.bind(presenter).bind(room.operator.is_some()))
}

/// Keeps the game from being removed until this transaction ends.
async fn lock_game(db: &mut PgConnection, game: &GameId) -> sqlx::Result<()> {
    sql("SELECT FROM games WHERE id = $1 FOR KEY SHARE").bind(&game.0).run(db).await.map(drop)
}

async fn open(
    db: &mut PgConnection,
    header: &MatchHeader,
    setup: &Setup,
    now: u64,
) -> sqlx::Result<()> {
    let id = header.id().to_string();
    sql("DELETE FROM matches WHERE id = $1").bind(&id).run(&mut *db).await?;
    let new = NewMatch::of(header, setup)?;
    new.store_content(&mut *db).await?;
    let add = sql("INSERT INTO matches (id, room, first_host, presenter, is_operators,
            game, game_id, package, setup, started_at, content, charged_to, bytes)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)");
    let add = bind_room(add.bind(&id), &header.room)?;
    let add = add.bind(to_json(&header.game)?).bind(&header.game.id.0);
    let add = add.bind(header.package.as_ref().map(|package| &package.0));
    let add = add.bind(&new.setup).bind(now).bind(new.content_hash());
    add.bind(new.charged_to()).bind(new.bytes).run(&mut *db).await?;

    let (names, owners): (Vec<_>, Vec<_>) =
        header.seats.iter().map(|seat| (seat.name.as_str(), seat.owner.to_string())).unzip();
    let seat = sqlx::query(
        "INSERT INTO seats SELECT $1, number - 1, name, holder
         FROM unnest($2, $3) WITH ORDINALITY AS seated (name, holder, number)",
    );
    seat.bind(&id).bind(names).bind(owners).execute(db).await.map(drop)
}

async fn end(
    db: &mut PgConnection,
    id: &MatchId,
    game: &GameId,
    placings: &[(SeatOwner, Placing)],
    now: u64,
) -> sqlx::Result<()> {
    let id = id.to_string();
    let now = now.cast_signed();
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
    let counts = placings.iter().all(|(owner, _)| *owner != SeatOwner::Bot);
    // Sorted by owner, so that two nodes cannot each wait for a row that the other has.
    let people = placings.iter().filter(|(owner, _)| *owner != SeatOwner::Bot);
    let people = BTreeMap::from_iter(people.map(|(owner, placing)| {
        (owner.to_string(), (owner.account(), i64::from(counts && placing.won)))
    }));
    let (owners, (accounts, wins)): (Vec<_>, (Vec<_>, Vec<_>)) = people.into_iter().collect();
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
    tallied.bind(owners).bind(accounts).bind(wins).execute(db).await.map(drop)
}
