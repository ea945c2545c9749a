//! What a room asks the journal's writer to store.

use std::collections::HashSet;
use std::mem::discriminant;

use parlor_shared::ids::RoomId;
use serde::{Deserialize, Serialize};

use super::record::Record;
use crate::snapshot::RoomRecord;

/// Its records are stored together or not at all.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Write {
    pub records: Vec<Record>,
    /// The room that waits for the result, if any does.
    pub waiting: Option<RoomId>,
}

/// The records of a failed commit that must go with the next one, since no room will send them
/// again. They stay few: no match can start while the store fails, and of each room's changes only
/// the latest is kept.
pub fn records_to_retry(mut failed: Vec<Record>) -> Vec<Record> {
    let mut seen_matches = HashSet::new();
    let mut seen_rooms = HashSet::new();
    let mut seen_sets = HashSet::new();
    failed.reverse();
    failed.retain(|record| match record {
        Record::RoomChanged { id, .. } => seen_matches.insert(id.clone()),
        Record::Room(room, RoomRecord::Set { slot, .. }) => seen_sets.insert((*room, slot.clone())),
        Record::Room(room, record) => seen_rooms.insert((*room, discriminant(record))),
        other => matches!(other, Record::Resumed { .. } | Record::Abandoned { .. }),
    });
    failed.reverse();
    failed
}
