//! Holding the seat of a player whose connection has dropped.

use parlor_shared::ids::PlayerId;
use parlor_shared::limits::{DESERTED_ROOM, GRACE, GRACE_AFTER_CLOSE, PATIENCE};
use parlor_shared::protocol::{Away, Grace, Notice, Refusal};

use super::Room;
use crate::activity::Activity;
use crate::clock::millis;
use crate::mail::{ConnectionId, Hangup};

impl Room {
    pub(super) fn dropped(&mut self, player: PlayerId, hangup: Hangup, now: u64) {
        let Some(member) = self.members.get(&player) else { return };
        let name = member.name.clone();
        if self.settings.grace == Grace::None {
            return self.depart(player);
        }
        self.hold_seat(player, hangup, now);
        self.announce(Notice::Away { name });
    }

    pub(super) fn hold_seat(&mut self, player: PlayerId, hangup: Hangup, now: u64) {
        let is_playing = self.table().is_some_and(|table| table.seat_of(player).is_some());
        let until = match (self.settings.grace, hangup) {
            (Grace::WholeMatch, _) if is_playing => None,
            (_, Hangup::Closed) => Some(now + millis(GRACE_AFTER_CLOSE)),
            (_, Hangup::Broke) => Some(now + millis(GRACE)),
        };
        if let Some(member) = self.members.get_mut(&player) {
            member.connection = ConnectionId::NOBODY;
            self.away.insert(player, Away { name: member.name.clone(), since: now, until });
        }
    }

    /// The player is on a new connection, whether or not the old one was seen to drop.
    pub(super) fn returned(&mut self, player: PlayerId, connection: ConnectionId) {
        let Some(member) = self.members.get_mut(&player) else { return };
        member.connection = connection;
        if let Some(Away { name, .. }) = self.away.remove(&player) {
            self.announce(Notice::Back { name });
        }
        self.show_room_to(player, connection);
    }

    pub(super) fn stop_waiting(
        &mut self,
        me: PlayerId,
        player: PlayerId,
        now: u64,
    ) -> Result<(), Refusal> {
        if !self.anyone_may_stop_waiting() {
            self.check_host(me)?;
        }
        let Away { name, since, .. } = self.away.get(&player).ok_or(Refusal::NotAway)?;
        let left_ms = (since + millis(PATIENCE)).saturating_sub(now);
        if left_ms > 0 {
            return Err(Refusal::WaitLonger {
                name: name.clone(),
                seconds: left_ms.div_ceil(1000),
            });
        }
        let asker = &self.members.get(&me).ok_or(Refusal::NotInRoom)?.name;
        self.log(Activity::by(asker, format_args!("stopped waiting for {name}.")));
        self.depart(player);
        Ok(())
    }

    pub(super) fn anyone_may_stop_waiting(&self) -> bool {
        self.host.is_some_and(|host| self.away.contains_key(&host))
            || self.current_edition().manifest().equal_powers
    }

    /// A seat that was held for the whole match is held for the usual time after it.
    pub(super) fn limit_absences(&mut self, now: u64) {
        for away in self.away.values_mut() {
            away.until.get_or_insert(now + millis(GRACE));
        }
    }

    /// Whose wait ends first, and when.
    pub(super) fn next_to_expire(&self) -> Option<(u64, PlayerId)> {
        // With nobody left to stop waiting, even a seat for the whole match is given up in the end.
        let last_seen = self.away.values().map(|away| away.since).max();
        let deserted = last_seen.filter(|_| self.away.len() == self.members.len());
        let fallback = deserted.map(|since| since + millis(DESERTED_ROOM));
        self.away.iter().filter_map(|(id, away)| Some((away.until.or(fallback)?, *id))).min()
    }

    pub(super) fn expire_absences(&mut self, now: u64) {
        while let Some((_, player)) = self.next_to_expire().filter(|(at, _)| *at <= now) {
            self.depart(player);
        }
    }
}
