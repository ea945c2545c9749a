//! The sets that hosts have given their rooms. Their items are stored as content, so a match that is
//! dealt them all needs no second copy.

use std::sync::Arc;

use parlor_core::owner::SeatOwner;
use parlor_core::snapshot::SetSlot;
use parlor_engine::catalogue::ContentSet;
use parlor_shared::ids::RoomId;
use serde_json::value::RawValue;

use crate::Store;
use crate::contents::Content;
use crate::error::StoreError;
use crate::sql::{Db, Row, read_each, sql, to_json};

impl Store {
    /// Fails with a refusal unless the store and the host's share have room for the set.
    pub async fn admit_room_set(
        &self,
        host: &SeatOwner,
        set: &ContentSet,
    ) -> Result<(), StoreError> {
        let (Some(content), _) = Content::of(&set.items, &[], Default::default()) else {
            return Ok(());
        };
        self.admit(&self.pool, host, content.added_bytes((&self.pool).into()).await?).await
    }
}

pub async fn own_sets(
    db: impl Into<Db<'_>>,
    room: RoomId,
) -> Result<Vec<(SetSlot, Arc<ContentSet>)>, StoreError> {
    let query =
        sql("SELECT slot, own_set, items FROM room_sets LEFT JOIN contents ON hash = content
         WHERE room = $1 ORDER BY slot");
    read_each(query.bind(room.0).rows(db).await?, |row| Ok((row.json("slot")?, set(row)?.into())))
}

fn set(row: &Row) -> sqlx::Result<ContentSet> {
    let mut set: ContentSet = row.json("own_set")?;
    // A set from release 0.1.0 has its items in itself.
    let Some(items) = row.get::<Option<String>>("items")? else { return Ok(set) };
    let items: Vec<&RawValue> = serde_json::from_str(&items).map_err(sqlx::Error::decode)?;
    for listed in &mut set.items {
        let item = listed.parse().ok().and_then(|index: usize| items.get(index));
        *listed =
            item.ok_or_else(|| sqlx::Error::Decode("an item is missing".into()))?.get().into();
    }
    Ok(set)
}

pub async fn add(
    mut db: Db<'_>,
    room: RoomId,
    slot: &SetSlot,
    set: &ContentSet,
    host: Option<&SeatOwner>,
) -> sqlx::Result<()> {
    let (content, indexes) = Content::of(&set.items, &[], set.pictures());
    if let Some(content) = &content {
        content.store(db.reborrow(), host).await?;
    }
    let listed = ContentSet {
        kind: set.kind.clone(),
        title: set.title.clone(),
        items: indexes.iter().map(usize::to_string).collect(),
        defaults: set.defaults.clone(),
    };
    let add = sql("INSERT INTO room_sets VALUES ($1, $2, $3, $4)").bind(room.0);
    let add = add.bind(to_json(slot)?).bind(to_json(&listed)?);
    add.bind(content.map(|content| content.hash)).run(db).await.map(drop)
}

/// Removes one of a room's sets, or all. What nothing else uses is freed at once, so that a host
/// who tries many sets does not use up their share.
pub async fn remove(mut db: Db<'_>, room: RoomId, slot: Option<&SetSlot>) -> sqlx::Result<()> {
    let remove = sql(
        "DELETE FROM room_sets WHERE room = $1 AND slot = coalesce($2, slot) RETURNING content",
    );
    let remove = remove.bind(room.0).bind(slot.map(to_json).transpose()?);
    for row in remove.rows(db.reborrow()).await? {
        let free = sql("DELETE FROM contents WHERE hash = $1
             AND NOT EXISTS (SELECT 1 FROM matches WHERE content = hash)
             AND NOT EXISTS (SELECT 1 FROM room_sets WHERE content = hash)");
        free.bind(row.get::<Option<String>>("content")?).run(db.reborrow()).await?;
    }
    Ok(())
}
