use std::collections::HashSet;
use std::mem::discriminant;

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

/// Commits whatever has gathered during the last commit. A quiet server answers at once, and a
/// busy one shares each commit among many rooms.
///
/// The queue needs no bound of its own: a room sends nothing more until it has heard back.
pub async fn keep_journal(
    mut store: JournalStore,
    mut queue: UnboundedReceiver<Write>,
    switchboard: Switchboard,
) {
    let (mut group, mut was_working) = (Vec::new(), true);
    let mut records = Vec::new();
    while queue.recv_many(&mut group, WRITES_PER_COMMIT).await > 0 {
        records.extend(group.iter_mut().flat_map(|write| write.records.drain(..)));
        let result = store.commit(&Vec::from_iter(&records), clock::wall()).await;
        records = if result.is_ok() { Vec::new() } else { to_try_again(records) };
        match &result {
            Err(error) if was_working => tracing::error!("Moves cannot be saved: {error}"),
            Ok(()) if !was_working => tracing::info!("Moves are being saved again."),
            _ => {}
        }
        was_working = result.is_ok();
        for room in group.drain(..).filter_map(|write| write.waiting) {
            switchboard.to_own_room(room, ToRoom::Written { saved: was_working });
        }
        store.rest().await;
    }
}

/// Nobody waits for these or sends them again, so they go with the next commit. They are few: no
/// match can start while the store fails, and only each room's latest arrangement is kept.
pub fn to_try_again(mut failed: Vec<Record>) -> Vec<Record> {
    let (mut rearranged, mut kept) = (HashSet::new(), HashSet::new());
    failed.reverse();
    failed.retain(|record| match record {
        Record::Rearranged { id, .. } => rearranged.insert(id.clone()),
        Record::Room(room, keeping) => kept.insert((*room, discriminant(keeping))),
        other => matches!(other, Record::Resumed { .. } | Record::Abandoned { .. }),
    });
    failed.reverse();
    failed
}
