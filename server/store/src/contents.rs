//! A match's setup. Its content is stored apart and by hash, so that matches which were dealt the
//! same items, in whatever order, share one copy. A host's own deck is stored whole, and so
//! is a set that a room holds.

use std::collections::BTreeSet;

use parlor_core::journal::{MatchHeader, Record};
use parlor_core::owner::SeatOwner;
use parlor_engine::catalogue::{ContentSet, picture_of};
use parlor_shared::game::Setup;
use parlor_shared::ids::MatchId;
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::Store;
use crate::error::StoreError;
use crate::space::Space;
use crate::sql::{Db, Row, read_optional, sql, to_json};

/// Estimates of what a match and a seat take in their other columns and in indexes.
const MATCH_BYTES: usize = 2048;
const SEAT_BYTES: usize = 128;

/// What is written when a match starts.
pub struct NewMatch {
    /// JSON, in which each item of the content is an index into `content`.
    pub setup: String,
    content: Option<Content>,
    /// Whose share it counts against. A room that is run from the console is no player's.
    host: Option<SeatOwner>,
    /// Its size, not counting the content.
    pub bytes: usize,
}

pub struct Content {
    pub hash: String,
    /// JSON: each item once, sorted.
    items: String,
    /// The hashes of the items' pictures.
    pictures: BTreeSet<String>,
}

impl Content {
    /// Also gives the index of each of the `listed` in it. There is no content without items.
    pub fn of(
        listed: &[String],
        unlisted: &[String],
        pictures: BTreeSet<String>,
    ) -> (Option<Self>, Vec<usize>) {
        let sorted = BTreeSet::from_iter(listed.iter().chain(unlisted).map(String::as_str));
        let texts = Vec::from_iter(sorted);
        let indexes =
            listed.iter().map(|item| texts.partition_point(|other| *other < item.as_str()));
        let items = (!texts.is_empty()).then(|| format!("[{}]", texts.join(",")));
        let content =
            items.map(|items| Self { hash: hex::encode(Sha256::digest(&items)), items, pictures });
        (content, indexes.collect())
    }

    /// Nothing, if it is stored already.
    pub async fn added_bytes(&self, db: Db<'_>) -> sqlx::Result<usize> {
        let stored = sql("SELECT 1 FROM contents WHERE hash = $1").bind(&self.hash).row(db).await?;
        Ok(if stored.is_some() { 0 } else { self.items.len() })
    }

    pub async fn store(&self, mut db: Db<'_>, host: Option<&SeatOwner>) -> sqlx::Result<()> {
        let Self { hash, items, pictures } = self;
        // The update changes nothing, but its lock keeps another node from pruning the row.
        let add = sql("INSERT INTO contents VALUES ($1, $2, $3, $4)
             ON CONFLICT (hash) DO UPDATE SET bytes = $3 WHERE FALSE");
        let add = add.bind(hash).bind(host.map(SeatOwner::to_string)).bind(items.len()).bind(items);
        if add.run(db.reborrow()).await? > 0 {
            for picture in pictures {
                let add = sql("INSERT INTO content_pictures VALUES ($1, $2)");
                add.bind(hash).bind(picture).run(db.reborrow()).await?;
            }
        }
        Ok(())
    }
}

impl NewMatch {
    pub fn of(header: &MatchHeader, setup: &Setup) -> sqlx::Result<Self> {
        let dealt = Vec::from_iter(setup.content.iter().map(Value::to_string));
        let own_deck = header.own_deck.as_ref().map_or(&[][..], |deck| &deck.items);
        let pictures = setup.content.iter().filter_map(picture_of).map(str::to_owned).collect();
        let (content, indexes) = Content::of(&dealt, own_deck, pictures);
        let indexes = indexes.into_iter().map(Value::from).collect();
        let setup = to_json(&Setup { content: indexes, ..setup.clone() })?;
        let host = header.host().filter(|_| header.room.operator.is_none());
        let bytes = MATCH_BYTES + SEAT_BYTES * header.seats.len() + setup.len();
        Ok(Self { setup, content, host: host.map(|host| host.owner.clone()), bytes })
    }

    pub fn content_hash(&self) -> Option<&String> {
        self.content.as_ref().map(|content| &content.hash)
    }

    pub fn charged_to(&self) -> Option<String> {
        self.host.as_ref().map(SeatOwner::to_string)
    }

    /// Fails with a refusal unless the store and the host's share have room for the match.
    pub async fn admit(&self, mut db: Db<'_>, space: &Space) -> Result<(), StoreError> {
        let content = match &self.content {
            Some(content) => content.added_bytes(db.reborrow()).await?,
            None => 0,
        };
        space.admit(db, self.host.as_ref(), self.bytes + content).await
    }

    pub async fn store_content(&self, db: impl Into<Db<'_>>) -> sqlx::Result<()> {
        let Some(content) = &self.content else { return Ok(()) };
        content.store(db.into(), self.host.as_ref()).await
    }
}

/// If the record ends a match, its host is charged one player's part of its moves, so that a teacher
/// does not pay for a whole hall.
pub async fn charge_moves(db: impl Into<Db<'_>>, record: &Record) -> sqlx::Result<()> {
    let Record::Ended { id, .. } = record else { return Ok(()) };
    let charge = sql("UPDATE matches SET bytes = bytes + coalesce(
            (SELECT sum(octet_length(entries)) FROM journal WHERE match = $1)
            / nullif((SELECT count(*) FROM seats WHERE match = $1 AND holder != $2), 0), 0)
         WHERE id = $1");
    charge.bind(id.to_string()).bind(SeatOwner::Bot.to_string()).run(db).await.map(drop)
}

impl Store {
    pub async fn setup_of(&self, id: &MatchId) -> Result<Option<Setup>, StoreError> {
        let query = sql(
            "SELECT setup, items FROM matches LEFT JOIN contents ON hash = content WHERE id = $1",
        );
        read_optional(query.bind(id.to_string()).row(&self.pool).await?, setup)
    }

    pub(crate) async fn own_deck_of(
        &self,
        header: &MatchHeader,
    ) -> Result<Option<ContentSet>, StoreError> {
        if !header.room.has_own_deck {
            return Ok(None);
        }
        let query = sql("SELECT items FROM matches JOIN contents ON hash = content WHERE id = $1");
        let row = query.bind(header.id().to_string()).row(&self.pool).await?;
        let cards = read_optional(row, |row| row.json::<Vec<Value>>("items"))?;
        Ok(cards.map(|cards| ContentSet::deck_for(&header.game.id, cards)))
    }
}

fn setup(row: &Row) -> sqlx::Result<Setup> {
    let mut setup: Setup = row.json("setup")?;
    // A match from release 0.1.0 has its items in the setup itself.
    let Some(items) = row.get::<Option<String>>("items")? else { return Ok(setup) };
    let items: Vec<Value> = serde_json::from_str(&items).map_err(sqlx::Error::decode)?;
    for dealt in &mut setup.content {
        let item = dealt.as_u64().and_then(|index| items.get(index as usize));
        *dealt = item.ok_or_else(|| sqlx::Error::Decode("an item is missing".into()))?.clone();
    }
    Ok(setup)
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    #[tokio::test]
    async fn a_host_is_charged_one_persons_part_of_the_moves() {
        let folder = TempDir::new().unwrap();
        let Store { pool, .. } = Store::open(folder.path()).await.unwrap();
        for statement in [
            "INSERT INTO matches (id, game, room, setup, started_at, bytes)
             VALUES ('1-1', '{}', '{}', '{}', 0, 100)",
            "INSERT INTO seats (match, seat, name, holder) VALUES
             ('1-1', 0, 'Ada', 'guest:a'), ('1-1', 1, 'Ben', 'guest:b'), ('1-1', 2, 'Pawn', 'bot')",
            "INSERT INTO journal VALUES ('1-1', 0, '12345678'), ('1-1', 1, '1234')",
        ] {
            sql(statement).run(&pool).await.unwrap();
        }
        let id = "1-1".to_owned().into();
        let ended = Record::Ended { id, game: "quiz".into(), placings: Vec::new() };
        charge_moves(&pool, &ended).await.unwrap();
        let row = sql("SELECT bytes FROM matches").row(&pool).await.unwrap().unwrap();
        assert_eq!(row.get::<u64>("bytes").unwrap(), 106);
    }
}
