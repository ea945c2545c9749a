//! A room's members in order, with counts, so that coming or going takes no look at the others.

use std::collections::{BTreeMap, HashMap};

use parlor_shared::ids::PlayerId;
use parlor_shared::name::NameKey;

use super::Member;
use crate::owner::Alias;

#[derive(Default)]
pub struct Members {
    /// Longest present first.
    in_order: BTreeMap<u64, Box<Member>>,
    positions: HashMap<PlayerId, u64>,
    /// How many have a seat.
    players: usize,
    /// How many go by each name. Watchers do not count.
    names: HashMap<NameKey, usize>,
}

impl Members {
    pub fn get(&self, player: PlayerId) -> Option<&Member> {
        Some(self.in_order.get(self.positions.get(&player)?)?)
    }

    /// Not for changing a role or a name, which are counted.
    pub fn get_mut(&mut self, player: PlayerId) -> Option<&mut Member> {
        Some(self.in_order.get_mut(self.positions.get(&player)?)?)
    }

    pub fn all(&self) -> impl DoubleEndedIterator<Item = &Member> + Clone {
        self.in_order.values().map(Box::as_ref)
    }

    /// Like [`Self::get_mut`], for each.
    pub fn all_mut(&mut self) -> impl Iterator<Item = &mut Member> {
        self.in_order.values_mut().map(Box::as_mut)
    }

    pub fn count(&self) -> usize {
        self.in_order.len()
    }

    pub fn player_count(&self) -> usize {
        self.players
    }

    /// Whether anyone but `asker` goes by the name.
    pub fn has_name(&self, key: &NameKey, asker: Option<PlayerId>) -> bool {
        let asker = asker.and_then(|asker| self.get(asker));
        let is_askers = asker.is_some_and(|it| !it.is_watcher() && it.key() == key);
        self.names.get(key).is_some_and(|count| *count > usize::from(is_askers))
    }

    /// They are the newest.
    pub fn push(&mut self, member: Member) {
        self.remove(member.id);
        let last = self.in_order.last_key_value().map_or(0, |(position, _)| *position);
        self.insert(last + 1, member);
    }

    pub fn remove(&mut self, player: PlayerId) -> Option<Member> {
        let member = self.in_order.remove(&self.positions.remove(&player)?)?;
        self.players -= usize::from(member.is_player());
        match self.names.get_mut(member.key()).filter(|_| !member.is_watcher()) {
            Some(1) => drop(self.names.remove(member.key())),
            Some(count) => *count -= 1,
            None => {}
        }
        Some(*member)
    }

    pub fn set_alias(&mut self, player: PlayerId, alias: Alias) -> Option<&Member> {
        let position = *self.positions.get(&player)?;
        let mut member = self.remove(player)?;
        member.set_alias(alias);
        self.insert(position, member);
        self.get(player)
    }

    fn insert(&mut self, position: u64, member: Member) {
        self.players += usize::from(member.is_player());
        if !member.is_watcher() {
            *self.names.entry(member.key().clone()).or_default() += 1;
        }
        self.positions.insert(member.id, position);
        self.in_order.insert(position, Box::new(member));
    }
}
