//! When a room stores its snapshot.
//!
//! In a cluster it does so whenever it changes, for another node to take over. Otherwise it does so
//! only once it has something to resume, and not during a match, whose own header has the members.

use std::time::Duration;

use crate::feed::Batch;

/// The least time between two snapshots that nothing waits for, outside a cluster.
const INTERVAL: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Storage {
    is_in_cluster: bool,
    is_stored: bool,
    batch: Batch,
    /// The host has changed something that is not to be shown before it is stored.
    is_required: bool,
}

impl Storage {
    pub fn set_in_cluster(&mut self, is_in_cluster: bool) {
        self.is_in_cluster = is_in_cluster;
    }

    pub fn is_in_cluster(&self) -> bool {
        self.is_in_cluster
    }

    /// From its first snapshot on, a room keeps it current until it closes.
    pub fn is_stored(&self) -> bool {
        self.is_in_cluster || self.is_stored
    }

    pub fn note_stored(&mut self) {
        self.is_stored = true;
    }

    pub fn require(&mut self) {
        self.is_required = true;
    }

    pub fn take_required(&mut self) -> bool {
        std::mem::take(&mut self.is_required)
    }

    /// The room has changed.
    pub fn mark(&mut self, is_playing: bool) {
        if self.is_in_cluster || (self.is_stored && !is_playing) {
            self.batch.mark();
        }
    }

    pub fn hurry(&mut self) {
        self.batch.hurry();
    }

    pub fn due_at(&self) -> Option<u64> {
        self.batch.due_at()
    }

    /// Whether to store a snapshot now.
    pub fn take_due(&mut self, now: u64) -> bool {
        self.batch.take(now, if self.is_in_cluster { Duration::ZERO } else { INTERVAL })
    }
}
