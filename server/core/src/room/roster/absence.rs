//! Members whose connection has dropped, and how long their places are held.

use parlor_shared::ids::PlayerId;
use parlor_shared::limits::{DESERTED_ROOM, GRACE};
use parlor_shared::protocol::Away;

use super::Roster;
use crate::connection::ConnectionId;
use crate::owner::BrowserId;
use crate::time::millis;

impl Roster {
    /// With no `until`, their place is held for as long as anyone else is there.
    pub fn disconnect(&mut self, player: PlayerId, now: u64, until: Option<u64>) {
        if let Some(member) = self.members.get_mut(player) {
            member.connection = ConnectionId::NOBODY;
            self.away.insert(player, Away { name: member.name().clone(), since: now, until });
        }
    }

    /// Returns whether they were away.
    pub fn connect(
        &mut self,
        player: PlayerId,
        connection: ConnectionId,
        browser: Option<BrowserId>,
    ) -> bool {
        if let Some(member) = self.members.get_mut(player) {
            member.connection = connection;
            member.browser = browser;
        }
        self.away.remove(&player).is_some()
    }

    pub fn absence_of(&self, player: PlayerId) -> Option<&Away> {
        self.away.get(&player)
    }

    pub fn is_away(&self, player: PlayerId) -> bool {
        self.away.contains_key(&player)
    }

    pub fn away(&self) -> impl Iterator<Item = PlayerId> {
        self.away.keys().copied()
    }

    /// Those who are away, without the watchers, for whom nobody waits.
    pub fn missed(&self) -> impl Iterator<Item = (PlayerId, &Away)> + Clone {
        let all = self.away.iter().map(|(player, away)| (*player, away));
        all.filter(|(player, _)| self.member(*player).is_some_and(|member| !member.is_watcher()))
    }

    /// Since when nobody but watchers has been connected.
    pub fn deserted_since(&self) -> Option<u64> {
        let is_deserted = self.members().all(|it| it.is_watcher() || self.is_away(it.id));
        is_deserted.then(|| self.missed().map(|(_, away)| away.since).max())?
    }

    /// When the next place is given up, and whose it is.
    pub fn next_to_expire(&self) -> Option<(u64, PlayerId)> {
        if self.away.is_empty() {
            return None;
        }
        // In a deserted room, even a seat that is held for the whole match is given up in the end.
        let fallback = self.deserted_since().map(|since| since + millis(DESERTED_ROOM));
        self.away.iter().filter_map(|(id, away)| Some((away.until.or(fallback)?, *id))).min()
    }

    pub fn hold_until(&mut self, player: PlayerId, end: u64) {
        if let Some(away) = self.away.get_mut(&player) {
            away.until = Some(end);
        }
    }

    /// Removes the deadlines of those who are `chosen`.
    pub fn hold_without_limit(&mut self, chosen: impl Fn(PlayerId) -> bool) {
        for (_, away) in self.away.iter_mut().filter(|(player, _)| chosen(**player)) {
            away.until = None;
        }
    }

    /// Brings the deadlines of those who are `chosen` forward to `end`.
    pub fn hold_no_longer_than(&mut self, end: u64, chosen: impl Fn(PlayerId) -> bool) {
        for (_, away) in self.away.iter_mut().filter(|(player, _)| chosen(**player)) {
            away.until = Some(away.until.map_or(end, |until| until.min(end)));
        }
    }

    /// Gives the usual grace period to those who have no deadline.
    pub fn limit_absences(&mut self, now: u64) {
        for away in self.away.values_mut() {
            away.until.get_or_insert(now + millis(GRACE));
        }
    }

    pub fn allow_for_outage(&mut self, ms: u64) {
        for away in self.away.values_mut() {
            away.since += ms;
            away.until = away.until.map(|until| until + ms);
        }
    }
}
