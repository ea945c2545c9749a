//! Stored rooms.

use parlor_core::interrupted::InterruptedRoom;
use parlor_core::snapshot::{RoomRecord, RoomSnapshot, StoredRoom};
use parlor_shared::ids::RoomId;

use crate::Store;
use crate::error::StoreError;
use crate::room_sets::{self, own_sets};
use crate::sql::{Db, read_optional, sql, to_json};

impl Store {
    /// What a new lobby can offer: all that is stored, apart from the rooms that are open in a cluster.
    pub async fn interrupted_rooms(
        &self,
        now: u64,
        is_in_cluster: bool,
    ) -> Result<Vec<InterruptedRoom>, StoreError> {
        let matches = self.interrupted_matches(now, is_in_cluster).await?;
        let query = sql(match is_in_cluster {
            true => "SELECT id, state FROM rooms WHERE NOT in_cluster ORDER BY id",
            false => "SELECT id, state FROM rooms ORDER BY id",
        });
        let rows = query.rows(&self.pool).await?;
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
}

/// Call this inside a commit of the journal. On PostgreSQL a room belongs to a node, whose id is `owner`.
pub async fn write_room(
    db: impl Into<Db<'_>>,
    owner: Option<u32>,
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
            let put = "INSERT INTO rooms (id, state, node, in_cluster)
                 SELECT $1, $2, id, NOT is_alone FROM nodes WHERE id = $3
                 ON CONFLICT (id) DO UPDATE SET state = $2, node = $3, in_cluster = excluded.in_cluster";
            about(put).bind(to_json(snapshot)?).bind(u64::from(owner))
        }
        (RoomRecord::Set { slot, set, host }, _) => {
            room_sets::remove(db.reborrow(), room, Some(slot)).await?;
            let Some(set) = set else { return Ok(()) };
            return room_sets::add(db, room, slot, set, host.as_ref()).await;
        }
        (RoomRecord::Closed, _) => {
            room_sets::remove(db.reborrow(), room, None).await?;
            about("DELETE FROM rooms WHERE id = $1")
        }
    };
    statement.run(db).await.map(drop)
}
