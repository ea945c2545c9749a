//! Stored rooms, and their hosts' own sets.

use std::sync::Arc;

use parlor_core::interrupted::InterruptedRoom;
use parlor_core::snapshot::{RoomRecord, RoomSnapshot, SetSlot, StoredRoom};
use parlor_engine::catalogue::ContentSet;
use parlor_shared::ids::RoomId;

use crate::Store;
use crate::cluster::NodeId;
use crate::error::StoreError;
use crate::sql::{Db, read_each, read_optional, sql, to_json};

impl Store {
    /// What a server that is not in a cluster finds when it starts.
    pub async fn interrupted_rooms(&self, now: u64) -> Result<Vec<InterruptedRoom>, StoreError> {
        let matches = self.interrupted_matches(now, false).await?;
        let rows = sql("SELECT id, state FROM rooms ORDER BY id").rows(&self.pool).await?;
        let rooms = rows.iter().filter_map(|row| {
            let read = || Ok::<_, sqlx::Error>((RoomId(row.get("id")?), row.json("state")?));
            // One damaged room must not keep the server from starting.
            read().inspect_err(|error| tracing::error!("A room could not be read: {error}")).ok()
        });
        Ok(InterruptedRoom::all(matches, rooms.collect()))
    }

    pub async fn room_snapshot(&self, room: RoomId) -> Result<Option<RoomSnapshot>, StoreError> {
        let query = sql("SELECT state FROM rooms WHERE id = $1").bind(room.0);
        read_optional(query.row(&self.pool).await?, |row| row.json("state"))
    }

    pub async fn room(&self, room: RoomId) -> Result<Option<StoredRoom>, StoreError> {
        let Some(snapshot) = self.room_snapshot(room).await? else { return Ok(None) };
        Ok(Some(StoredRoom { room, snapshot, sets: own_sets(&self.pool, room).await? }))
    }

    /// Fails with a refusal unless the store has room for a host's set.
    pub async fn admit_room_set(&self, bytes: usize) -> Result<(), StoreError> {
        match &self.space {
            Some(space) => space.admit((&self.pool).into(), None, bytes).await,
            None => Ok(()),
        }
    }
}

pub async fn own_sets(
    db: impl Into<Db<'_>>,
    room: RoomId,
) -> Result<Vec<(SetSlot, Arc<ContentSet>)>, StoreError> {
    let query = sql("SELECT slot, content FROM room_sets WHERE room = $1").bind(room.0);
    read_each(query.rows(db).await?, |row| Ok((row.json("slot")?, row.json("content")?)))
}

/// Call this inside a commit of the journal. On PostgreSQL a room belongs to a node, its `owner`.
pub async fn write_room(
    db: impl Into<Db<'_>>,
    owner: Option<NodeId>,
    room: RoomId,
    record: &RoomRecord,
) -> sqlx::Result<()> {
    let mut db = db.into();
    let about = |text| sql(text).bind(room.0);
    let statement = match (record, owner) {
        (RoomRecord::State(snapshot), None) => {
            about("INSERT OR REPLACE INTO rooms VALUES ($1, $2)").bind(to_json(snapshot)?)
        }
        (RoomRecord::State(snapshot), Some(owner)) => {
            let put = "INSERT INTO rooms (id, state, node) VALUES ($1, $2, $3)
                 ON CONFLICT (id) DO UPDATE SET state = $2, node = $3";
            about(put).bind(to_json(snapshot)?).bind(u64::from(owner.0))
        }
        (RoomRecord::Set(slot, Some(set)), _) => {
            let put = "INSERT INTO room_sets VALUES ($1, $2, $3)
                 ON CONFLICT (room, slot) DO UPDATE SET content = $3";
            about(put).bind(to_json(slot)?).bind(to_json(set)?)
        }
        (RoomRecord::Set(slot, None), _) => {
            about("DELETE FROM room_sets WHERE room = $1 AND slot = $2").bind(to_json(slot)?)
        }
        (RoomRecord::Closed, _) => {
            about("DELETE FROM room_sets WHERE room = $1").run(db.reborrow()).await?;
            about("DELETE FROM rooms WHERE id = $1")
        }
    };
    statement.run(db).await.map(drop)
}
