//! Counts work in progress against a limit that may change at any time.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

#[derive(Clone, Default)]
pub struct Quota(Arc<AtomicUsize>);

/// One place in a [`Quota`], given back when it is dropped.
pub struct Slot(Quota);

impl Quota {
    /// `None` if `max` places are taken.
    pub fn take(&self, max: usize) -> Option<Slot> {
        let taken = self.0.fetch_update(Relaxed, Relaxed, |n| (n < max).then_some(n + 1));
        taken.ok().map(|_| Slot(self.clone()))
    }

    pub fn taken(&self) -> usize {
        self.0.load(Relaxed)
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        self.0.0.fetch_sub(1, Relaxed);
    }
}
