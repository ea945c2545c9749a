//! The host's own questions and decks. They last as long as their host is in the room, also through
//! games that have no use for them.

use std::collections::BTreeSet;
use std::sync::Arc;

use indexmap::IndexMap;
use parlor_engine::catalogue::ContentSet;
use parlor_shared::limits::OWN_SETS_PER_ROOM;

use crate::snapshot::SetSlot;

/// With `None` the slot was emptied.
type Change = (SetSlot, Option<Arc<ContentSet>>);

#[derive(Default)]
pub struct OwnSets {
    /// The newest last.
    sets: IndexMap<SetSlot, OwnSet>,
    /// The hashes of all their pictures.
    pictures: Arc<BTreeSet<String>>,
    unsaved: Vec<Change>,
}

/// Measuring a set reads all of it, so that is done once.
struct OwnSet {
    set: Arc<ContentSet>,
    bytes: usize,
    pictures: BTreeSet<String>,
}

impl OwnSets {
    /// With sets that are stored already.
    pub fn restore(stored: Vec<(SetSlot, Arc<ContentSet>)>) -> Self {
        let mut sets = Self::default();
        stored.into_iter().for_each(|(slot, set)| sets.replace(slot, Some(set)));
        Self { unsaved: Vec::new(), ..sets }
    }

    pub fn is_empty(&self) -> bool {
        self.sets.is_empty()
    }

    pub fn get(&self, slot: &SetSlot) -> Option<&Arc<ContentSet>> {
        self.sets.get(slot).map(|own| &own.set)
    }

    /// Those that are not for an item of the line-up.
    pub fn in_use(&self) -> impl Iterator<Item = &Arc<ContentSet>> {
        let sets = self.sets.iter().filter(|(slot, _)| matches!(slot, SetSlot::Kind(_)));
        sets.map(|(_, own)| &own.set)
    }

    pub fn bytes(&self) -> usize {
        self.sets.values().map(|own| own.bytes).sum()
    }

    pub fn pictures(&self) -> Arc<BTreeSet<String>> {
        self.pictures.clone()
    }

    pub fn replace(&mut self, slot: SetSlot, set: Option<Arc<ContentSet>>) {
        if self.sets.shift_remove(&slot).is_none() && set.is_none() {
            return;
        }
        if let Some(set) = set.clone() {
            self.sets
                .insert(slot.clone(), OwnSet { bytes: set.bytes(), pictures: set.pictures(), set });
        }
        self.unsaved.push((slot, set));
        self.pictures = Arc::new(self.sets.values().flat_map(|own| own.pictures.clone()).collect());
        let too_many = self.in_use().count() > OWN_SETS_PER_ROOM;
        let oldest = self.in_use().next().filter(|_| too_many).map(|set| SetSlot::for_kind_of(set));
        if let Some(oldest) = oldest {
            self.replace(oldest, None);
        }
    }

    pub fn clear(&mut self) {
        self.unsaved.extend(self.sets.drain(..).map(|(slot, _)| (slot, None)));
        self.pictures = Arc::default();
    }

    /// The changes since this was last called.
    pub fn take_unsaved(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.unsaved)
    }
}
