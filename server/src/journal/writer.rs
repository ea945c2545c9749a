use parlor_shared::ids::RoomId;
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc::UnboundedReceiver;

use super::Record;
use crate::clock;
use crate::mail::ToRoom;
use crate::store::JournalStore;
use crate::switchboard::Switchboard;

const WRITES_PER_COMMIT: usize = 512;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Write {
    pub records: Vec<Record>,
    /// The room that waits to hear how it went.
    pub waiting: Option<RoomId>,
}

/// Commits whatever has gathered during the last commit. It never waits for more, so a quiet
/// server answers at once and a busy one shares each commit among many rooms.
///
/// The queue needs no bound of its own: a room sends nothing more until it has heard back.
pub async fn keep_journal(
    mut store: JournalStore,
    mut queue: UnboundedReceiver<Write>,
    switchboard: Switchboard,
) {
    let (mut group, mut was_working) = (Vec::new(), true);
    while queue.recv_many(&mut group, WRITES_PER_COMMIT).await > 0 {
        let records: Vec<_> = group.iter().flat_map(|write| &write.records).collect();
        let result = store.commit(&records, clock::wall()).await;
        match &result {
            Err(error) if was_working => tracing::error!("Moves cannot be saved: {error}"),
            Ok(()) if !was_working => tracing::info!("Moves are being saved again."),
            _ => {}
        }
        was_working = result.is_ok();
        for room in group.drain(..).filter_map(|write| write.waiting) {
            switchboard.to_room(room, ToRoom::Written { saved: was_working });
        }
    }
}
