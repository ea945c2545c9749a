//! What keeps this server from playing, if anything does. With SQLite nothing ever does.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Outage {
    #[error("PostgreSQL cannot be reached.")]
    Database,
    #[error("NATS cannot be reached.")]
    Broker,
    #[error("This node has been replaced, and is joining the cluster again.")]
    Expelled,
}

const OUTAGES: [Outage; 3] = [Outage::Database, Outage::Broker, Outage::Expelled];

#[derive(Default)]
pub struct Health {
    outages: [AtomicBool; OUTAGES.len()],
    is_failing_over: AtomicBool,
}

impl Health {
    /// While there is one, requests are refused.
    pub fn outage(&self) -> Option<Outage> {
        OUTAGES.into_iter().find(|outage| self.has(*outage))
    }

    pub fn has(&self, outage: Outage) -> bool {
        self.outages[outage as usize].load(Relaxed)
    }

    /// Returns whether that is news.
    pub fn set(&self, outage: Outage, is_on: bool) -> bool {
        self.outages[outage as usize].swap(is_on, Relaxed) != is_on
    }

    /// Another node is failing or leaving. Play goes on, but some players' mail waits.
    pub fn set_failing_over(&self, is: bool) {
        self.is_failing_over.store(is, Relaxed);
    }

    pub fn may_keep_players_waiting(&self) -> bool {
        self.is_failing_over.load(Relaxed) || self.outage().is_some()
    }
}
