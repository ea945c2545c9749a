//! How a node joins the cluster, renews its lease and leaves.

use std::net::SocketAddr;

use sqlx::{PgConnection, Postgres, Transaction};

use super::ClusterRegistry;
use super::rooms::assign_orphans;
use super::view::{ClusterView, LEASE, NodeId};
use crate::error::StoreError;

/// Whether a server has the database to itself, or shares it with other nodes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NodeMode {
    Alone,
    Cluster,
}

pub struct Renewal {
    pub view: ClusterView,
    /// Whether another node's lease has run out.
    pub any_expired: bool,
    /// Whether another node has been without NATS for as long as a lease lasts.
    pub any_unlinked: bool,
}

impl ClusterRegistry {
    pub async fn next_node_id(&self) -> Result<NodeId, StoreError> {
        Ok(node(sqlx::query_scalar("SELECT nextval('node_ids')").fetch_one(&self.pool).await?))
    }

    /// The node with the lobby and its address, if it has reported a link to NATS within the lease.
    pub async fn live_lobby(&self) -> Result<Option<(NodeId, String)>, StoreError> {
        let lobby = sqlx::query_as(
            "SELECT id, address FROM cluster JOIN nodes ON id = lobby
             WHERE linked_at > now() - $1 AND NOT is_alone",
        );
        let lobby = lobby.bind(LEASE).fetch_optional(&self.pool).await?;
        Ok(lobby.map(|(id, address)| (node(id), address)))
    }

    /// If another server keeps this one from joining, returns that server's address.
    pub async fn join(
        &self,
        node_id: NodeId,
        address: SocketAddr,
        mode: NodeMode,
    ) -> Result<Option<String>, StoreError> {
        let mut db = self.begin_change().await?;
        let is_alone = mode == NodeMode::Alone;
        // If a server's session is gone it has crashed, and its lease need not run out first.
        let clear = sqlx::query(
            "DELETE FROM nodes WHERE (is_alone OR $1)
             AND (expires_at < now() OR renewed_by NOT IN (SELECT pid FROM pg_stat_activity))",
        );
        clear.bind(is_alone).execute(&mut *db).await?;
        let rival = sqlx::query_scalar("SELECT address FROM nodes WHERE is_alone OR $1");
        if let Some(rival) = rival.bind(is_alone).fetch_optional(&mut *db).await? {
            return Ok(Some(rival));
        }
        let add = sqlx::query(
            "INSERT INTO nodes VALUES ($1, $2, $3, now() + $4, now(), pg_backend_pid())",
        );
        let add = add.bind(i64::from(node_id.0)).bind(address.to_string()).bind(is_alone);
        add.bind(LEASE).execute(&mut *db).await?;
        finish_change(db).await?;
        Ok(None)
    }

    /// `None` if the node has been replaced. Until then, even an expired lease can be renewed.
    pub async fn renew(
        &self,
        node_id: NodeId,
        is_linked: bool,
    ) -> Result<Option<Renewal>, StoreError> {
        let renew = sqlx::query_as(
            "WITH renewed AS (
                UPDATE nodes SET expires_at = now() + $2, renewed_by = pg_backend_pid(),
                    linked_at = CASE WHEN $3 THEN now() ELSE linked_at END
                WHERE id = $1 RETURNING id)
             SELECT version, lobby, ARRAY (SELECT id FROM nodes ORDER BY id),
                EXISTS (SELECT FROM nodes WHERE id != $1 AND expires_at < now()),
                EXISTS (SELECT FROM nodes WHERE id != $1 AND linked_at < now() - $2)
             FROM cluster, renewed",
        );
        let renew = renew.bind(i64::from(node_id.0)).bind(LEASE).bind(is_linked);
        let found: Option<(i64, i64, Vec<i64>, bool, bool)> =
            renew.fetch_optional(&self.pool).await?;
        Ok(found.map(|(version, lobby, nodes, any_expired, any_unlinked)| {
            let nodes = nodes.into_iter().map(node).collect();
            let view = ClusterView { version: version.cast_unsigned(), nodes, lobby: node(lobby) };
            Renewal { view, any_expired, any_unlinked }
        }))
    }

    /// Removes the nodes whose leases have run out, and if asked those that have lost NATS.
    pub async fn remove_expired_nodes(
        &self,
        unlinked_too: bool,
    ) -> Result<Vec<NodeId>, StoreError> {
        let mut db = self.begin_change().await?;
        // A node that is in the middle of a commit is left for the next round.
        let expel = sqlx::query_scalar(
            "DELETE FROM nodes WHERE id IN (
                SELECT id FROM nodes WHERE expires_at < now() OR ($1 AND linked_at < now() - $2)
                FOR UPDATE SKIP LOCKED)
             RETURNING id",
        );
        let expelled: Vec<i64> = expel.bind(unlinked_too).bind(LEASE).fetch_all(&mut *db).await?;
        if !expelled.is_empty() {
            finish_change(db).await?;
        }
        Ok(expelled.into_iter().map(node).collect())
    }

    /// Returns the cluster's version after the node has left.
    pub async fn leave(&self, node_id: NodeId) -> Result<u64, StoreError> {
        let mut db = self.begin_change().await?;
        sqlx::query("DELETE FROM nodes WHERE id = $1")
            .bind(i64::from(node_id.0))
            .execute(&mut *db)
            .await?;
        Ok(finish_change(db).await?)
    }

    async fn begin_change(&self) -> sqlx::Result<Transaction<'static, Postgres>> {
        let mut db = self.pool.begin().await?;
        sqlx::query("SELECT FROM cluster FOR UPDATE").execute(&mut *db).await?;
        Ok(db)
    }
}

/// Gives the lobby and the rooms that lost their node to others, and returns the new version.
async fn finish_change(mut db: Transaction<'_, Postgres>) -> sqlx::Result<u64> {
    let version = next_version(&mut db).await?;
    assign_orphans(&mut db, version).await?;
    db.commit().await.map(|()| version.cast_unsigned())
}

/// The newest node gets the lobby, since a rolling restart will come to it last.
async fn next_version(db: &mut PgConnection) -> sqlx::Result<i64> {
    let advance = sqlx::query_scalar(
        "UPDATE cluster SET version = version + 1, lobby = coalesce(lobby, (
            SELECT id FROM nodes ORDER BY expires_at > now() DESC, id DESC LIMIT 1))
         RETURNING version",
    );
    advance.fetch_one(db).await
}

fn node(id: i64) -> NodeId {
    NodeId(id as u32)
}
