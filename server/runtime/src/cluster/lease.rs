//! Renews this node's lease, expels the nodes whose leases have run out, and delivers each new
//! view.

use std::net::SocketAddr;
use std::sync::Arc;

use anyhow::bail;
use parlor_core::snapshot::StoredRoom;
use parlor_store::{ClusterRegistry, ClusterView, LEASE, NodeId, NodeMode, StoreError};
use tokio::sync::{Notify, mpsc, watch};
use tokio::time::{Instant, sleep, timeout};
use tokio_util::task::AbortOnDropHandle;

use super::timing::HEARTBEAT_INTERVAL;
use crate::ops::health::Outage;
use crate::switchboard::Switchboard;

/// Waits for a crashed server's lease to run out. Fails if a running server cannot share the
/// database.
pub async fn register_node(
    registry: &ClusterRegistry,
    me: NodeId,
    address: SocketAddr,
    mode: NodeMode,
) -> anyhow::Result<()> {
    let last_try = Instant::now() + LEASE + 2 * HEARTBEAT_INTERVAL;
    while let Some(other) = registry.join(me, address, mode).await? {
        if Instant::now() > last_try {
            bail!(
                "the server at {other} is using this database; to share it, start both with --nats"
            );
        }
        sleep(HEARTBEAT_INTERVAL / 2).await;
    }
    Ok(())
}

pub struct Lease {
    views: mpsc::UnboundedReceiver<(ClusterView, Vec<StoredRoom>)>,
    /// When the lease runs out. Until then no other node will replace this one.
    expires_at: watch::Receiver<Instant>,
    wake: Arc<Notify>,
    _task: AbortOnDropHandle<()>,
}

impl Lease {
    pub fn start(registry: ClusterRegistry, me: NodeId, switchboard: Switchboard) -> Self {
        let (view_sender, views) = mpsc::unbounded_channel();
        let (renewed, expires_at) = watch::channel(Instant::now());
        let wake = Arc::new(Notify::new());
        let now = Instant::now();
        let renewer = Renewer {
            registry,
            me,
            switchboard,
            view_sender,
            renewed,
            version: 0,
            steady_since: now,
            linked_since: now,
        };
        let task = AbortOnDropHandle::new(actix::spawn(renewer.run(wake.clone())));
        Self { views, expires_at, wake, _task: task }
    }

    /// The next view, with the rooms that this node must take over. `None` once this node has been
    /// replaced.
    pub async fn next_view(&mut self) -> Option<(ClusterView, Vec<StoredRoom>)> {
        self.views.recv().await
    }

    /// Fetches the view without waiting for the next renewal, when another node has a newer one.
    pub fn renew_now(&self) {
        self.wake.notify_one();
    }

    /// Waits until the lease is valid. Returns `false` if this node has been replaced.
    pub async fn holds_lease(&mut self) -> bool {
        self.expires_at.wait_for(|until| Instant::now() < *until).await.is_ok()
    }
}

struct Renewer {
    registry: ClusterRegistry,
    me: NodeId,
    switchboard: Switchboard,
    view_sender: mpsc::UnboundedSender<(ClusterView, Vec<StoredRoom>)>,
    renewed: watch::Sender<Instant>,
    version: u64,
    /// Since when this node has reached PostgreSQL without a break, and since when NATS as well.
    steady_since: Instant,
    linked_since: Instant,
}

impl Renewer {
    async fn run(mut self, wake: Arc<Notify>) {
        let switchboard = self.switchboard.clone();
        loop {
            let failure = match timeout(LEASE, self.renew()).await {
                Ok(Ok(false)) => return,
                Ok(Ok(true)) => None,
                Ok(Err(error)) => Some(error.to_string()),
                Err(_) => Some("it does not answer".to_owned()),
            };
            if failure.is_some() {
                self.steady_since = Instant::now();
                self.linked_since = Instant::now();
            }
            match (switchboard.health().set(Outage::Database, failure.is_some()), failure) {
                (true, Some(why)) => tracing::error!("PostgreSQL cannot be reached: {why}"),
                (true, None) => tracing::info!("PostgreSQL is back."),
                (false, _) => {}
            }
            let _ = timeout(HEARTBEAT_INTERVAL, wake.notified()).await;
        }
    }

    /// Returns whether this node is still a member.
    async fn renew(&mut self) -> Result<bool, StoreError> {
        let asked_at = Instant::now();
        let health = self.switchboard.health();
        let is_linked = !health.has(Outage::Broker) && !health.has(Outage::CutOff);
        if *self.renewed.borrow() < asked_at {
            self.steady_since = asked_at;
        }
        if !is_linked || self.steady_since == asked_at {
            self.linked_since = asked_at;
        }
        let Some(renewal) = self.registry.renew(self.me, is_linked).await? else {
            return Ok(false);
        };
        health.database_answered();
        self.renewed.send_replace(asked_at + LEASE);

        let view = renewal.view;
        if view.version > self.version {
            let orphans = self.registry.orphans(self.me, self.version + 1..=view.version).await?;
            self.version = view.version;
            let _ = self.view_sender.send((view, orphans));
        }
        // After an outage that may have hit every node, wait one lease before expelling any.
        let judges_links = renewal.any_unlinked && self.linked_since.elapsed() > LEASE;
        if (renewal.any_expired && self.steady_since.elapsed() > LEASE) || judges_links {
            for node in self.registry.remove_expired_nodes(judges_links).await? {
                tracing::warn!("Node {node} is out of reach, and has been replaced.");
            }
        }
        Ok(true)
    }
}
