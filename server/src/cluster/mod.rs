//! Several machines, one lobby. `docs/cluster.md` has the whole picture.
//!
//! PostgreSQL decides who is a node and who owns what: the [`steward`] renews this node's lease and
//! brings each new [`View`]. NATS carries the mail: the [`broker`] sends it at most once, and
//! [`links`] make that exactly once and in order. The [`exchange`] joins the two, and knows where
//! each letter goes. The lobby and the rooms know none of this.

mod allowance;
mod alone;
mod broker;
mod exchange;
mod links;
mod lobby_seat;
mod node;
mod own_rooms;
mod sockets;
mod steward;

use std::fmt;
use std::ops::Range;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tokio::sync::oneshot;
use tokio::task::JoinHandle;

pub use self::alone::join_alone;
pub use self::exchange::Surroundings;
pub use self::node::join;

use crate::mail::ConnectionId;

/// A node that has not renewed its lease for so long is replaced.
pub const LEASE: Duration = Duration::from_secs(3);
/// Between renewals, and between heartbeats.
const BEAT: Duration = Duration::from_millis(250);

/// One stay of a process in the cluster. It gets a new one each time that it joins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct NodeId(pub u32);

impl NodeId {
    fn of(connection: ConnectionId) -> Self {
        Self((connection.0 / ConnectionId::PER_NODE) as u32)
    }

    fn connections(self) -> Range<ConnectionId> {
        let first = u64::from(self.0) * ConnectionId::PER_NODE;
        ConnectionId(first)..ConnectionId(first + ConnectionId::PER_NODE)
    }
}

impl fmt::Display for NodeId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The cluster as PostgreSQL has it. The lobby and the rooms move only when their node goes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    /// It grows whenever a node comes or goes.
    pub version: u64,
    pub nodes: Vec<NodeId>,
    pub lobby: NodeId,
}

/// A server's part in a PostgreSQL database, whether it is alone there or one node of several.
pub struct Membership {
    leave: oneshot::Sender<()>,
    running: JoinHandle<anyhow::Result<()>>,
}

impl Membership {
    /// `run` is told when to leave.
    fn start<F>(run: impl FnOnce(oneshot::Receiver<()>) -> F) -> Self
    where
        F: Future<Output = anyhow::Result<()>> + 'static,
    {
        let (leave, told) = oneshot::channel();
        Self { leave, running: actix::spawn(run(told)) }
    }

    /// Ends only if the server cannot go on.
    pub async fn lost(&mut self) -> anyhow::Result<()> {
        (&mut self.running).await?
    }

    /// Gives up the lease, so that nobody has to wait for it to run out.
    pub async fn leave(self) -> anyhow::Result<()> {
        let _ = self.leave.send(());
        self.running.await?
    }
}
