//! What a node does when another joins or leaves, and when it leaves itself.

use actix_web::web::Bytes;
use parlor_core::activity::Activity;
use parlor_core::mail::{ToLobby, ToRoom};
use parlor_core::snapshot::StoredRoom;
use parlor_store::{ClusterView, LEASE, NodeId};
use tokio::time::{sleep, timeout};

use super::message::NodeMessage;
use super::{Exchange, Expelled};
use crate::cluster::lobby_router::LobbyRouter;
use crate::cluster::timing::HEARTBEAT_INTERVAL;
use crate::ops::clock;
use crate::ops::log::RecordActivity;
use crate::switchboard::{Envelope, RoomOrigin};

impl Exchange<'_> {
    pub(super) async fn adopt(&mut self, view: ClusterView, orphans: Vec<StoredRoom>) {
        let old = std::mem::replace(&mut self.view, view.clone());
        let lost: Vec<_> =
            old.nodes.iter().copied().filter(|it| !view.nodes.contains(it)).collect();
        let is_lobby_new = view.lobby != old.lobby;
        self.links.adopt(view.version, &view.nodes);
        self.leaving.retain(|node| !lost.contains(node));
        self.update_unavailable();

        // Reload on both sides: a new node may have missed a change, and a lost node may have made
        // one without announcing it.
        for node in view.nodes.iter().filter(|node| !old.nodes.contains(node)) {
            self.links.push(*node, &NodeMessage::Reload);
        }
        self.needs_reload = true;
        self.reload_if_needed().await;

        if is_lobby_new && view.lobby == self.me {
            self.become_lobby_node().await;
        }
        if !lost.is_empty() {
            self.handle_lost_nodes(&lost, is_lobby_new);
        }
        if is_lobby_new {
            self.report_to_new_lobby();
        }
        for orphan in orphans {
            self.rooms.inherited(orphan.room);
            self.switchboard.start_room(RoomOrigin::Orphaned(Box::new(orphan)));
        }
    }

    async fn become_lobby_node(&mut self) {
        Activity::new(format!("Node {} has the lobby.", self.me)).record();
        self.lobby = Some(LobbyRouter::for_new_lobby());
        self.switchboard.start_lobby();
        let store = &self.context.store;
        let remembered = async {
            // What was stored outside a cluster, such as in a data folder that was transferred.
            let interrupted = store.interrupted_rooms(clock::wall(), true).await.ok()?;
            let muted = store.muted().await.ok()?;
            Some([ToLobby::Interrupted(interrupted), ToLobby::Muted(muted)])
        };
        let Ok(Some(mail)) = timeout(LEASE / 3, remembered).await else {
            return tracing::error!("The interrupted matches and the mutes could not be read.");
        };
        mail.into_iter().for_each(|mail| self.switchboard.deliver(Envelope::Lobby(mail)));
    }

    fn handle_lost_nodes(&mut self, lost: &[NodeId], is_lobby_lost: bool) {
        if let Some(lobby) = &mut self.lobby {
            for node in lost {
                Activity::new(format!("Node {node} is gone.")).record();
                lobby.lose(*node).into_iter().for_each(|news| self.switchboard.deliver(news));
            }
        }
        for connection in self.sockets.must_reconnect(lost, is_lobby_lost) {
            self.disconnect_keeping_seat(connection);
        }
        self.switchboard.fail_pending_requests();
        self.held.retain(|(_, envelope)| {
            envelope.caller().is_some_and(|it| !it.connection.is_console())
        });
    }

    fn report_to_new_lobby(&mut self) {
        self.send_to_node(self.view.lobby, NodeMessage::Present(self.sockets.online_players()));
        for enter in self.sockets.take_pending_entries() {
            self.send(Envelope::Lobby(enter));
        }
        for room in self.rooms.request_reports() {
            self.switchboard.to_own_room(room, ToRoom::ReportMembers);
        }
    }

    pub(super) fn announce_reports_sent(&mut self) {
        if self.settled_in < self.view.version && self.rooms.have_all_reported() {
            self.settled_in = self.view.version;
            self.send_to_node(self.view.lobby, NodeMessage::Settled(self.view.version));
        }
    }

    /// Tells the other nodes to hold their requests, answers those already in flight, and closes
    /// the sockets.
    pub async fn drain(&mut self) -> Result<(), Expelled> {
        self.tell_peers(&NodeMessage::Leaving);
        self.finish_round();
        let all_know = |exchange: &Self| exchange.links.is_all_acknowledged();
        self.run(sleep(4 * HEARTBEAT_INTERVAL), all_know).await?;
        self.run(sleep(HEARTBEAT_INTERVAL), |_| false).await?;
        let switchboard = self.switchboard.clone();
        self.run(timeout(2 * HEARTBEAT_INTERVAL, switchboard.close_all_sockets()), |_| false).await
    }

    /// Heartbeats that make the other nodes fetch this version of the view at once.
    pub fn final_heartbeats(mut self, version: u64) -> Vec<(NodeId, Bytes)> {
        self.links.adopt(version, &self.view.nodes);
        self.links.acknowledge();
        self.links.flush()
    }
}
