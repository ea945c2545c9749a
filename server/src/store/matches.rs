//! Reading matches back, and forgetting old ones.

use std::collections::HashMap;

use parlor_shared::game::GameId;
use parlor_shared::ids::MatchId;
use parlor_shared::limits::{HISTORY_PAGE, LEADERBOARD_ROWS};
use parlor_shared::name::Name;
use parlor_shared::protocol::{History, PastMatch, Tally};
use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row};

use super::games::drop_unused_packages;
use super::{Store, StoreError, from_json, row_count};
use crate::catalogue::PackageId;
use crate::holder::Holder;
use crate::journal::{Heading, Occupant, StoredMatch, Transcript};

/// Opponents named in a row of a player's history.
const OTHERS_NAMED: u32 = 3;

impl FromRow<'_, SqliteRow> for Occupant {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        Ok(Self {
            name: Name::stored(row.try_get("name")?),
            holder: Holder::stored(row.try_get("holder")?),
            left: row.try_get("has_left")?,
        })
    }
}

fn heading(row: &SqliteRow, seats: Vec<Occupant>) -> sqlx::Result<Heading> {
    let package = row.try_get::<Option<_>, _>("package")?.map(PackageId);
    Ok(Heading { game: from_json(row, "game")?, package, room: from_json(row, "room")?, seats })
}

fn past_match(row: &SqliteRow) -> sqlx::Result<PastMatch> {
    Ok(PastMatch {
        id: MatchId::from(row.try_get::<String, _>("id")?),
        game: from_json(row, "game")?,
        ended_at: row.try_get("ended_at")?,
        players: row.try_get("players")?,
        others: from_json(row, "others")?,
        placing: from_json(row, "placing")?,
    })
}

impl Store {
    /// The matches that never ended, each with when that was first noticed. For a starting server.
    pub async fn interrupted_matches(&self, now: u64) -> Result<Vec<(Heading, u64)>, StoreError> {
        let noticed = sqlx::query(
            "UPDATE matches SET interrupted_at = $1 WHERE ended_at IS NULL AND interrupted_at IS NULL",
        );
        // A full disk must not keep the server from starting; the hour then counts from this start.
        if let Err(error) = noticed.bind(now.cast_signed()).execute(&self.0).await {
            tracing::error!("The store failed: {error}");
        }
        let mut seats = HashMap::<String, Vec<_>>::new();
        let all = sqlx::query(
            "SELECT seats.* FROM matches CROSS JOIN seats ON match = id
             WHERE ended_at IS NULL ORDER BY seat",
        );
        for row in all.fetch_all(&self.0).await? {
            seats.entry(row.try_get("match")?).or_default().push(Occupant::from_row(&row)?);
        }
        let all = sqlx::query(
            "SELECT id, game, package, room, interrupted_at FROM matches WHERE ended_at IS NULL",
        );
        let rows = all.fetch_all(&self.0).await?;
        let read = rows.iter().map(|row| {
            let seats = seats.remove(row.try_get::<&str, _>("id")?).unwrap_or_default();
            Ok((
                heading(row, seats)?,
                row.try_get::<Option<u64>, _>("interrupted_at")?.unwrap_or(now),
            ))
        });
        read.collect()
    }

    pub async fn stored_match(&self, id: &MatchId) -> Result<Option<StoredMatch>, StoreError> {
        let id = id.to_string();
        let query = sqlx::query("SELECT * FROM matches WHERE id = $1");
        let Some(row) = query.bind(&id).fetch_optional(&self.0).await? else { return Ok(None) };
        let seats = sqlx::query_as("SELECT * FROM seats WHERE match = $1 ORDER BY seat");
        let seats = seats.bind(&id).fetch_all(&self.0).await?;
        let lines = sqlx::query_scalar(
            "SELECT coalesce(group_concat(entries, '' ORDER BY first), '') FROM journal WHERE match = $1",
        );
        let lines = lines.bind(&id).fetch_one(&self.0).await?;
        Ok(Some(StoredMatch {
            heading: heading(&row, seats)?,
            transcript: Transcript::new(from_json(&row, "setup")?, lines),
            is_over: row.try_get::<Option<i64>, _>("ended_at")?.is_some(),
        }))
    }

    pub async fn history(&self, holder: &Holder, offset: usize) -> Result<History, StoreError> {
        let holder = holder.to_string();
        let rows = sqlx::query(
            "SELECT id, game, ended_at, placing,
                (SELECT count(*) FROM seats WHERE match = matches.id) AS players,
                (SELECT json_group_array(shown) FROM (
                    SELECT coalesce(room -> 'aliases' ->> format('$.%d.name', seat), name) AS shown FROM seats
                    WHERE match = matches.id AND seat != own.seat ORDER BY seat LIMIT $4)) AS others
             FROM seats AS own JOIN matches ON matches.id = own.match
             WHERE holder = $1 AND ended_at IS NOT NULL ORDER BY ended_at DESC LIMIT $2 OFFSET $3",
        )
        .bind(&holder)
        .bind(row_count(HISTORY_PAGE))
        .bind(row_count(offset))
        .bind(OTHERS_NAMED)
        .fetch_all(&self.0)
        .await?;
        let total = sqlx::query_scalar("SELECT count(placing) FROM seats WHERE holder = $1");
        let total: u32 = total.bind(&holder).fetch_one(&self.0).await?;
        let tallies = sqlx::query_as(
            "SELECT game, played, won FROM tallies WHERE holder = $1 AND played > 0 ORDER BY game",
        );
        let tallies = tallies.bind(&holder).fetch_all(&self.0).await?.into_iter();
        Ok(History {
            total: total as usize,
            matches: rows.iter().map(past_match).collect::<Result<_, _>>()?,
            tallies: tallies
                .map(|(game, played, won)| (GameId(game), Tally { played, won }))
                .collect(),
        })
    }

    pub async fn leaderboard(&self, game: &GameId) -> Result<Vec<(Name, Tally)>, StoreError> {
        let query = sqlx::query_as(
            "SELECT name, played, won FROM tallies JOIN accounts ON accounts.id = account
             WHERE game = $1 AND played > 0 ORDER BY won DESC, played, last_at LIMIT $2",
        );
        let rows = query.bind(&game.0).bind(row_count(LEADERBOARD_ROWS)).fetch_all(&self.0).await?;
        Ok(rows
            .into_iter()
            .map(|(name, played, won)| (Name::stored(name), Tally { played, won }))
            .collect())
    }

    /// Forgets the matches that ended before then, the guests not seen since, and the packages
    /// that nothing needs any more. Returns how many matches that was.
    pub async fn prune(&self, before: u64) -> Result<u64, StoreError> {
        // A few at a time, since moves wait while the file is being written.
        let some =
            "DELETE FROM matches WHERE id IN (SELECT id FROM matches WHERE ended_at < $1 LIMIT 20)";
        let mut removed = 0;
        while let rows @ 1.. =
            sqlx::query(some).bind(before.cast_signed()).execute(&self.0).await?.rows_affected()
        {
            removed += rows;
        }
        let guests = sqlx::query("DELETE FROM tallies WHERE account IS NULL AND last_at < $1");
        guests.bind(before.cast_signed()).execute(&self.0).await?;
        drop_unused_packages(&mut *self.0.acquire().await?).await?;
        Ok(removed)
    }
}
