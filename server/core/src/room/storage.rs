//! When a room stores its snapshot.
//!
//! In a cluster it does so whenever it changes, for another node to take over. Otherwise it does so
//! only once it has something to resume, and not during a match, whose own header has the members.

use std::time::Duration;

use crate::feed::Batch;

/// The least time between two snapshots that nothing waits for.
const INTERVAL: Duration = Duration::from_secs(1);
/// With no more scores than this in its standings, a cluster's room stores each change at once.
const FEW_SCORES: usize = 1000;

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

    /// For a change that a match's header would not keep.
    pub fn hurry_if_stored(&mut self) {
        if self.is_stored() {
            self.hurry();
        }
    }

    pub fn hurry(&mut self) {
        self.batch.hurry();
    }

    pub fn due_at(&self) -> Option<u64> {
        self.batch.due_at()
    }

    /// Whether to store a snapshot now.
    pub fn take_due(&mut self, now: u64, scores: impl FnOnce() -> usize) -> bool {
        let is_prompt = self.is_in_cluster && self.due_at().is_some() && scores() <= FEW_SCORES;
        self.batch.take(now, if is_prompt { Duration::ZERO } else { INTERVAL })
    }
}
