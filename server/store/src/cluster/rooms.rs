//! The rooms of a cluster, and their passing from one node to another.

use std::ops::RangeInclusive;

use parlor_core::snapshot::{RoomRecord, StoredRoom};
use parlor_shared::ids::RoomId;
use sqlx::PgConnection;

use super::ClusterRegistry;
use super::view::NodeId;
use crate::error::StoreError;
use crate::room_sets::own_sets;
use crate::rooms::write_room;

impl ClusterRegistry {
    /// The rooms that a node was given in these versions of the cluster.
    pub async fn orphans(
        &self,
        node: NodeId,
        versions: RangeInclusive<u64>,
    ) -> Result<Vec<StoredRoom>, StoreError> {
        let given = sqlx::query_as(
            "SELECT id, state FROM rooms WHERE in_cluster AND node = $1 AND moved_in BETWEEN $2 AND $3",
        );
        let given = given.bind(i64::from(node.0)).bind(versions.start().cast_signed());
        let mut db = self.pool.acquire().await?;
        let rows: Vec<(i64, String)> =
            given.bind(versions.end().cast_signed()).fetch_all(&mut *db).await?;
        let mut orphans = Vec::new();
        for (id, state) in rows {
            let room = RoomId(id.cast_unsigned());
            match serde_json::from_str(&state) {
                Ok(snapshot) => {
                    let sets = own_sets(&mut *db, room).await?;
                    orphans.push(StoredRoom { room, snapshot, sets });
                }
                // The other rooms are still taken over. The next lobby offers this one's match as
                // interrupted.
                Err(error) => {
                    tracing::error!("A room could not be taken over: {error}");
                    write_room(&mut *db, Some(node.0), room, &RoomRecord::Closed).await?;
                }
            }
        }
        Ok(orphans)
    }
}

/// Gives each room without a node to the node with the fewest rooms, preferring those with a valid lease.
pub(super) async fn assign_orphans(db: &mut PgConnection, version: i64) -> sqlx::Result<()> {
    let orphans = sqlx::query_scalar("SELECT id FROM rooms WHERE node IS NULL");
    let orphans: Vec<i64> = orphans.fetch_all(&mut *db).await?;
    let loads = sqlx::query_as(
        "SELECT expires_at < now(), (SELECT count(*) FROM rooms WHERE node = nodes.id), id FROM nodes",
    );
    let mut loads: Vec<(bool, i64, i64)> = loads.fetch_all(&mut *db).await?;
    let new_owners = orphans.iter().map(|_| {
        let (_, load, node) = loads.iter_mut().min()?;
        *load += 1;
        Some(*node)
    });
    let new_owners = Vec::from_iter(new_owners);
    let give = sqlx::query(
        "UPDATE rooms SET node = given.node, moved_in = $3
         FROM unnest($1, $2) AS given (id, node) WHERE rooms.id = given.id",
    );
    give.bind(orphans).bind(new_owners).bind(version).execute(db).await.map(drop)
}
