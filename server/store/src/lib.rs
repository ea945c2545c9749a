//! Stores what outlives the process, in SQLite in the data folder or in a PostgreSQL database.
//! All SQL is in this crate.

mod accounts;
mod backup;
mod bans;
mod cluster;
mod contents;
pub mod data_folder;
mod error;
mod games;
mod hosted;
mod journal;
mod matches;
mod move_log;
mod open;
mod operators;
mod pictures;
mod postgres;
mod pruning;
mod reviews;
mod room_sets;
mod rooms;
mod schema;
mod secret_url;
mod sets;
mod space;
mod sql;
mod transfer;

use std::sync::Arc;

pub use accounts::{Account, AccountId};
pub use backup::{Backup, Existing, back_up};
pub use cluster::{ClusterRegistry, ClusterView, LEASE, NodeId, NodeMode, Renewal};
pub use error::StoreError;
pub use games::{PutOutcome, StoredGame, StoredPackage};
pub use journal::JournalStore;
pub use secret_url::SecretUrl;
pub use sets::{SetFilter, StoredSet};
pub use space::{Limits, Shortage};
pub use transfer::transfer;

use self::space::Space;
use self::sql::Pool;

/// The database. Each module adds the methods for its own tables.
#[derive(Clone)]
pub struct Store {
    pool: Pool,
    /// The limits on what is stored. Only a server's store has any.
    space: Option<Arc<Space>>,
}

impl Store {
    fn unlimited(pool: Pool) -> Self {
        Self { pool, space: None }
    }
}
