//! Nothing is shown before it is stored.
//!
//! When an input has changed the match, the room asks for a write and waits: new mail stays in its
//! backlog, and answers are held. Once the write is confirmed, the change is shown. If it fails,
//! the match is rebuilt without the change, and those who asked for it are refused.

use parlor_shared::protocol::Refusal;

use crate::effects::Effect;
use crate::journal::{Record, Write};
use crate::room::Room;
use crate::room::commit::PendingWrite;
use crate::room::live_match::LiveMatch;
use crate::snapshot::RoomRecord;

/// How long to wait before trying again to store a leave, which cannot be refused.
const RETRY_MS: u64 = 1000;

impl Room {
    /// Ends the work on some mail: stores what it did to the match, or else shows its results.
    pub(in crate::room) fn settle(&mut self, now: u64) {
        self.catch_up(now);
        self.update_pause(now);
        self.let_bots_finish(now);
        self.start_if_due(now);
        if let Some(live) = self.series.live_mut().filter(|_| !self.commit.is_pending()) {
            match live.unsaved_records() {
                Ok(records) if records.is_empty() => {}
                Ok(records) => self.write_and_wait(PendingWrite::Inputs, records),
                Err(crash) => self.match_crashed(&crash, now),
            }
        }
        if !self.commit.is_pending() {
            self.store_hosts_changes();
        }
        if self.commit.is_pending() {
            return;
        }
        self.drop_deserted_match(now);
        if let Some(record) = self.series.live_mut().and_then(LiveMatch::take_room_change) {
            self.write_later(record);
        }
        self.publish(now);
        if self.storage.take_due(now, || self.evening.ledger.score_count())
            && let Some(record) = self.snapshot_record()
        {
            self.write_later(record);
        }
        self.close_if_empty();
        // Last, so that a client which has its answer has the changes too.
        self.commit.send_answers(&mut self.out);
    }

    fn store_hosts_changes(&mut self) {
        let sets = self.content.own_sets.take_unsaved();
        if (self.storage.take_required() || !sets.is_empty()) && !self.is_closed() {
            let host = self.roster.host().and_then(|host| self.roster.member(host));
            let records = sets.into_iter().map(|(slot, set)| {
                let host = host.map(|host| host.owner.clone());
                Record::Room(self.id, RoomRecord::Set { slot, set, host })
            });
            self.write_and_wait(PendingWrite::Room, records.collect());
        }
    }

    pub(super) fn write_and_wait(&mut self, write: PendingWrite, mut records: Vec<Record>) {
        let needs_snapshot = |record: &Record| match record {
            Record::Opened(..) => self.storage.is_stored() || !self.evening.is_empty(),
            // A seat must not be stored without the member who has it.
            Record::Seated { .. } => self.storage.is_in_cluster(),
            // So that a room which is lost at once still counts the match when it is resumed.
            Record::Ended { .. } => true,
            _ => false,
        };
        let has_snapshot =
            matches!(write, PendingWrite::Room) || records.iter().any(needs_snapshot);
        self.commit.begin(write);
        if has_snapshot {
            records.extend(self.snapshot_record());
        }
        self.out.push(Effect::Write(Write { records, waiting: Some(self.id) }));
    }

    /// Stores something that nothing waits for.
    pub(in crate::room) fn write_later(&mut self, record: Record) {
        self.out.push(Effect::Write(Write { records: vec![record], waiting: None }));
    }

    /// `None` once the room has closed.
    fn snapshot_record(&mut self) -> Option<Record> {
        let snapshot = self.snapshot()?;
        self.storage.note_stored();
        Some(Record::Room(self.id, RoomRecord::State(Box::new(snapshot))))
    }

    pub(in crate::room) fn written(&mut self, result: Result<(), Refusal>, now: u64) {
        let Some(write) = self.commit.finish() else { return };
        match (write, self.series.live_mut()) {
            (PendingWrite::Start(live), _) if result.is_ok() => self.begin(live, now),
            (PendingWrite::Inputs, Some(live)) if result.is_ok() => live.mark_saved(),
            (PendingWrite::Inputs, Some(live)) => {
                if let Err(crash) = live.roll_back(now, now + RETRY_MS) {
                    self.match_crashed(&crash, now);
                }
            }
            _ => {}
        }
        if let Err(refusal) = result {
            self.commit.refuse_unwritten(&refusal);
        }
        self.settle(now);
    }
}
