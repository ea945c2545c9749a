//! Limits what is stored: each player has a share, the server has a budget, and some of the disk
//! stays free. Past a limit new data is refused. Nothing is deleted to make room.

use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use parlor_core::owner::SeatOwner;
use parlor_shared::limits::{FREE_DISK_MIB, MIB, SMALL_WRITE_BYTES};
use parlor_shared::protocol::Refusal;

use crate::Store;
use crate::error::StoreError;
use crate::sql::{Db, Pool, sql};

/// Running matches may go on until the reserve, divided by this, is all that is free.
const MOVES_RESERVE_DIVISOR: u64 = 4;
/// Enough for SQLite's log, however small the disk.
const LEAST_RESERVE_MIB: u64 = 16;

const USED_BY_PLAYER: &str = "SELECT CAST(
      (SELECT coalesce(sum(bytes), 0) FROM matches WHERE charged_to = $1)
    + (SELECT coalesce(sum(bytes), 0) FROM contents WHERE charged_to = $1)
    + (SELECT coalesce(sum(octet_length(questions)), 0) FROM sets WHERE owner = $2)
    + (SELECT coalesce(sum(bytes), 0) FROM picture_owners
        JOIN pictures ON hash = picture WHERE holder = $1)
    + (SELECT coalesce(sum(octet_length(zip)), 0) FROM packages
        JOIN package_files ON package = id WHERE uploader = $2) AS BIGINT) AS bytes";

const USED_IN_SQLITE: &str = "SELECT (page_count - freelist_count) * page_size AS bytes
    FROM pragma_page_count, pragma_freelist_count, pragma_page_size";

/// PostgreSQL's files keep their size when rows are deleted. So once they near the budget, `$1`,
/// the rows are added up instead, which takes longer.
const USED_IN_POSTGRES: &str = "SELECT CAST(CASE WHEN files < $1 THEN files ELSE
      (SELECT coalesce(sum(greatest(bytes, octet_length(setup))), 0) FROM matches)
    + (SELECT coalesce(sum(bytes), 0) FROM contents)
    + (SELECT coalesce(sum(octet_length(questions)), 0) FROM sets)
    + (SELECT coalesce(sum(bytes), 0) FROM pictures)
    + (SELECT coalesce(sum(octet_length(zip)), 0) FROM package_files) END AS BIGINT) AS bytes
    FROM pg_database_size(current_database()) AS files";

/// The operator's settings of the same names.
#[derive(Clone, Copy)]
pub struct Limits {
    pub max_store_mib: u64,
    pub max_player_store_mib: u64,
    pub min_free_disk_mib: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Shortage {
    #[error("The disk is nearly full (min_free_disk_mib), so new data is refused.")]
    Disk,
    #[error("The store is nearly at its budget (max_store_mib), so new data is refused.")]
    Budget,
}

type CurrentLimits = Box<dyn Fn() -> Limits + Send + Sync>;

pub struct Space {
    limits: CurrentLimits,
    /// `None` on PostgreSQL, whose disk cannot be seen from here.
    folder: Option<PathBuf>,
    /// The last measurement, plus what has been admitted since.
    usage: Mutex<Usage>,
}

#[derive(Clone, Copy)]
struct Usage {
    stored: u64,
    disk_free: u64,
    disk_size: u64,
}

impl Usage {
    const UNKNOWN: Self = Self { stored: 0, disk_free: u64::MAX, disk_size: u64::MAX };

    /// The bytes of the disk that must stay free. Unless the operator says otherwise, a small disk keeps a tenth.
    fn reserve(&self, min_free_mib: Option<u64>) -> u64 {
        let usual =
            (self.disk_size / 10).clamp(in_bytes(LEAST_RESERVE_MIB), in_bytes(FREE_DISK_MIB));
        min_free_mib.map_or(usual, in_bytes)
    }
}

impl Space {
    pub fn new(limits: CurrentLimits, folder: Option<PathBuf>) -> Self {
        Self { limits, folder, usage: Mutex::new(Usage::UNKNOWN) }
    }

    /// Fails with the refusal unless there is room for `bytes` more of the owner's.
    pub async fn admit(
        &self,
        db: Db<'_>,
        owner: Option<&SeatOwner>,
        bytes: usize,
    ) -> Result<(), StoreError> {
        let bytes = bytes as u64;
        if self.shortage(bytes).is_some() {
            return Err(StoreError::NoRoom(Refusal::StorageFull));
        }
        if let Some(owner) = owner {
            let max_mib = (self.limits)().max_player_store_mib;
            let used = sql(USED_BY_PLAYER).bind(owner.to_string()).bind(owner.account());
            let used = used.row(db).await?.map_or(Ok(0), |row| row.get("bytes"))?;
            if !fits(used, bytes, max_mib) {
                return Err(StoreError::NoRoom(Refusal::StorageShareUsed { max_mib }));
            }
        }
        let mut usage = self.usage();
        usage.stored += bytes;
        usage.disk_free = usage.disk_free.saturating_sub(bytes);
        Ok(())
    }

    pub fn has_room_for_moves(&self) -> bool {
        let usage = *self.usage();
        usage.disk_free >= usage.reserve((self.limits)().min_free_disk_mib) / MOVES_RESERVE_DIVISOR
    }

    fn shortage(&self, adding: u64) -> Option<Shortage> {
        let limits = (self.limits)();
        let usage = *self.usage();
        if usage.disk_free < usage.reserve(limits.min_free_disk_mib) + adding {
            return Some(Shortage::Disk);
        }
        (!fits(usage.stored, adding, limits.max_store_mib)).then_some(Shortage::Budget)
    }

    async fn measure(&self, pool: &Pool) -> sqlx::Result<()> {
        let stored = match pool {
            Pool::Sqlite(_) => sql(USED_IN_SQLITE),
            Pool::Postgres(_) => {
                sql(USED_IN_POSTGRES).bind(in_bytes((self.limits)().max_store_mib) / 10 * 8)
            }
        };
        let stored = stored.row(pool).await?.map_or(Ok(0), |row| row.get("bytes"))?;
        let folder = self.folder.clone();
        let disk = tokio::task::spawn_blocking(move || fs4::statvfs(folder?).ok()).await;
        // Some file systems report no size at all.
        *self.usage() = match disk.ok().flatten().filter(|disk| disk.total_space() > 0) {
            Some(disk) => {
                Usage { stored, disk_free: disk.available_space(), disk_size: disk.total_space() }
            }
            None => Usage { stored, ..Usage::UNKNOWN },
        };
        Ok(())
    }

    fn usage(&self) -> MutexGuard<'_, Usage> {
        self.usage.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Store {
    /// Measures the store and its disk afresh. Returns why large writes are refused, if they are.
    pub async fn measure(&self) -> Result<Option<Shortage>, StoreError> {
        let Some(space) = &self.space else { return Ok(None) };
        space.measure(&self.pool).await?;
        Ok(space.shortage(SMALL_WRITE_BYTES as u64 + 1))
    }

    pub(crate) async fn admit(
        &self,
        db: impl Into<Db<'_>>,
        owner: &SeatOwner,
        bytes: usize,
    ) -> Result<(), StoreError> {
        match &self.space {
            Some(space) if bytes > 0 => space.admit(db.into(), Some(owner), bytes).await,
            _ => Ok(()),
        }
    }
}

/// The last tenth is kept for small writes, so that sets and games never leave no room to play.
fn fits(used: u64, adding: u64, max_mib: u64) -> bool {
    let max = in_bytes(max_mib);
    used + adding <= if adding > SMALL_WRITE_BYTES as u64 { max / 10 * 9 } else { max }
}

fn in_bytes(mib: u64) -> u64 {
    mib * MIB as u64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_disk_keeps_less_free_unless_the_operator_has_set_how_much() {
        let disk = |mib| Usage { disk_size: in_bytes(mib), ..Usage::UNKNOWN };
        let reserves = [50, 1000, 500_000].map(|mib| disk(mib).reserve(None));
        assert_eq!(reserves, [16, 100, FREE_DISK_MIB].map(in_bytes));
        assert_eq!(disk(1000).reserve(Some(900)), in_bytes(900));
    }
}
