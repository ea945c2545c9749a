//! Reading matches back.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use parlor_core::journal::{MatchHeader, Occupant, StoredMatch, Transcript};
use parlor_core::owner::{Alias, SeatOwner};
use parlor_engine::catalogue::PackageId;
use parlor_shared::game::{GameId, Seat};
use parlor_shared::ids::MatchId;
use parlor_shared::limits::{HISTORY_PAGE, LEADERBOARD_ROWS};
use parlor_shared::name::Name;
use parlor_shared::protocol::{History, PastMatch, Placing, Tally};
use serde::Deserialize;

use crate::Store;
use crate::error::StoreError;
use crate::sql::{Pool, Row, read_each, read_optional, sql};

/// Opponents named in a row of a player's history.
const OTHERS_NAMED: usize = 3;
/// About how many inputs of a journal are read at a time.
const JOURNAL_PAGE: usize = 2000;

pub struct JournalPage {
    pub lines: String,
    /// Where to ask for the next page.
    pub next: usize,
}

fn occupant(row: &Row) -> sqlx::Result<Occupant> {
    let owner = SeatOwner::stored(&row.get::<String>("holder")?);
    Ok(Occupant { name: row.get("name")?, owner, left: row.get("has_left")? })
}

fn header(row: &Row, seats: Vec<Occupant>) -> sqlx::Result<MatchHeader> {
    let package = row.get::<Option<_>>("package")?.map(PackageId);
    Ok(MatchHeader {
        game: row.json("game")?,
        package,
        room: row.json("room")?,
        seats,
        own_deck: None,
    })
}

fn tally(row: &Row) -> sqlx::Result<Tally> {
    Ok(Tally { played: row.get("played")?, won: row.get("won")? })
}

fn past_match(row: &Row) -> sqlx::Result<PastMatch> {
    #[derive(Deserialize)]
    struct Room {
        #[serde(default)]
        aliases: BTreeMap<Seat, Alias>,
    }

    let Room { mut aliases } = row.json("room")?;
    let own = Seat(row.get("seat")?);
    let names: String = row.get("first_names")?;
    let others = (0..).map(Seat).zip(names.lines()).filter(|(seat, _)| *seat != own);
    let others = others.take(OTHERS_NAMED).map(|(seat, typed)| {
        aliases.remove(&seat).map_or_else(|| Name::stored(typed.to_owned()), |alias| alias.name)
    });
    let placing: Placing = row.json("placing")?;
    // A winner always ranks first, so a first place that did not win means that nobody did.
    let is_draw =
        placing.rank == 1 && !placing.won && !placing.left && row.get::<u16>("firsts")? > 1;
    Ok(PastMatch {
        id: MatchId::from(row.get::<String>("id")?),
        game: row.json("game")?,
        ended_at: row.get("finished_at")?,
        players: row.get("players")?,
        others: others.collect(),
        placing,
        is_draw,
        had_bot: row.get::<u16>("bots")? > 0,
    })
}

impl Store {
    /// The matches that never ended, apart from those that are running in a cluster. They are
    /// marked as interrupted.
    pub async fn interrupted_matches(
        &self,
        now: u64,
        is_in_cluster: bool,
    ) -> Result<Vec<MatchHeader>, StoreError> {
        let noticed = sql(match self.pool {
            Pool::Sqlite(_) => {
                "UPDATE matches SET interrupted_at = $1 WHERE ended_at IS NULL AND interrupted_at IS NULL"
            }
            Pool::Postgres(_) => {
                "UPDATE matches SET interrupted_at = $1 WHERE ended_at IS NULL AND interrupted_at IS NULL
                 AND NOT EXISTS (SELECT FROM rooms WHERE in_cluster AND rooms.id::text = split_part(matches.id, '-', 1))"
            }
        });
        // A full disk must not keep the server from starting.
        if let Err(error) = noticed.bind(now).run(&self.pool).await {
            tracing::error!("The store failed: {error}");
        }
        // In a cluster, an unfinished match that is not marked is running on some node.
        let takes_unmarked = !is_in_cluster;
        let mut seats = HashMap::<String, Vec<_>>::new();
        let all = sql("SELECT seats.* FROM matches CROSS JOIN seats
             WHERE match = id AND ended_at IS NULL AND ($1 OR interrupted_at IS NOT NULL) ORDER BY seat");
        let all = all.bind(takes_unmarked);
        for row in all.rows(&self.pool).await? {
            seats.entry(row.get("match")?).or_default().push(occupant(&row)?);
        }
        let all = sql(
            "SELECT id, game, package, room FROM matches
             WHERE ended_at IS NULL AND ($1 OR interrupted_at IS NOT NULL) ORDER BY started_at, id",
        );
        let rows = all.bind(takes_unmarked).rows(&self.pool).await?;
        let read = rows.iter().map(|row| {
            let seats = seats.remove(&row.get::<String>("id")?).unwrap_or_default();
            header(row, seats)
        });
        Ok(read.collect::<sqlx::Result<_>>()?)
    }

    /// A match's header, and whether it is over.
    pub async fn header_of(&self, id: &MatchId) -> Result<Option<(MatchHeader, bool)>, StoreError> {
        let id = id.to_string();
        let query = sql("SELECT game, package, room, ended_at FROM matches WHERE id = $1");
        let Some(row) = query.bind(&id).row(&self.pool).await? else { return Ok(None) };
        let seats = sql("SELECT name, holder, has_left FROM seats WHERE match = $1 ORDER BY seat");
        let seats = read_each(seats.bind(&id).rows(&self.pool).await?, occupant)?;
        Ok(Some((header(&row, seats)?, row.get::<Option<i64>>("ended_at")?.is_some())))
    }

    /// The part of a match's journal that begins at `first`, or `None` past its end.
    pub async fn journal_page(
        &self,
        id: &MatchId,
        first: usize,
    ) -> Result<Option<JournalPage>, StoreError> {
        let query = sql("SELECT first, entries FROM journal WHERE match = $1 AND first >= $2
             AND first < $3 + (SELECT min(first) FROM journal WHERE match = $1 AND first >= $2)
             ORDER BY first");
        let rows =
            query.bind(id.to_string()).bind(first).bind(JOURNAL_PAGE).rows(&self.pool).await?;
        let Some(last) = rows.last() else { return Ok(None) };
        let lines =
            rows.iter().map(|row| row.get::<String>("entries")).collect::<Result<_, _>>()?;
        Ok(Some(JournalPage { lines, next: last.get::<usize>("first")? + 1 }))
    }

    /// How many inputs a match's journal has.
    pub async fn journal_length(&self, id: &MatchId) -> Result<usize, StoreError> {
        let last =
            sql("SELECT first, entries FROM journal WHERE match = $1 ORDER BY first DESC LIMIT 1");
        let length = read_optional(last.bind(id.to_string()).row(&self.pool).await?, |row| {
            Ok(row.get::<usize>("first")? + row.get::<String>("entries")?.lines().count())
        })?;
        Ok(length.unwrap_or(0))
    }

    /// A match with its whole journal, which a running match keeps in memory.
    pub async fn stored_match(&self, id: &MatchId) -> Result<Option<StoredMatch>, StoreError> {
        let Some((mut header, is_over)) = self.header_of(id).await? else { return Ok(None) };
        header.own_deck = self.own_deck_of(&header).await?.map(Arc::new);
        let Some(setup) = self.setup_of(id).await? else { return Ok(None) };
        let mut lines = String::new();
        let mut first = 0;
        while let Some(page) = self.journal_page(id, first).await? {
            lines += &page.lines;
            first = page.next;
        }
        Ok(Some(StoredMatch { header, transcript: Transcript::new(setup, lines), is_over }))
    }

    /// Leaves `titles` empty, for the caller to fill from the catalogue.
    pub async fn history(&self, owner: &SeatOwner, offset: usize) -> Result<History, StoreError> {
        let owner = owner.to_string();
        // Matches are deleted oldest first, so those that are kept have no gap between them.
        let kept = sql("SELECT
             coalesce((SELECT min(history_index) FROM seats WHERE holder = $1), 1) - 1 AS forgotten,
             coalesce((SELECT max(history_index) FROM seats WHERE holder = $1), 0) AS newest");
        let kept = read_optional(kept.bind(&owner).row(&self.pool).await?, |row| {
            Ok((row.get::<usize>("forgotten")?, row.get::<usize>("newest")?))
        })?;
        let (forgotten, newest) = kept.unwrap_or_default();
        let page = sql(r#"SELECT id, game, room, finished_at, seat, "placing",
                (SELECT max(seat) + 1 FROM seats WHERE match = id) AS players,
                (SELECT count(*) FILTER (WHERE holder = 'bot') FROM seats WHERE match = id) AS bots,
                (SELECT count(*) FROM seats WHERE match = id AND "placing" LIKE '%"rank":1,%') AS firsts,
                (SELECT string_agg(name, $5 ORDER BY seat) FROM seats
                    WHERE match = id AND seat <= $4) AS first_names
             FROM seats AS own JOIN matches ON id = own.match
             WHERE holder = $1 AND history_index <= $2 AND history_index > $2 - $3
             ORDER BY history_index DESC, own.match DESC"#);
        let page = page.bind(&owner).bind(newest.saturating_sub(offset)).bind(HISTORY_PAGE);
        let matches =
            read_each(page.bind(OTHERS_NAMED).bind("\n").rows(&self.pool).await?, past_match)?;
        let tallies = sql("SELECT * FROM tallies WHERE holder = $1 AND played > 0 ORDER BY game");
        let tallies = read_each(tallies.bind(&owner).rows(&self.pool).await?, |row| {
            Ok((GameId(row.get("game")?), tally(row)?))
        })?;
        Ok(History { total: newest - forgotten, matches, tallies, titles: Vec::new() })
    }

    pub async fn leaderboard(&self, game: &GameId) -> Result<Vec<(Name, Tally)>, StoreError> {
        let query = sql("SELECT name, played, won FROM tallies JOIN accounts ON id = account
             WHERE game = $1 AND played > 0 ORDER BY won DESC, played, last_at, account LIMIT $2");
        let rows = query.bind(&game.0).bind(LEADERBOARD_ROWS).rows(&self.pool).await?;
        read_each(rows, |row| Ok((row.get("name")?, tally(row)?)))
    }
}
