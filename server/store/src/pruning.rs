//! Deleting what has expired, and what nothing needs any more.

use crate::Store;
use crate::error::StoreError;
use crate::games::drop_unused_packages;
use crate::sql::sql;

impl Store {
    /// Deletes the matches that ended before then, and the tallies of guests who have not played
    /// since. Returns how many matches it deleted.
    pub async fn remove_matches_before(&self, before: u64) -> Result<u64, StoreError> {
        // A few at a time, since moves wait while the file is being written.
        let some = "DELETE FROM matches WHERE id IN (SELECT id FROM matches WHERE ended_at < $1
             ORDER BY ended_at LIMIT 20)";
        let mut removed = 0;
        while let rows @ 1.. = sql(some).bind(before).run(&self.pool).await? {
            removed += rows;
        }
        let guests = sql("DELETE FROM tallies WHERE account IS NULL AND last_at < $1");
        guests.bind(before).run(&self.pool).await?;
        Ok(removed)
    }

    pub async fn remove_expired_sessions(&self, now: u64) -> Result<(), StoreError> {
        sql("DELETE FROM sessions WHERE expires_at <= $1").bind(now).run(&self.pool).await?;
        Ok(())
    }

    /// Deletes the content and the versions of games that no match or room needs.
    pub async fn remove_unused(&self) -> Result<(), StoreError> {
        let some = "DELETE FROM contents WHERE hash IN (SELECT hash FROM contents
             WHERE NOT EXISTS (SELECT 1 FROM matches WHERE content = hash)
             AND NOT EXISTS (SELECT 1 FROM room_sets WHERE content = hash) LIMIT 20)";
        while sql(some).run(&self.pool).await? > 0 {}
        drop_unused_packages().row_exclusively(&self.pool).await?;
        Ok(())
    }
}
