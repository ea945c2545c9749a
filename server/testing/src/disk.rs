//! An in-memory store for the journal's records.

use std::collections::BTreeMap;
use std::sync::Arc;

use parlor_core::effects::{Effect, Effects};
use parlor_core::interrupted::InterruptedRoom;
use parlor_core::journal::{Record, StoredMatch, Transcript, Write, records_to_retry};
use parlor_core::mail::{Resumption, ToRoom};
use parlor_core::room::{Played, Room};
use parlor_core::snapshot::{RoomRecord, RoomSnapshot, SetSlot, StoredRoom};
use parlor_engine::catalogue::{Catalogue, ContentSet};
use parlor_shared::ids::{MatchId, RoomId};
use parlor_shared::protocol::{Placing, Refusal};

#[derive(Default)]
pub struct Disk {
    pub matches: BTreeMap<MatchId, StoredMatch>,
    /// The placings of the last match that ended, in seat order.
    pub placings: Vec<Placing>,
    pub rooms: BTreeMap<RoomId, RoomSnapshot>,
    pub sets: BTreeMap<RoomId, BTreeMap<SetSlot, Arc<ContentSet>>>,
    pub crashes: Vec<String>,
    pub is_full: bool,
    /// While it is `Some`, writes gather here unanswered.
    pub stalled: Option<Vec<Write>>,
    pub commits: usize,
    /// What the journal's writer would try again. It is in memory, so a crash loses it.
    pub failed: Vec<Record>,
}

impl Disk {
    /// Returns the answer for the room, if it gets one now.
    pub fn write(&mut self, write: Write) -> Option<Effect> {
        if let Some(stalled) = &mut self.stalled {
            stalled.push(write);
            return None;
        }
        let mut records = std::mem::take(&mut self.failed);
        records.extend(write.records);
        if self.is_full {
            self.failed = records_to_retry(records);
        } else {
            self.commits += 1;
            records.into_iter().for_each(|record| self.store(record));
        }
        let result = if self.is_full { Err(Refusal::NotSaved) } else { Ok(()) };
        Some(Effect::Room(write.waiting?, ToRoom::Written(result)))
    }

    /// What a starting server finds.
    pub fn interrupted(&self) -> Vec<InterruptedRoom> {
        let unfinished = self.matches.values().filter(|stored| !stored.is_over);
        let matches = unfinished.map(|stored| stored.header.clone()).collect();
        InterruptedRoom::all(matches, self.rooms.clone().into_iter().collect())
    }

    /// The room, by way of JSON as in the store.
    pub fn room(&self, room: RoomId) -> Option<StoredRoom> {
        let stored = serde_json::to_string(self.rooms.get(&room)?).unwrap();
        let sets = self.sets.get(&room).cloned().unwrap_or_default().into_iter().collect();
        Some(StoredRoom { room, snapshot: serde_json::from_str(&stored).unwrap(), sets })
    }

    pub fn played(&self, id: &MatchId, catalogue: &Catalogue) -> Option<Played> {
        let stored = self.matches.get(id)?.clone();
        catalogue.get(&stored.header.game.id).map(|game| (stored, game))
    }

    pub fn resume(
        &self,
        resumption: Resumption,
        catalogue: &Catalogue,
        now: u64,
    ) -> (Room, Effects) {
        let stored = self.room(resumption.room);
        let played = self.played(&resumption.id, catalogue);
        Room::resume(resumption, stored, played, catalogue.clone(), now).unwrap()
    }

    fn store(&mut self, record: Record) {
        match record {
            Record::Opened(header, setup) => {
                let transcript = Transcript::new(setup, String::new());
                self.matches.insert(
                    header.id(),
                    StoredMatch { header: *header, transcript, is_over: false },
                );
            }
            Record::Played { id, first, lines, left } => {
                let StoredMatch { header, transcript, .. } = self.matches.get_mut(&id).unwrap();
                assert_eq!(transcript.lines().lines().count(), first, "the journal has a gap");
                *transcript = Transcript::new(
                    transcript.setup.clone(),
                    transcript.lines().to_owned() + &lines,
                );
                left.into_iter().for_each(|seat| header.seats[seat.index()].left = true);
            }
            Record::Seated { id, seat, occupant } => {
                let seats = &mut self.matches.get_mut(&id).unwrap().header.seats;
                assert_eq!(seats.len(), seat.index(), "the seats have a gap");
                seats.push(occupant);
            }
            Record::RoomChanged { id, room } => {
                self.matches.get_mut(&id).unwrap().header.room = *room
            }
            Record::Ended { id, placings, .. } => {
                self.matches.get_mut(&id).unwrap().is_over = true;
                self.placings = placings.into_iter().map(|(_, placing)| placing).collect();
            }
            Record::Abandoned { id } => self.matches.retain(|key, it| *key != id || it.is_over),
            Record::Crashed { report, .. } => self.crashes.push(report.message),
            Record::Room(id, RoomRecord::State(snapshot)) => drop(self.rooms.insert(id, *snapshot)),
            Record::Room(id, RoomRecord::Set { slot, set, .. }) => {
                let sets = self.sets.entry(id).or_default();
                sets.remove(&slot);
                sets.extend(set.map(|set| (slot, set)));
            }
            Record::Room(id, RoomRecord::Closed) => {
                self.rooms.remove(&id);
                self.sets.remove(&id);
            }
            Record::Resumed { .. } => {}
        }
    }
}
