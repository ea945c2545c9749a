//! A cluster's registry in PostgreSQL: its nodes, and which of them has the lobby and each room.
//!
//! Only PostgreSQL's clock is asked whether a lease has run out. Even so a lease is only a way of
//! noticing a failure. What rules out two owners is that replacing a node deletes its row, and
//! that it cannot write to the journal without that row.

mod large_messages;
mod nodes;
mod rooms;
mod settings;
mod view;

use sqlx::PgPool;

pub use self::nodes::{NodeMode, Renewal};
pub use self::view::{ClusterView, LEASE, NodeId};
use crate::Store;
use crate::error::StoreError;

#[derive(Clone)]
pub struct ClusterRegistry {
    pub(crate) pool: PgPool,
}

impl Store {
    /// `None` on SQLite, where the data folder's lock keeps a second server out.
    pub fn cluster_registry(&self) -> Option<ClusterRegistry> {
        self.postgres().map(|pool| ClusterRegistry { pool: pool.clone() })
    }
}

impl ClusterRegistry {
    pub async fn cluster_name(&self) -> Result<String, StoreError> {
        Ok(sqlx::query_scalar("SELECT name FROM cluster").fetch_one(&self.pool).await?)
    }

    /// PostgreSQL's time, in milliseconds since 1970.
    pub async fn time(&self) -> Result<u64, StoreError> {
        let time =
            sqlx::query_scalar("SELECT (extract(epoch FROM clock_timestamp()) * 1000)::bigint");
        Ok(i64::cast_unsigned(time.fetch_one(&self.pool).await?))
    }
}
