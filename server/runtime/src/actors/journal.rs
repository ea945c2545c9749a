//! The task that writes the rooms' journals to the store, in groups.

use std::time::Duration;

use parlor_core::journal::{Record, Write, records_to_retry};
use parlor_core::mail::ToRoom;
use parlor_shared::protocol::Refusal;
use parlor_store::{JournalStore, Store};
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::{Instant, sleep_until};

use crate::ops::clock;
use crate::switchboard::Switchboard;

const WRITES_PER_COMMIT: usize = 512;
/// Much of a commit's cost is the same for one move as for fifty. So the more rooms have shared a
/// commit, the longer after its start the next one begins, within these bounds.
const INTERVAL_PER_WRITE: Duration = Duration::from_millis(1);
const SHORTEST_INTERVAL: Duration = Duration::from_millis(5);
const LONGEST_INTERVAL: Duration = Duration::from_millis(10);

pub struct JournalWriter {
    journal: JournalStore,
    store: Store,
    /// Records of a failed commit, to retry with the next one.
    to_retry: Vec<Record>,
    was_working: bool,
}

impl JournalWriter {
    pub fn new(journal: JournalStore, store: Store) -> Self {
        Self { journal, store, to_retry: Vec::new(), was_working: true }
    }

    /// Commits all queued writes together. A quiet server answers at once, and a busy one shares
    /// each commit among many rooms.
    ///
    /// The queue needs no bound: a room waits for one write to finish before it sends the next.
    pub async fn write(mut self, mut queue: UnboundedReceiver<Write>, switchboard: Switchboard) {
        let mut group = Vec::new();
        while queue.recv_many(&mut group, WRITES_PER_COMMIT).await > 0 {
            let began = Instant::now();
            let interval = interval_after(group.len());
            for write in &mut group {
                self.refuse_if_over_limit(write, &switchboard).await;
            }
            let result = self.commit(&mut group).await;
            for room in group.drain(..).filter_map(|write| write.waiting) {
                switchboard.to_own_room(room, ToRoom::Written(result.clone()));
            }
            if let Some(interval) = interval {
                sleep_until(began + interval).await;
            }
        }
    }

    /// Fails a write that exceeds a storage limit. The rest of its group is still committed.
    async fn refuse_if_over_limit(&mut self, write: &mut Write, switchboard: &Switchboard) {
        if let Some(room) = write.waiting
            && let Err(refusal) = self.journal.admit(&self.store, &write.records).await
        {
            switchboard.to_own_room(room, ToRoom::Written(Err(refusal)));
            let records = records_to_retry(std::mem::take(&mut write.records));
            *write = Write { records, waiting: None };
        }
    }

    async fn commit(&mut self, group: &mut [Write]) -> Result<(), Refusal> {
        let new = group.iter().flat_map(|write| &write.records);
        let records = Vec::from_iter(self.to_retry.iter().chain(new));
        let result = self.journal.commit(&records, clock::wall()).await;
        let mut failed = std::mem::take(&mut self.to_retry);
        if result.is_err() {
            group.iter_mut().for_each(|write| failed.append(&mut write.records));
            self.to_retry = records_to_retry(failed);
        }
        match &result {
            Err(error) if self.was_working => tracing::error!("Moves cannot be saved: {error}"),
            Ok(()) if !self.was_working => tracing::info!("Moves are being saved again."),
            _ => {}
        }
        self.was_working = result.is_ok();
        result.map_err(|_| Refusal::NotSaved)
    }
}

/// `None` after a full commit, since more writes are waiting already.
fn interval_after(writes: usize) -> Option<Duration> {
    let interval = INTERVAL_PER_WRITE * writes as u32;
    (writes < WRITES_PER_COMMIT).then(|| interval.clamp(SHORTEST_INTERVAL, LONGEST_INTERVAL))
}
