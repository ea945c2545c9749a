//! Who can have points. A player is known by the name that they typed, so their points are still
//! theirs when they come back, even on another phone.

use std::collections::{BTreeMap, HashMap, HashSet};

use parlor_shared::ids::EntrantId;
use parlor_shared::look::Look;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Kind {
    Person,
    Bot,
    Team,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entrant {
    id: EntrantId,
    pub kind: Kind,
    /// The name as it is compared.
    pub key: String,
    /// What the room calls them.
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub look: Option<Look>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub team: Option<EntrantId>,
    /// The ledger or the heats name them, so they stay when they leave the room.
    is_kept: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "Vec<Entrant>", into = "Vec<Entrant>")]
pub struct Entrants {
    by_id: BTreeMap<EntrantId, Entrant>,
    by_key: BTreeMap<Kind, HashMap<String, EntrantId>>,
    last_id: u32,
}

impl Entrants {
    pub fn get(&self, id: EntrantId) -> Option<&Entrant> {
        self.by_id.get(&id)
    }

    pub fn name(&self, id: EntrantId) -> &str {
        self.get(id).map_or("", |entrant| &entrant.name)
    }

    pub(crate) fn find(&self, kind: Kind, key: &str) -> Option<EntrantId> {
        self.by_key.get(&kind)?.get(key).copied()
    }

    /// Finds them, or else adds them under this name.
    pub(crate) fn enter(
        &mut self,
        kind: Kind,
        key: &str,
        name: &str,
        look: Option<Look>,
    ) -> EntrantId {
        self.find(kind, key).unwrap_or_else(|| {
            let id = EntrantId(self.last_id + 1);
            let key = key.to_owned();
            let name = name.to_owned();
            self.insert(Entrant { id, kind, key, name, look, team: None, is_kept: false });
            id
        })
    }

    pub(crate) fn show_as(&mut self, id: EntrantId, name: &str, look: Option<Look>) {
        if let Some(entrant) = self.by_id.get_mut(&id) {
            name.clone_into(&mut entrant.name);
            entrant.look = look.or(entrant.look);
        }
    }

    pub(super) fn set_key(&mut self, id: EntrantId, key: String) {
        if let Some(entrant) = self.remove(id) {
            self.insert(Entrant { key, ..entrant });
        }
    }

    pub(super) fn set_team(&mut self, id: EntrantId, team: EntrantId) {
        if let Some(entrant) = self.by_id.get_mut(&id) {
            entrant.team = Some(team);
        }
    }

    pub(crate) fn keep(&mut self, id: EntrantId) {
        if let Some(entrant) = self.by_id.get_mut(&id) {
            entrant.is_kept = true;
        }
    }

    /// They have gone. Someone who never played leaves no trace.
    pub(crate) fn release(&mut self, id: EntrantId) {
        if self.get(id).is_some_and(|entrant| !entrant.is_kept) {
            self.remove(id);
        }
    }

    pub(super) fn keep_only(&mut self, wanted: HashSet<EntrantId>) {
        self.by_key.clear();
        for (id, entrant) in std::mem::take(&mut self.by_id) {
            if wanted.contains(&id) {
                self.insert(Entrant { is_kept: false, ..entrant });
            }
        }
    }

    fn insert(&mut self, entrant: Entrant) {
        self.last_id = self.last_id.max(entrant.id.0);
        self.by_key.entry(entrant.kind).or_default().insert(entrant.key.clone(), entrant.id);
        self.by_id.insert(entrant.id, entrant);
    }

    fn remove(&mut self, id: EntrantId) -> Option<Entrant> {
        let entrant = self.by_id.remove(&id)?;
        // A team that was renamed may have taken over the key.
        if self.find(entrant.kind, &entrant.key) == Some(id) {
            self.by_key.get_mut(&entrant.kind)?.remove(&entrant.key);
        }
        Some(entrant)
    }
}

impl PartialEq for Entrants {
    fn eq(&self, other: &Self) -> bool {
        self.by_id == other.by_id
    }
}

impl From<Vec<Entrant>> for Entrants {
    fn from(stored: Vec<Entrant>) -> Self {
        let mut entrants = Self::default();
        stored.into_iter().for_each(|entrant| entrants.insert(entrant));
        entrants
    }
}

impl From<Entrants> for Vec<Entrant> {
    fn from(entrants: Entrants) -> Self {
        entrants.by_id.into_values().collect()
    }
}
